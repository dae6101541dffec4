import { check } from '../../../src/check/check';
import { judgesFor } from '../../../src/check/judges';
import { programSubmission } from '../../../src/check/subject';
import { siteIn } from '../../../src/input/site';
import { readInputs } from '../../../src/problems/read-inputs';
import { unlessRefused } from '../../../src/refusal';
import { builder } from '../../../src/run/build';
import { plainInputs } from '../../../src/solve/inputs';
import { finish } from '../../../src/work';
import { problemOf } from '../solving';

export const build = builder({ python: '', cpp: '', java: '' });

export function exampleOf(problem) {
  const site = finish(siteIn({ text: problem.example ?? '', languageId: '', path: '' }));
  return finish(unlessRefused(readInputs(problem, site)))?.inputs;
}

/** Checks a program, for the judge whose name starts so, or else for those that its form allows. */
export function checked({ problem: id, language = 'javascript', judge = '', source }, options = {}) {
  const problem = problemOf(id);
  const named = problem.conventions.filter((convention) => convention.judge.startsWith(judge));
  return check({
    problem,
    conventions: judgesFor(named, language, source),
    submission: programSubmission(language, source, build),
    example: exampleOf(problem),
    seed: Number(process.env.GRID_DP_SEED ?? 1),
    signal: new AbortController().signal,
    ...options,
  });
}

export const inputOf = ({ space, sample }) => plainInputs(space.problem, sample.inputs);
