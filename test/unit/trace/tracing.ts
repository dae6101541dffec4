import { callOf, caseOf } from '../../../src/check/form';
import { companionsOf } from '../../../src/check/generate/showcase';
import { spaceOf } from '../../../src/check/generate/space';
import { judgesFor } from '../../../src/check/judges';
import { answerIn } from '../../../src/check/output';
import { diagnose } from '../../../src/compare/trace/diagnose';
import { traceSamples } from '../../../src/compare/trace/samples';
import { exampleOf } from '../../../src/editor/check/example';
import { builder } from '../../../src/run/build';
import { tracer } from '../../../src/run/trace/tracer';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { checked, SEED } from '../check/checking';
import { problemOf } from '../solving';

const build = builder({ python: '', cpp: '', java: '' });

/** Traces a program on `first`, if given, and on the larger inputs that a check would add. */
export async function traced({ problem: id, language = 'javascript', judge = '', source }, first?) {
  const problem = problemOf(id);
  const named = problem.conventions.filter((convention) => convention.judge.startsWith(judge));
  const convention = first?.convention ?? judgesFor(named, language, source)[0];
  const space = first?.space ?? spaceOf(problem, [convention], finish(exampleOf(problem)));
  const inputs = [...(first ? [first.sample] : []), ...finish(companionsOf(space, SEED))].map(
    ({ inputs, draft }) => ({
      solution: finish(solve(problem, inputs)),
      case: finish(caseOf(space, convention, draft)),
    }),
  );
  const running = tracer(
    { language, source, call: callOf(space, convention) },
    build,
    new AbortController().signal,
  );
  try {
    return await traceSamples(running, inputs, answerIn);
  } finally {
    await running.dispose();
  }
}

/** Checks a program, and traces it if it is wrong. Gives undefined if it crashes, or passes `most` inputs. */
export async function caught(program, most = Infinity) {
  const stop = new AbortController();
  const onProgress = (stage, cases) =>
    (stage === 'timing' || (stage === 'testing' && cases > most)) && stop.abort();
  const verdict = await checked(program, { signal: stop.signal, onProgress }).catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  if (verdict?.kind !== 'failed' || verdict.outcome.kind !== 'returned') return undefined;
  return { samples: await traced(program, verdict), got: answerIn(verdict.outcome.output) };
}

export async function diagnosed(program) {
  const { samples, got } = (await caught(program))!;
  return finish(diagnose(samples, got));
}
