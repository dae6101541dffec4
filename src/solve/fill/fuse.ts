// Short loops share one generated function with the loop around them, in place of a call for each turn.

import { linesOf } from '../analyse/plan';
import type { Line, Plan, Table } from '../solution';

/** The most entries that one turn of a fused loop may fill. */
const TURN_ENTRIES = 256;

/** The same order of filling. Only tables of one shape, with no states off the grid, are fused. */
export function fused(plan: Plan, costOf: (table: Table) => number, maxSteps: number): Plan {
  if (!('body' in plan)) return plan;
  const { axis, step, body } = plan;
  const tables = linesOf(body).map(({ table }) => table);
  const areAlike = tables.every(
    ({ sizes, rule }) => sizes.join() === tables[0].sizes.join() && !rule.domain.length,
  );
  return areAlike && weigh(body, () => 1) <= TURN_ENTRIES && weigh(body, costOf) <= maxSteps
    ? { table: tables[0], turn: body, axis, step, isSingle: false }
    : { ...plan, body: body.map((inner) => fused(inner, costOf, maxSteps)) };
}

/** What a line does for each of its indices. */
export function turnOf(line: Line): Plan[] {
  return line.turn ?? [{ ...line, isSingle: true }];
}

/** The sum of `weightOf` over the entries that the plans fill. */
export function weigh(plans: Plan[], weightOf: (table: Table) => number): number {
  const weights = plans.map((plan) =>
    'body' in plan
      ? plan.size * weigh(plan.body, weightOf)
      : (plan.isSingle ? 1 : plan.table.sizes[plan.axis]) * weightOf(plan.table),
  );
  return weights.reduce((sum, weight) => sum + weight, 0);
}
