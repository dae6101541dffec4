import { check, checkInputs } from '../../../src/check/check';
import { judgesFor } from '../../../src/check/judges';
import { programSubmission } from '../../../src/check/subject';
import { exampleOf } from '../../../src/editor/check/example';
import { builder } from '../../../src/run/build';
import { inputsFromPlain, plainInputs } from '../../../src/solve/inputs';
import { finish } from '../../../src/work';
import { problemOf } from '../solving';

export const SEED = Number(process.env.GRID_DP_SEED ?? 1);
const build = builder({ python: '', cpp: '', java: '' });

/** For the judges whose names start with `judge`, as far as the program's form allows. */
function requestFor({ problem: id, language = 'javascript', judge = '', source = '' }, options) {
  const problem = problemOf(id);
  const named = problem.conventions.filter((convention) => convention.judge.startsWith(judge));
  const fitting = judgesFor(named, language, source);
  return {
    problem,
    conventions: fitting.length ? fitting : named.slice(0, 1),
    submission: programSubmission(language, source, build),
    example: finish(exampleOf(problem)),
    seed: SEED,
    signal: new AbortController().signal,
    ...options,
  };
}

export const checked = (program, options = {}) => check(requestFor(program, options));

export function checkedOn(program, plain) {
  const request = requestFor(program, {});
  return checkInputs(request, finish(inputsFromPlain(request.problem, plain)));
}

export const inputOf = ({ space, sample }) => plainInputs(space.problem, sample.inputs);
