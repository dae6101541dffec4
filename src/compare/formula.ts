// The recurrence worked out again, over the user's values.

import type { Value } from '../basics';
import type { Expr } from '../recurrence/expression';
import { Fault } from '../solve/limits';
import type { Solution } from '../solve/solution';
import { recomputer } from '../solve/explain/trace';
import type { Reference } from './reference';

/** Gives an entry's value, or undefined where the arithmetic fails. */
export type Formula = (offset: number) => Value | undefined;

/** The recurrence, or another `body` on another grid, over these values of its own table. */
export function formulaOver(
  { table, solution: own }: Reference,
  read: (offset: number) => Value,
  body: Expr = table.rule.body,
  solution: Solution = own,
): Formula {
  const compute = recomputer(solution, body, (entry) =>
    entry.table.id === table.id ? read(entry.offset) : entry.table.get(entry.offset),
  );
  return (offset) => {
    try {
      return compute({ table, offset });
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  };
}
