// An answer that adds up the entries of many cells has no one route.

import { nodesOf, valueArgs, type Expr } from '../../recurrence/expression';
import { answerEntry, type Solution } from '../solution';

/**
 * Whether the answer is a total of blocks, of entries that are not counts, or of counts over the whole grid.
 * Cells then count towards it. A sum of the counts along the last row is still one of routes.
 */
export function countsCells(solution: Solution): boolean {
  const { problem, all, tables } = solution;
  if (answerEntry(solution).table.goal !== 'count') return false;
  if (tables.some(({ rule }) => rule.covers)) return true;
  const passed = new Set<number>();

  /** `slots` are those of the ranges that are summed over. They are undefined outside any sum. */
  function isTotal(expr: Expr, slots: number[] | undefined): boolean {
    if (expr.kind !== 'read') {
      const isSum = 'op' in expr && expr.op === 'sum';
      const inner = isSum ? [...(slots ?? []), ...(expr.kind === 'each' ? [expr.slot] : [])] : slots;
      return valueArgs(expr).some((arg) => isTotal(arg, inner));
    }
    const { id, sizes, goal, rule } = all[expr.table];
    if (!sizes.length)
      return passed.size < passed.add(id).size && isTotal(problem.definitions[id].body, slots);
    if (!slots) return false;
    const isSummed = (index: Expr): boolean =>
      nodesOf(index).some((node) => node.kind === 'variable' && slots.includes(node.slot));
    const isSpread = rule.places[0]?.every(({ factors }) =>
      factors.some((factor, axis) => factor && isSummed(expr.args[axis])),
    );
    return goal !== 'count' || !!isSpread;
  }

  return isTotal(problem.definitions[problem.answer].body, undefined);
}
