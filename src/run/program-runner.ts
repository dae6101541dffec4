// Runs a built program's cases, in harnesses that are started again whenever they have to be.
import type { Case, Outcome, RunLimits, Runner } from '../check/runner';
import { Harness } from './harness';
import type { Prepared } from './language';
import type { Scratch } from './scratch';

export class ProgramRunner implements Runner {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly scratch: Scratch,
    private readonly prepared: Prepared,
    /** Those that serve batches. */
    private readonly shared: Harness[],
    readonly dispose: () => Promise<void>,
  ) {}

  run(cases: Case[], limits: RunLimits): Promise<Outcome[]> {
    const outcomes = this.queue.then(() => this.runNow(cases, limits));
    this.queue = outcomes.catch(() => {});
    return outcomes;
  }

  private async runNow(cases: Case[], { cpuMs, isolated = false }: RunLimits): Promise<Outcome[]> {
    const outcomes = await (isolated ? this.runApart(cases, cpuMs) : this.runTogether(cases, cpuMs));
    this.scratch.throwIfDisposed();
    const last = outcomes.at(-1);
    if (last?.kind !== 'crashed' || !this.prepared.explain) return outcomes;
    return outcomes.with(-1, await this.prepared.explain(last, isolated));
  }

  private async runTogether(cases: Case[], cpuMs: number): Promise<Outcome[]> {
    if (!cases.length) return [];
    const share = Math.ceil(cases.length / (this.prepared.harnessCount ?? 1));
    const parts = Array.from({ length: Math.ceil(cases.length / share) }, async (_, at) => {
      if (!this.shared[at]?.usable) this.shared[at] = await this.restart(false);
      return this.shared[at].run(cases.slice(at * share, (at + 1) * share), cpuMs);
    });
    const outcomes = (await Promise.all(parts)).flat();
    return outcomes.slice(0, outcomes.findIndex(({ kind }) => kind !== 'returned') + 1 || undefined);
  }

  private async runApart(cases: Case[], cpuMs: number): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const input of cases) {
      const harness = await this.restart(true);
      const [outcome] = await harness.run([input], cpuMs);
      await harness.stop();
      outcomes.push(outcome);
      if (outcome.kind !== 'returned') break;
    }
    return outcomes;
  }

  /** It started once, so a failure now is not the program's. */
  private async restart(isolated: boolean): Promise<Harness> {
    const harness = new Harness(this.scratch.start(this.prepared.command(isolated)));
    const failure = await harness.ready;
    this.scratch.throwIfDisposed();
    if (failure) throw new Error(failure.message);
    return harness;
  }
}
