// Fills tables with generated loops, in the narrowest integers that turn out to hold them.

import type { Grid } from '../../../input/grid';
import { nodesOf, tablesReadBy, THE_GRID, type Interval } from '../../../recurrence/expression';
import type { Work } from '../../../work';
import { MAX_ENTRY_STEPS, MAX_SWEEP_STEPS, tooSlow } from '../../limits';
import { follow, linesOf, rangesOf } from '../../analyse/plan';
import { intersect } from '../../analyse/ranges';
import type { Plan, Table } from '../../solution';
import { allocate, WIDTHS } from '../../store';
import { fused } from './fuse';
import { compileLine, type LineFiller } from './line';

/** Up to this size, 16 bits save too little to risk filling a table twice: a border's running total may overflow late. */
const SURE_WIDTH_ENTRIES = 4_200_000;

/** False if the plain evaluator must take over: for numbers past 2^53, or to find an error. */
export function* sweep(tables: Table[], order: Plan[], grids: Grid[], all: Table[]): Work<boolean> {
  const plan = order.map(fused);
  const stored = (id: number): Interval => all[id].rule.store.range;
  if (tablesReadBy(tables.map(({ rule }) => rule.body)).some((id) => all[id].rule.store.large)) return false;

  for (const { Data, range } of WIDTHS) {
    const tableRanges = narrowRanges(tables, range, grids, stored);
    if (tableRanges.some(({ low, high }) => low > high)) continue;
    const mayOverflow = tableRanges.some(({ low, high }) => low === range.low || high === range.high);
    if (Data === Uint16Array && mayOverflow && tables.every(({ length }) => length <= SURE_WIDTH_ENTRIES))
      continue;
    allocate(tables, Data, tableRanges, all);

    const fillers: LineFiller[] = [];
    const costs: number[] = [];
    for (const line of linesOf(plan)) {
      const members = [line.table, ...(line.followers ?? [])].map((table) => ({
        table,
        ranges: rangesOf(table, grids, stored),
      }));
      costs[line.table.id] = 0;
      for (const { table, ranges } of members) {
        const cost = ranges.cost(table.rule.body);
        const isTooSlow = cost * table.length > MAX_SWEEP_STEPS;
        if (isTooSlow && hasFixedCost(table)) throw tooSlow(table.name, MAX_SWEEP_STEPS, table.rule.span);
        if (isTooSlow || (costs[line.table.id] += cost) > MAX_ENTRY_STEPS) return false;
      }
      fillers[line.table.id] = compileLine(line, members, grids, all);
      yield;
    }
    const values = grids.map((grid) => grid.values);
    const stores = all.map(({ rule }) => rule.store.data);
    const isFilled = yield* follow(
      plan,
      ({ id }) => costs[id],
      ({ table }, indices, first, last) =>
        fillers[table.id](values, grids[THE_GRID].symbols, stores, indices, first, last),
    );
    if (isFilled) return true;
  }
  return false;
}

/** Every write is checked against `limit`, so by induction each entry also lies in the range of its body. */
function narrowRanges(
  tables: Table[],
  limit: Interval,
  grids: Grid[],
  stored: (id: number) => Interval,
): Interval[] {
  const assumed = (id: number): Interval => (tables.some((table) => table.id === id) ? limit : stored(id));
  return tables.map((table) => intersect(limit, rangesOf(table, grids, assumed).of(table.rule.body)));
}

/** A range whose ends are read from the grid or a table may be far shorter than its bound. */
function hasFixedCost({ rule }: Table): boolean {
  const ends = nodesOf(rule.body).flatMap((node) => (node.kind === 'each' ? node.args.slice(0, 2) : []));
  return !ends.flatMap((end) => nodesOf(end)).some(({ kind }) => kind === 'cell' || kind === 'read');
}
