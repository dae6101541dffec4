// Builds a program, and runs its cases in a harness that is started again whenever it has to be.
import type {
  Build,
  BuildFailure,
  Case,
  Language,
  Outcome,
  Program,
  RunLimits,
  Runner,
  ToolPaths,
} from '../check/runner';
import { Harness } from './harness';
import type { Prepare, Prepared } from './language';
import { prepareCpp } from './languages/cpp/cpp';
import { prepareJava } from './languages/java';
import { prepareJavaScript } from './languages/javascript';
import { preparePython } from './languages/python';
import { Scratch } from './scratch';
import { submitted } from './source';

const LANGUAGES: Record<Language, Prepare> = {
  python: preparePython,
  cpp: prepareCpp,
  java: prepareJava,
  javascript: prepareJavaScript,
};

class ProgramRunner implements Runner {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly scratch: Scratch,
    private readonly prepared: Prepared,
    private shared: Harness,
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
    if (!this.shared.usable) this.shared = await this.restart(false);
    return this.shared.run(cases, cpuMs);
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

async function buildIn(
  scratch: Scratch,
  program: Program,
  setting: string,
  dispose: () => Promise<void>,
): Promise<Runner | BuildFailure> {
  const prepared = await LANGUAGES[program.language](
    { ...program, source: submitted(program.source) },
    scratch,
    setting,
  );
  if ('message' in prepared) return prepared;
  const harness = new Harness(scratch.start(prepared.command(false)));
  const failure = await harness.ready;
  if (!failure) return new ProgramRunner(scratch, prepared, harness, dispose);
  const advice = failure.line === undefined && prepared.advice;
  return advice ? { ...failure, message: `${failure.message}\n${advice}` } : failure;
}

export function builder(paths: ToolPaths): Build {
  return async (program, signal) => {
    const scratch = await Scratch.create();
    const abort = (): void => void dispose();
    const dispose = (): Promise<void> => {
      signal.removeEventListener('abort', abort);
      return scratch.dispose();
    };
    signal.addEventListener('abort', abort);
    try {
      signal.throwIfAborted();
      const setting = program.language === 'javascript' ? '' : paths[program.language];
      const built = await buildIn(scratch, program, setting, dispose);
      signal.throwIfAborted();
      if ('message' in built) await dispose();
      return built;
    } catch (error) {
      await dispose();
      signal.throwIfAborted();
      throw error;
    }
  };
}
