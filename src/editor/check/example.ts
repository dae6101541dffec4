import type { Inputs } from '../../input/inputs';
import { siteIn } from '../../input/site';
import { readInputs } from '../../problems/read-inputs';
import type { Problem } from '../../recurrence/problem';
import { unlessRefused } from '../../refusal';
import type { Work } from '../../work';

/** The inputs of the problem's `example:` line, as far as they can be read. */
export function* exampleOf(problem: Problem): Work<Inputs> {
  const site = yield* siteIn({ text: problem.example ?? '', languageId: '', path: '' });
  return (yield* unlessRefused(readInputs(problem, site)))?.inputs ?? {};
}
