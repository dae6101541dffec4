import { cellOf, widthOf } from '../input/grid';
import { readLister } from '../solve/explain/trace';
import { valueOf } from '../solve/linear';
import { answerEntry, indicesOf, type Entry, type Solution, type Table } from '../solve/solution';
import type { Work } from '../work';
import { each, spread } from './offsets';

/** A right table that the user's may be meant to be. */
export interface Reference {
  /** The same for this table on every input of the problem. */
  key: string;
  solution: Solution;
  table: Table;
  /** How it differs from the problem's own table. */
  traits: string[];
  /** The offsets of the entries whose walkers are on the grid, in the order of filling. */
  order: Int32Array;
  /** For each index, 1 if the fill counts it up and -1 if down. */
  directions: number[];
  /** The offsets that the answer is read from. None if it comes through another table. */
  answers: number[];
  /** By offset: 1 where a walker stands on a wall. */
  blocked: Uint8Array;
  /** The least and the greatest entry. */
  low: number;
  high: number;
  /** The offsets of the entries of this table that an entry reads. */
  readsOf(offset: number): number[];
  /** How many entries of any table it reads. A base case reads none. */
  termsOf(offset: number): number;
}

export function* referenceOf(solution: Solution, table: Table, traits: string[]): Work<Reference> {
  const list = readLister(solution);
  const readsOf = (offset: number): number[] =>
    list({ table, offset })
      .filter((read) => read.table === table)
      .map((read) => read.offset);
  const termsOf = (offset: number): number =>
    list({ table, offset }).filter((read) => read.table.sizes.length).length;
  const directions = directionsOf(solution, table, list);

  const answers: number[] = [];
  const scalars: Entry[] = [answerEntry(solution)];
  for (const scalar of scalars) {
    for (const read of list(scalar)) {
      if (read.table === table) answers.push(read.offset);
      else if (!read.table.indexNames.length) scalars.push(read);
    }
    yield;
  }
  const survey = yield* surveyOf(solution, table, directions);
  return { key: traits.join(), solution, table, traits, directions, answers, readsOf, termsOf, ...survey };
}

/** An index counts down if the reads that first differ in it all look ahead. Where none does, it runs as the grid does. */
function directionsOf({ turned }: Solution, table: Table, list: (entry: Entry) => Entry[]): number[] {
  const signs = table.sizes.map(() => new Set<number>());
  for (const offset of spread(table.length)) {
    const own = indicesOf({ table, offset });
    for (const read of list({ table, offset }).slice(0, 16)) {
      if (!table.rule.group.includes(read.table.id) || read.table.sizes.length !== own.length) continue;
      const theirs = indicesOf(read);
      const slot = own.findIndex((index, at) => index !== theirs[at]);
      signs[slot]?.add(Math.sign(own[slot] - theirs[slot]));
    }
  }
  return signs.map((seen) => (seen.size === 1 ? [...seen][0] : turned ? -1 : 1));
}

function* surveyOf(
  { grid, problem: { wall } }: Solution,
  table: Table,
  directions: number[],
): Work<Pick<Reference, 'order' | 'blocked' | 'low' | 'high'>> {
  const { sizes, strides, rule, plain } = table;
  const order = new Int32Array(table.length);
  const blocked = new Uint8Array(table.length);
  const places = plain && !grid.triangle && wall === undefined ? [] : rule.places;
  const firsts = sizes.map((size, slot) => (directions[slot] > 0 ? 0 : size - 1));
  const indices = firsts.slice();
  let offset = firsts.reduce((sum, index, slot) => sum + index * strides[slot], 0);
  let [count, low, high] = [0, Infinity, -Infinity];

  function visit(): void {
    for (let walker = 0; walker < places.length; walker++) {
      const row = valueOf(places[walker][0], indices);
      const col = valueOf(places[walker][1], indices);
      if (row < 0 || row >= grid.rows || col < 0 || col >= widthOf(grid, row)) return;
      if (wall !== undefined && cellOf(grid, row, col) === wall) blocked[offset] = 1;
    }
    order[count++] = offset;
    const value = table.get(offset);
    if (value === null) return;
    if (value < low) low = Number(value);
    if (value > high) high = Number(value);
  }

  yield* each(order, () => {
    visit();
    for (let slot = sizes.length - 1; slot >= 0; slot--) {
      indices[slot] += directions[slot];
      offset += directions[slot] * strides[slot];
      if (indices[slot] >= 0 && indices[slot] < sizes[slot]) break;
      indices[slot] = firsts[slot];
      offset -= directions[slot] * strides[slot] * sizes[slot];
    }
  });
  return { order: order.subarray(0, count), blocked, low, high };
}
