// Tables that take turns entry by entry share one generated loop, in place of a call for each entry.

import type { Line, Plan } from '../../solution';

/** The same order of filling. Only tables of one shape, with no states off the grid, are fused. */
export function fused(plan: Plan): Plan {
  if (!('body' in plan)) return plan;
  const { axis, step, body } = plan;
  const turns = body.filter((each): each is Line => 'table' in each && each.isSingle);
  const tables = turns.map(({ table }) => table);
  const areAlike = tables.every(
    ({ sizes, rule }) => sizes.join() === tables[0].sizes.join() && !rule.domain.length,
  );
  return turns.length === body.length && areAlike
    ? { table: tables[0], followers: tables.slice(1), axis, step, isSingle: false }
    : { ...plan, body: body.map(fused) };
}
