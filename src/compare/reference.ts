import { cellOf, widthOf } from '../grid/grid';
import { indicesOf, type Solution, type Table } from '../solve/solution';
import { readLister } from '../solve/trace';
import type { Work } from '../work';

/** A right table that the user's may be meant to be. */
export interface Reference {
  solution: Solution;
  table: Table;
  /** How it differs from the problem's own table. */
  traits: string[];
  /** The offsets of the entries that stand on the grid, in the order of filling. */
  order: number[];
  /** By offset: the table's own indices, then the row and the column of each walker. */
  coordinates: Int32Array[];
  /** By offset: 1 where a walker stands on a wall. */
  blocked: Uint8Array;
  /** The least and the greatest entry. */
  low: number;
  high: number;
  /** The offsets of the entries of this table that an entry reads. */
  readsOf(offset: number): number[];
}

export function* referenceOf(solution: Solution, table: Table, traits: string[]): Work<Reference> {
  const { grid, problem } = solution;
  const count = table.sizes.length + 2 * table.walkers.length;
  const coordinates = Array.from({ length: count }, () => new Int32Array(table.length));
  const blocked = new Uint8Array(table.length);
  const order: number[] = [];
  let [low, high] = [Infinity, -Infinity];
  for (let offset = 0; offset < table.length; offset++) {
    if (offset % 4096 === 0) yield;
    const cells = table.cellsOf(offset);
    if (!cells.every(([row, col]) => row >= 0 && row < grid.rows && col >= 0 && col < widthOf(grid, row)))
      continue;
    order.push(offset);
    let axis = 0;
    for (const part of [indicesOf({ table, offset }), ...cells]) {
      for (const value of part) coordinates[axis++][offset] = value;
    }
    if (cells.some(([row, col]) => cellOf(grid, row, col) === problem.wall)) blocked[offset] = 1;
    const value = table.get(offset);
    if (value !== null) [low, high] = [Math.min(low, Number(value)), Math.max(high, Number(value))];
  }

  const list = readLister(solution);
  const readsOf = (offset: number): number[] =>
    list({ table, offset }).flatMap((read) => (read.table === table ? read.offset : []));
  const reads = sampleOf(order).flatMap((offset) => readsOf(offset).map((read) => read - offset));
  if (reads.length && reads.every((distance) => distance > 0)) order.reverse();
  return { solution, table, traits, order, coordinates, blocked, low, high, readsOf };
}

const SAMPLE = 150;

/** The first entries, which even an unfinished table has, and others from all over. */
export function sampleOf(order: number[]): number[] {
  const rest = order.length - SAMPLE;
  if (rest <= SAMPLE) return order;
  // Steps of the golden ratio never fall in line with the table's width.
  const spread = Array.from(
    { length: SAMPLE },
    (_, at) => order[SAMPLE + Math.floor(((at * 0.618034) % 1) * rest)],
  );
  return [...order.slice(0, SAMPLE), ...spread];
}
