// From a failing input to the simplest one that can be found.

import type { Work } from '../../work';
import type { Context } from '../context';
import { isSimpler, type Measure } from '../generate/draft';
import type { Sample } from '../generate/sampler';
import type { RunLimits } from '../runner';
import type { Failure } from '../tester';
import { cuts, simplifications, type Edit } from './edits';
import { relativeOf } from './relatives';

const TIME_MS = 6000;
/** The search among relatives ends after so many in a row have passed, or so much cost, or so much time. */
const PATIENCE = { drafts: 2000, cost: 300_000, ms: 400 };
const BATCH = { most: 128, cost: 30_000 };

/** Takes and gives a confirmed failure. A wrong answer may turn into a crash, and the other way round. */
export async function shrink(context: Context, first: Failure): Promise<Failure> {
  const cpuMs = Math.max(500, 3 * first.outcome.cpuMs);
  // A program that reads memory it does not own may fail in a batch and not alone.
  for (const isolated of [false, true]) {
    const { sample } = await new Shrinker(context, first, { cpuMs, isolated }).simplest();
    if (sample === first.sample) break;
    const failure = await context.tester.confirm(sample);
    if (failure && failure.outcome.kind !== 'timed-out') return failure;
  }
  return first;
}

class Shrinker {
  private readonly tried = new Set<number>();
  private readonly isLate: () => boolean;

  constructor(
    private readonly context: Context,
    private best: Failure,
    private readonly limits: RunLimits,
  ) {
    this.isLate = context.timer(TIME_MS);
  }

  async simplest(): Promise<Failure> {
    await this.applyAll(false);
    // Values are made plain only now, as an input at the very edge of failing has few failing relatives.
    while (await this.searchRelatives()) await this.applyAll(false);
    const { cells } = this.best.sample.measure;
    await this.applyAll(true);
    if (this.best.sample.measure.cells < cells && (await this.searchRelatives())) await this.applyAll(true);
    return this.best;
  }

  private async applyAll(withValues: boolean): Promise<void> {
    const { sampler } = this.context;
    for (let before; before !== this.best;) {
      before = this.best;
      await this.apply(cuts(sampler, this.best.sample.draft));
      if (withValues) await this.apply(simplifications(sampler.space, this.best.sample.draft));
    }
  }

  /** An edit that keeps the failure is tried again, and one that loses it is dropped. */
  private async apply(edits: Edit[]): Promise<void> {
    for (let size = 4; edits.length && !this.isLate();) {
      const batch = await this.context.run(this.take(() => edits.shift(), size));
      const again = await this.test(batch);
      edits.unshift(...again);
      size = again.length ? Math.max(4, size / 2) : Math.min(BATCH.most, 2 * size);
    }
  }

  /** Whether it found a failure with fewer cells. */
  private async searchRelatives(): Promise<boolean> {
    const { sampler, run, timer } = this.context;
    const { cells } = this.best.sample.measure;
    const isOver = timer(PATIENCE.ms);
    const relative: Edit = () => relativeOf(sampler, this.best.sample);
    let [drafts, cost] = [0, 0];
    while (drafts < PATIENCE.drafts && cost < PATIENCE.cost && !isOver() && !this.isLate()) {
      const batch = await run(
        this.take(() => (drafts++ < PATIENCE.drafts ? relative : undefined), BATCH.most),
      );
      await this.test(batch);
      if (this.best.sample.measure.cells < cells) return true;
      cost += batch.reduce((sum, [, sample]) => sum + sample.cost, 0);
    }
    return false;
  }

  /** The next edits that give a new, valid and simpler input. */
  private *take(next: () => Edit | undefined, most: number): Work<[Edit, Sample][]> {
    const { draft, measure: own } = this.best.sample;
    const isWanted = (measure: Measure): boolean =>
      isSimpler(measure, own) && this.tried.size < this.tried.add(measure.hash).size;
    const batch: [Edit, Sample][] = [];
    for (let cost = 0, edit; batch.length < most && cost < BATCH.cost && !this.isLate() && (edit = next());) {
      yield;
      const work = edit(draft);
      const sample = work && (yield* this.context.sampler.mended(yield* work, isWanted));
      if (!sample) continue;
      batch.push([edit, sample]);
      cost += sample.cost;
    }
    return batch;
  }

  /** Keeps the simplest that fails. Returns the edits that failed, and those that were not reached. */
  private async test(batch: [Edit, Sample][]): Promise<Edit[]> {
    if (!batch.length) return [];
    batch.sort(
      ([, a], [, b]) => Number(isSimpler(b.measure, a.measure)) - Number(isSimpler(a.measure, b.measure)),
    );
    const results = await this.context.tester.test(
      batch.map(([, sample]) => sample),
      this.limits,
    );
    const failures = results.map((failure) => (failure?.outcome.kind === 'timed-out' ? undefined : failure));
    this.best = failures.find((failure) => failure !== undefined) ?? this.best;
    for (const [, sample] of batch.slice(results.length)) this.tried.delete(sample.measure.hash);
    return batch.filter((_, at) => failures[at] || at >= results.length).map(([edit]) => edit);
  }
}
