import type { Work } from '../work';
import { isInfinity, isMarker, isOwnCell } from './fillers';
import type { IndexMapping } from './layouts';
import { each } from './offsets';
import type { UserValue } from '../input/user-table';

export enum Mark {
  /** The user's table has nothing here. */
  Absent,
  Same,
  /** It differs, but looks like what the array held before the fill. */
  Blank,
  /** It differs on a blocked or unreachable entry, where a program may keep anything that it does not use. */
  Idle,
  Wrong,
}

/** The marks of a reference's entries, by offset. */
export type Marks = Uint8Array;

/** An account of every difference: a mistake, or a reason why none of them is one. */
export interface Finding {
  marks: Marks;
  cause?: string;
  note?: string;
}

/** Marks each entry by its own value alone. */
export function* markEntries(layout: IndexMapping, live: boolean): Work<Marks> {
  const { table, order, blocked, low, high } = layout.reference;
  const marks = new Uint8Array(table.length);
  const counts = new Map<UserValue, number>();
  yield* each(order, (offset) => {
    const held = layout.heldAt(offset);
    const right = table.get(offset);
    if (held === undefined) return;
    marks[offset] = held === right ? Mark.Same : right === null || blocked[offset] ? Mark.Idle : Mark.Wrong;
    if (marks[offset] === Mark.Wrong) counts.set(held, (counts.get(held) ?? 0) + 1);
  });

  const differing = [...counts.values()].reduce((a, b) => a + b, 0);
  // Counts often start as ones, which a fill that has stopped leaves at its end.
  const ones = order.length - 1 - order.findLastIndex((offset) => layout.heldAt(offset) !== 1);
  const trailingOnes = new Set(table.goal === 'count' && ones > (live ? 0 : 1) ? order.slice(-ones) : []);
  const isFiller = (held: UserValue, offset: number): boolean => {
    if (held === 0 || held === -1 || isInfinity(held)) return true;
    if (table.goal === 'count') return trailingOnes.has(offset);
    const count = counts.get(held)!;
    // Lengths may start at 1. Any other filler is no right value, and is the padding or all that differs.
    if (held === 1) return count > 1 && table.goal === 'max' && low >= 0 && table.walkers.length === 1;
    const isEverywhere = held === layout.padding || (count > 1 && count === differing);
    return isEverywhere && (held < Math.min(low, 0) || held > Math.max(high, 99));
  };
  yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Wrong) return;
    const held = layout.heldAt(offset)!;
    if (isFiller(held, offset) || isOwnCell(held, offset, layout.reference)) marks[offset] = Mark.Blank;
  });
  return marks;
}

/** Blank, or idle with a value that could pass for a real one. */
export function isDoubtful({ reference, heldAt }: IndexMapping, marks: Marks, offset: number): boolean {
  if (marks[offset] !== Mark.Idle) return marks[offset] === Mark.Blank;
  return !isMarker(heldAt(offset)!, reference) && !(reference.blocked[offset] && heldAt(offset) === 0);
}
