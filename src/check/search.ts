// Tries inputs from the smallest to the largest, until one fails.

import type { Work } from '../work';
import type { Context } from './context';
import { climb } from './generate/climb';
import type { Draft } from './generate/draft';
import type { Sample } from './generate/sampler';
import { Samples, type Kind, type Labelled, type Source } from './generate/samples';
import type { RunLimits } from './runner';
import { AS_THE_JUDGE, type Failure } from './tester';

/** How much of a source to try. */
interface Stage {
  /** It ends at this many inputs, or once their cost comes to `cost`. */
  most: number;
  cost?: number;
  /** Or when the time is up. The first `least` inputs may take `OVERTIME` times as long. */
  ms: number;
  least: number;
  /** An input that passes this limit is run again as the judge would. */
  limits: RunLimits;
}

const QUICK: RunLimits = { cpuMs: 1000 };
const PATIENT: RunLimits = { cpuMs: 3000 };
const SMALL_INPUTS = 2000;
const LEVELS = 7;
const OVERTIME = 5;
const BATCH = { first: 16, most: 256, cost: 100_000, ms: 250 };

export class Search {
  /** How many inputs of each kind have passed. */
  readonly passed = new Map<Kind, number>();
  /** The costliest of them. */
  largest: Sample | undefined;
  private readonly samples: Samples;

  constructor(
    private readonly context: Context,
    private readonly onProgress: (cases: number) => void,
  ) {
    this.samples = new Samples(context.sampler);
  }

  get cases(): number {
    return [...this.passed.values()].reduce((sum, count) => sum + count, 0);
  }

  /** `earlier` and `examples` are left out where they are not valid. */
  async small(earlier: Draft[], examples: Draft[], most = SMALL_INPUTS): Promise<Failure | undefined> {
    const { samples, context } = this;
    const all = { most: Infinity, ms: 5000, least: 20, limits: QUICK };
    return (
      (await this.try(samples.listed(earlier, 'known'), all)) ??
      (await this.try(samples.listed(await context.run(samples.tiny()), 'tiny'), all)) ??
      (await this.try(samples.listed(examples, 'known'), all)) ??
      (await this.try(() => samples.small(), { ...all, most: most - this.cases, ms: 12_000 }))
    );
  }

  async large(): Promise<Failure | undefined> {
    const { samples, context } = this;
    for (let level = 1; level < LEVELS; level++) {
      const stage = { most: 68, cost: 600_000, ms: 350, least: 4, limits: PATIENT };
      const failure = await this.try(samples.large(level / LEVELS), stage);
      if (failure) return failure;
    }
    const bounded = (await context.run(climb(context.sampler))).map(({ draft }) => draft);
    return (
      (await this.try(samples.listed(bounded, 'extreme'), {
        most: Infinity,
        ms: 2000,
        least: 4,
        limits: PATIENT,
      })) ?? this.try(samples.largest(), { most: Infinity, ms: 2000, least: 12, limits: AS_THE_JUDGE })
    );
  }

  /** More small inputs, for mistakes that seldom show. */
  more(ms: number): Promise<Failure | undefined> {
    return this.try(() => this.samples.small(), { most: 6000, ms, least: 0, limits: QUICK });
  }

  private async try(source: Source, stage: Stage): Promise<Failure | undefined> {
    const { run, timer } = this.context;
    const [isLate, isVeryLate] = [timer(stage.ms), timer(OVERTIME * stage.ms)];
    let [count, cost, size] = [0, 0, Math.min(BATCH.first, Math.max(1, stage.least))];
    const isOver = (): boolean =>
      count >= stage.most ||
      (count < stage.least ? isVeryLate() : cost >= (stage.cost ?? Infinity) || isLate());

    while (!isOver()) {
      const isLong = timer(BATCH.ms);
      const batch = await run(take(source, stage.limits.isolated ? 1 : Math.min(size, stage.most - count)));
      if (!batch.length) break;
      const failure = await this.firstFailure(batch, stage.limits);
      if (failure) return failure;
      count += batch.length;
      cost += batch.reduce((sum, { sample }) => sum + sample.cost, 0);
      size = isLong() ? Math.ceil(size / 2) : Math.min(BATCH.most, 2 * size);
    }
    return undefined;
  }

  private async firstFailure(batch: Labelled[], limits: RunLimits): Promise<Failure | undefined> {
    const { tester } = this.context;
    for (let done = 0; done < batch.length;) {
      const rest = batch.slice(done).map(({ sample }) => sample);
      for (const suspected of await tester.test(rest, limits)) {
        const failure = suspected && (limits.isolated ? suspected : await tester.confirm(suspected.sample));
        if (failure) return failure;
        const { kind, sample } = batch[done++];
        this.passed.set(kind, (this.passed.get(kind) ?? 0) + 1);
        if (sample.cost >= (this.largest?.cost ?? 0)) this.largest = sample;
      }
      this.onProgress(this.cases);
    }
    return undefined;
  }
}

function* take(source: Source, most: number): Work<Labelled[]> {
  const batch: Labelled[] = [];
  for (let cost = 0; batch.length < most && cost < BATCH.cost;) {
    const next = yield* source();
    if (!next) break;
    batch.push(next);
    cost += next.sample.cost;
  }
  return batch;
}
