// Most entries lie away from the borders and the base cases. Code for them alone needs none of those tests.

import type { Grid } from '../../input/grid';
import { binary, nodesOf, type Expr } from '../../recurrence/expression';
import { fixed, linearOf, plus, type Linear } from '../linear';
import type { Table } from '../solution';
import { leadOf } from './goal';
import { Ranges } from './ranges';

const MAX_GUARDS = 12;

/** Forms that are at least 0 in the table's interior. Along `axis` each rises or falls by 1 at most. */
export function interiorOf(table: Table, axis: number, grids: Grid[], all: Table[]): Linear[] {
  const { sizes, rule } = table;
  const guards: Linear[] = [];
  const ranges = new Ranges({ expr: rule.body, sizes, domain: [] }, grids, (id) => all[id].rule.store.range);
  const rangeOf = (form: Linear): { low: number; high: number } =>
    ranges.ofLinear(form, [...rule.domain, ...guards]);
  const formOf = (expr: Expr): Linear | undefined => {
    const form = linearOf(expr);
    return form &&
      form.factors.length <= sizes.length &&
      Math.abs(form.factors[axis] ?? 0) <= 1 &&
      ranges.isExact(form)
      ? form
      : undefined;
  };
  const guard = (form: Linear, sign: number, least: number): void => {
    const shifted = plus(fixed(-least), form, sign);
    const { low, high } = rangeOf(shifted);
    if (low < 0 && high >= 0 && guards.length < MAX_GUARDS) guards.push(shifted);
  };

  /** `isWanted` is the outcome that leads to the recurrence proper, if only one does. */
  function guardTest(test: Expr, isWanted: boolean | undefined): void {
    if (test.kind !== 'binary') return;
    if (test.op === 'and' || test.op === 'or') return test.args.forEach((arg) => guardTest(arg, isWanted));
    const gap = formOf(binary('-', test.args[0], test.args[1]));
    if (!gap) return;
    if (test.op === '==' || test.op === '!=') {
      const { low, high } = rangeOf(gap);
      if (low === 0 || high === 0) guard(gap, low === 0 ? 1 : -1, 1);
    } else if (isWanted !== undefined) {
      const isStrict = test.op === '<' || test.op === '>';
      guard(gap, test.op.startsWith('>') === isWanted ? 1 : -1, isStrict === isWanted ? 1 : 0);
    }
  }

  for (const node of nodesOf(rule.body)) {
    if (node.kind === 'if') {
      const [yes, no] = node.args.slice(1).map((branch) => leadOf(branch, rule.group));
      guardTest(node.args[0], yes === no ? undefined : yes > no);
    } else if (node.kind === 'read' || node.kind === 'cell') {
      const limits =
        node.kind === 'read' ? all[node.table].sizes : [grids[node.input].rows, grids[node.input].cols];
      node.args.map(formOf).forEach((index, at) => {
        if (!index) return;
        guard(index, 1, 0);
        guard(index, -1, 1 - limits[at]);
      });
    }
  }
  return guards;
}
