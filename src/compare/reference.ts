import { cellOf } from '../input/grid';
import { valueOf } from '../solve/linear';
import { isOnGrid } from '../solve/explain/route';
import type { Solution, Table } from '../solve/solution';
import { readLister } from '../solve/explain/trace';
import type { Work } from '../work';
import { select } from './offsets';

/** A right table that the user's may be meant to be. */
export interface Reference {
  solution: Solution;
  table: Table;
  /** The same for this table on every input of the problem. */
  key: string;
  /** How it differs from the problem's own table. */
  traits: string[];
  /** The offsets of the entries that stand on the grid, in the order of filling. */
  order: Int32Array;
  /** Some of them: the first, which even an unfinished table has, some walls, and others from all over. */
  sample: number[];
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

const SAMPLE = 100;
const CORNER = 10;

export function* referenceOf(solution: Solution, table: Table, traits: string[]): Work<Reference> {
  const { grid, problem } = solution;
  const rank = table.sizes.length;
  const count = rank + 2 * table.walkers.length;
  const coordinates = Array.from({ length: count }, () => new Int32Array(table.length));
  const blocked = new Uint8Array(table.length);
  const onGrid = new Int32Array(table.length);
  let length = 0;
  let [low, high] = [Infinity, -Infinity];
  const indices = table.sizes.map(() => 0);
  const forms = table.rule.places.flat();
  function visit(offset: number): void {
    for (let axis = 0; axis < rank; axis++) coordinates[axis][offset] = indices[axis];
    for (let at = 0; at < forms.length; at += 2) {
      const row = (coordinates[rank + at][offset] = valueOf(forms[at], indices));
      const col = (coordinates[rank + at + 1][offset] = valueOf(forms[at + 1], indices));
      if (!isOnGrid(grid, [row, col])) return;
      if (problem.wall !== undefined && cellOf(grid, row, col) === problem.wall) blocked[offset] = 1;
    }
    onGrid[length++] = offset;
    const value = table.get(offset);
    if (value === null) return;
    if (value < low) low = Number(value);
    if (value > high) high = Number(value);
  }
  for (let offset = 0; offset < table.length; offset++) {
    if (offset % 4096 === 0) yield;
    visit(offset);
    for (let axis = rank - 1; axis >= 0 && ++indices[axis] === table.sizes[axis]; axis--) indices[axis] = 0;
  }

  const order = onGrid.subarray(0, length);
  const list = readLister(solution);
  const readsOf = (offset: number): number[] =>
    list({ table, offset })
      .filter((read) => read.table === table)
      .map((read) => read.offset);
  const distances = spread(order).flatMap((offset) => readsOf(offset).map((read) => read - offset));
  if (distances.length && distances.every((distance) => distance > 0)) order.reverse();
  const walls = yield* select(order, (offset) => blocked[offset] === 1);
  const corner = Array.from(
    { length: CORNER ** 2 },
    (_, at) => Math.floor(at / CORNER) * table.strides[0] + (at % CORNER),
  );
  const first = [...order.slice(0, SAMPLE), ...corner.flatMap((at) => order[at] ?? [])];
  const sample = [...new Set([...first, ...spread(order), ...spread(walls)])];
  return {
    key: traits.join(),
    solution,
    table,
    traits,
    order,
    sample,
    coordinates,
    blocked,
    low,
    high,
    readsOf,
  };
}

function spread(offsets: Int32Array): number[] {
  if (offsets.length <= SAMPLE) return [...offsets];
  // Steps of the golden ratio never fall in line with the table's width.
  return Array.from(
    { length: SAMPLE },
    (_, at) => offsets[Math.floor(((at * 0.618034) % 1) * offsets.length)],
  );
}
