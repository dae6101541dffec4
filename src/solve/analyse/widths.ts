// How large the values of a group's tables get.

import type { Grid } from '../../input/grid';
import type { Interval } from '../../recurrence/expression';
import type { Table } from '../solution';
import { SAFE } from '../store';
import { rangesOf } from './plan';
import { intersect, union } from './ranges';

const ROUNDS = 4;

/** The range of each table's body, if the group's entries lie in `assumed`. */
function bodyRanges(tables: Table[], assumed: Interval, grids: Grid[], all: Table[]): Interval[] {
  const rangeOf = (id: number): Interval => (tables.includes(all[id]) ? assumed : all[id].rule.store.range);
  return tables.map((table) => rangesOf(table, grids, rangeOf).of(table.rule.body));
}

/** Every write is checked against `limit`, so by induction each entry also lies in the range of its body. */
export function narrowRanges(tables: Table[], limit: Interval, grids: Grid[], all: Table[]): Interval[] {
  return bodyRanges(tables, limit, grids, all).map((range) => intersect(limit, range));
}

/**
 * A guess at the range of the values: where they grow by a fixed amount with each read, that amount for each step
 * along the tables' sides. It only picks the first width to try.
 */
export function likelyRange(tables: Table[], grids: Grid[], all: Table[]): Interval {
  const ranges: Interval[] = [{ low: 0, high: 0 }];
  for (let round = 0; round < ROUNDS; round++)
    ranges.unshift(intersect(SAFE, union([ranges[0], ...bodyRanges(tables, ranges[0], grids, all)])));
  const [last, before, first] = ranges;
  const sides = tables.reduce((sum, { sizes }) => sizes.reduce((a, b) => a + b, sum), 0);
  const reach = (end: keyof Interval): number => {
    const growth = last[end] - before[end];
    return growth === before[end] - first[end] ? last[end] + growth * sides : growth && growth * Infinity;
  };
  return intersect(SAFE, union([last, { low: reach('low'), high: reach('high') }]));
}
