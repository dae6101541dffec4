import type { Build, Case, Program } from '../../check/runner';
import type { Trace, Tracer } from '../../compare/trace/tracer';
import { instrument } from './instrument';

const CPU_MS = 2000;

/** Starts to build the program's traced form at once, so that this can go on beside other work. */
export function tracer(program: Program, build: Build, signal: AbortSignal): Tracer<Case> {
  const ready = (async () => {
    const traced = await instrument(program);
    const runner = traced && (await build(traced.program, signal));
    return runner && 'run' in runner ? { runner, sites: traced.sites } : undefined;
  })();
  const settled = ready.catch(() => undefined);
  return {
    async trace(cases) {
      const built = await ready;
      const traces: (Trace | undefined)[] = [];
      for (const input of cases) {
        const outcome = (await built?.runner.run([input], { cpuMs: CPU_MS }))?.[0];
        const hasReturned = built && outcome?.kind === 'returned';
        traces.push(hasReturned ? { sites: built.sites, log: outcome.log ?? '', output: outcome.output } : undefined);
      }
      return traces;
    },
    dispose: async () => (await settled)?.runner.dispose(),
  };
}
