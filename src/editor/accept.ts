// Whether a problem takes the inputs found in a text.

import type { Inputs } from '../input/inputs';
import type { FoundInputs } from '../problems/read-inputs';
import type { Input, Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { convertInputs } from '../solve/inputs';
import type { Work } from '../work';

/** Refuses any of these inputs that the problem does not allow, and minds none that is missing. */
export function acceptSome(problem: Problem, given: Inputs): Work<object> {
  const isGiven = ({ name }: Input): boolean => Object.hasOwn(given, name);
  const some = { inputs: problem.inputs.filter(isGiven), params: problem.params.filter(isGiven) };
  return convertInputs({ ...problem, ...some }, given);
}

/** Gives a refusal that names an input or a cell the span of its text. */
export function* locating<T>(problem: Problem, { texts }: FoundInputs, work: Work<T>): Work<T> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof Refusal) || error.place.recurrence) throw error;
    const { input = problem.grid, cell } = error.place;
    const text = input === undefined ? undefined : texts.get(input);
    const span = cell ? text?.spanOf(...cell) : error.place.input ? text?.span : undefined;
    throw new Refusal(error.code, error.message, { ...error.place, span });
  }
}
