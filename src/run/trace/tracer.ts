import type { Build, Case, Program } from '../../check/runner';
import type { Trace, Tracer } from '../../compare/trace/tracer';
import { instrument } from './instrument';

const CPU_MS = 1500;

/** Starts to build the program's traced form at once, so that this can go on beside other work. */
export function tracer(program: Program, build: Build, signal: AbortSignal): Tracer<Case> {
  // Whatever goes wrong here, the verdict stands without a trace.
  const ready = (async () => {
    const traced = await instrument(program);
    const runner = traced && (await build(traced.program, signal));
    return runner && 'run' in runner ? { runner, sites: traced.sites } : undefined;
  })().catch(() => undefined);
  return {
    async trace(cases) {
      const built = await ready;
      const traces: (Trace | undefined)[] = [];
      // A crash ends a batch, and the next one goes on after it. A time-out is too costly to risk twice.
      while (built && traces.length < cases.length) {
        const outcomes = await built.runner.run(cases.slice(traces.length), { cpuMs: CPU_MS });
        for (const outcome of outcomes)
          traces.push(
            outcome.kind === 'returned'
              ? { sites: built.sites, log: outcome.log ?? '', output: outcome.output }
              : undefined,
          );
        if (!traces[0] || outcomes.at(-1)!.kind === 'timed-out') break;
      }
      return cases.map((_, at) => traces[at]);
    },
    dispose: async () => (await ready)?.runner.dispose(),
  };
}
