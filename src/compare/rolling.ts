// Which entries of the whole table a rolling row holds.

import type { UserValue } from '../input/user-table';
import type { Work } from '../work';
import type { IndexMapping } from './index-mapping';
import { each, spread } from './offsets';
import type { Reference } from './reference';

const lasts = new WeakMap<Reference, Int32Array[]>();

/**
 * In a finished program, each place holds the last entry that was written there. In a paused one, the places
 * hold the row that most of them match, or the row next to it, since a row is overwritten bit by bit.
 */
export function* keptEntries(
  { reference, rolling }: IndexMapping,
  heldAt: (offset: number) => UserValue | undefined,
  live: boolean,
): Work<Int32Array> {
  const { slot, rows } = rolling!;
  const { table, directions } = reference;
  const [size, stride] = [table.sizes[slot], table.strides[slot]];
  const step = directions[slot] * stride;
  const rowOf = (offset: number): number => Math.floor(offset / stride) % size;
  /** The count of rows that are filled before this entry's. */
  const turnOf = (offset: number): number => (step > 0 ? rowOf(offset) : size - 1 - rowOf(offset));
  const atTurn = (offset: number, turn: number): number => offset + (turn - turnOf(offset)) * step;
  const matches = (offset: number): boolean => heldAt(offset) === table.get(offset);

  if (!lasts.has(reference)) lasts.set(reference, []);
  const last = (lasts.get(reference)![slot] ??= yield* lastWritten(reference, slot, rowOf));
  let now = size - 1;
  if (live) {
    const probes = spread(last.length, 24).map((at) => last[at]);
    let most = -1;
    for (let turn = size - 1; turn >= 0; turn--) {
      const turns = turn < rows ? [turn] : [turn, turn - rows];
      const count = probes.filter((offset) => turns.some((each) => matches(atTurn(offset, each)))).length;
      if (count > most || (count === most && now < size - 1)) [most, now] = [count, turn];
      if (turn % 64 === 0) yield;
    }
  }

  const kept: number[] = [];
  for (let age = rows - 1; age >= 0; age--) {
    yield* each(last, (offset) => {
      const turn = Math.min(now, turnOf(offset)) - age;
      const near = (live ? [turn, turn - rows, turn + rows] : [turn])
        .filter((each) => each >= 0 && each <= turnOf(offset))
        .map((each) => atTurn(offset, each));
      if (near.length) kept.push(near.find(matches) ?? near[0]);
    });
  }
  return Int32Array.from(kept);
}

function* lastWritten(
  { table, order }: Reference,
  slot: number,
  rowOf: (offset: number) => number,
): Work<Int32Array> {
  const stride = table.strides[slot];
  const seen = new Uint8Array(table.length);
  const last: number[] = [];
  yield* each(order, (_, at) => {
    const offset = order[order.length - 1 - at];
    // The places of two walkers shift from step to step, so only the last step's are known.
    if (table.walkers.length > 1 && rowOf(offset) !== rowOf(order[order.length - 1])) return;
    const column = offset - rowOf(offset) * stride;
    if (!seen[column]) last.push(offset);
    seen[column] = 1;
  });
  return Int32Array.from(last).reverse();
}
