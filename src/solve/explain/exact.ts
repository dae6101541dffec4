// A count that is kept modulo something hides two things: its size, and whether it is really 0.

import { valueNodesOf } from '../../recurrence/expression';
import type { Work } from '../../work';
import { isModulus } from '../analyse/goal';
import type { Modulus } from '../context';
import type { Solution } from '../solution';
import { solve } from '../solve';

const supports = new WeakMap<Solution, Solution>();

export function hasModulus({ all }: Solution): boolean {
  return all.some(({ goal, rule }) => goal === 'count' && valueNodesOf(rule.body).some(isModulus));
}

/** The count with no modulus, or undefined if the problem has none. Refuses a count that is too costly. */
export function* exactAnswer(solution: Solution): Work<bigint | undefined> {
  if (!hasModulus(solution)) return undefined;
  const { answer } = yield* solveWith(solution, 'dropped');
  return answer === null ? undefined : BigInt(answer);
}

/** The same tables, but with a count 0 only where nothing is counted. */
export function* supportOf(solution: Solution): Work<Solution> {
  if (!hasModulus(solution)) return solution;
  const support = supports.get(solution) ?? (yield* solveWith(solution, 'occurs'));
  supports.set(solution, support);
  return support;
}

function solveWith({ problem, inputs, turned, budget }: Solution, modulus: Modulus): Work<Solution> {
  return solve(problem, inputs, { turned, modulus, budget });
}
