import { inputsFor } from '../../check/subject';
import { FIRST_VIEW, type Picture } from '../../protocol';
import type { Problem } from '../../recurrence/problem';
import { firstRoute } from '../../solve/explain/route';
import { solve } from '../../solve/solve';
import type { Work } from '../../work';
import { compose } from '../compose';
import type { Solved } from '../solved';
import { ViewCache } from '../view-cache';

/** The table and route of a checked .dp file, on the inputs of the right solution. */
export function* pictureOfIdea(idea: Problem, right: Solved): Work<Picture> {
  const { problem, inputs } = right.solution;
  const solution = yield* solve(idea, inputsFor(idea, problem, inputs));
  const solved = { ...right, solution, route: yield* firstRoute(solution) };
  return (yield* compose(new ViewCache(solved), FIRST_VIEW)).picture;
}
