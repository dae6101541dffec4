import type { Value } from '../basics';
import { valueOf } from '../input/user-table';
import type { Work } from '../work';
import { each } from './offsets';
import { isMarker, isOwnCell, type Overlay } from './overlay';

export enum Mark {
  /** The user's table does not stand for this entry. */
  Outside,
  Same,
  /** It differs on a blocked or unreachable entry, where a program may keep anything that it does not use. */
  DontCare,
  /** It holds nothing, or a filler. */
  Unfilled,
  /** Unfilled, as a right memo leaves it. */
  Skipped,
  /** A paused program has taken in only some of its terms. */
  Partial,
  Wrong,
}

/** The marks of a reference's entries, by offset. */
export type Marks = Uint8Array;

/** Marks each entry by its own value alone. */
export function* markEntries(overlay: Overlay): Work<Marks> {
  const marks = new Uint8Array(overlay.reference.table.length);
  yield* each(overlay.entries, (offset) => (marks[offset] = markOf(overlay, offset)));
  return marks;
}

export function markOf(overlay: Overlay, offset: number): Mark {
  const { table, blocked } = overlay.reference;
  const held = overlay.heldAt(offset);
  const right = table.get(offset);
  if (held === right) return Mark.Same;
  if (right === null || blocked[offset]) return Mark.DontCare;
  if (held === undefined || overlay.fillers.has(held)) return Mark.Unfilled;
  return overlay.live && (held === 0 || isOwnCell(overlay, offset, held)) ? Mark.Unfilled : Mark.Wrong;
}

const STRETCH = 2 ** 18;

/** The entries with this mark, in the order of filling. */
export function* withMark({ entries }: Overlay, marks: Marks, mark: Mark): Work<Int32Array> {
  const found = new Int32Array(marks.includes(mark) ? entries.length : 0);
  let count = 0;
  function scan(from: number, to: number): void {
    for (let at = from; at < to; at++) if (marks[entries[at]] === mark) found[count++] = entries[at];
  }
  for (let from = 0; from < found.length; from += STRETCH) {
    scan(from, Math.min(found.length, from + STRETCH));
    yield;
  }
  return found.subarray(0, count);
}

export function* remark(overlay: Overlay, marks: Marks, from: Mark, to: Mark): Work<void> {
  yield* each(yield* withMark(overlay, marks, from), (offset) => (marks[offset] = to));
}

/** Reads the user's value where an entry is wrong, and the right one elsewhere. */
export function readerOf({ reference: { table }, heldAt }: Overlay, marks: Marks): (offset: number) => Value {
  return (offset) => (marks[offset] === Mark.Wrong ? valueOf(heldAt(offset)) : table.get(offset));
}

/** Reads whatever the user's table holds, markers and fillers too. */
export function rawReaderOf({ reference: { table }, heldAt }: Overlay): (offset: number) => Value {
  return (offset) => valueOf(heldAt(offset) ?? table.get(offset));
}

/** Whether a blocked or unreachable entry holds what could pass for a real value. */
export function isLoose(overlay: Overlay, offset: number): boolean {
  const held = overlay.heldAt(offset);
  return held !== undefined && !isMarker(overlay, offset, held);
}
