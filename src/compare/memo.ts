// A memo is finished without being full. This tells the entries that it rightly leaves out from holes.

import type { UserValue } from '../input/user-table';
import { indicesOf } from '../solve/solution';
import type { Work } from '../work';
import { Mark, withMark, type Marks } from './marks';
import { each, find, select } from './offsets';
import type { Overlay } from './overlay';

const FEW = 3;

/** Marks as skipped each unfilled entry that a right recursion need not have stored. */
export function* markSkipped(overlay: Overlay, marks: Marks): Work<void> {
  const { reference, entries, heldAt, live, mapping } = overlay;
  const { table, answers, termsOf, solution } = reference;
  const isOpen = (offset: number): boolean =>
    marks[offset] === Mark.Unfilled && !!table.get(offset) && termsOf(offset) > 0;
  if (!marks.includes(Mark.Unfilled) || (live && answers.some(isOpen))) return;
  const unfilled = yield* withMark(overlay, marks, Mark.Unfilled);
  const blank = yield* commonest(unfilled, heldAt);
  const blanks = yield* select(
    unfilled,
    (offset) => heldAt(offset) === blank || heldAt(offset) === undefined,
  );

  const isExplicit = blank === undefined || isExplicitBlank(overlay, blank);
  const roots = new Set(answers);

  yield* each(blanks, (offset) => {
    // A search may stop at a dead end, or at the first "yes". Two walkers may be swapped, so half a table will do.
    const mayStop =
      isExplicit &&
      ((!table.get(offset) && (table.goal === 'count' || blank === undefined)) ||
        (solution.problem.isYesNo && !roots.has(offset)));
    const isLeftOut = heldAt(offset) === undefined && !roots.has(offset) && answers.length > 0;
    if (mayStop || isLeftOut || hasMirror(overlay, marks, offset)) marks[offset] = Mark.Skipped;
  });
  if (mapping.rolling) return;
  yield* skipBaseCases(overlay, marks, blanks, roots, isExplicit);
  const isSparse = answers.length > 0 && marks.includes(Mark.Unfilled);
  if (isSparse) yield* skipUnneeded(overlay, marks, blanks, isExplicit);
  if (live) return;

  // A table with a hole is no memo. Nor is a wrong one with zeros, unless those lie where a memo's would.
  const isDoubtful =
    !isExplicit &&
    marks.includes(Mark.Wrong) &&
    (!isSparse ||
      (yield* select(entries, (offset) => marks[offset] === Mark.Same && !!table.get(offset))).length < FEW);
  if (isDoubtful || marks.includes(Mark.Unfilled))
    yield* each(blanks, (offset) => void (heldAt(offset) !== undefined && (marks[offset] = Mark.Unfilled)));
}

/** Whether no arithmetic gives this value, so that it can only mean "not stored". */
export function isExplicitBlank({ reference, fillers }: Overlay, held: UserValue): boolean {
  return held === -1 && reference.low >= 0 && !fillers.negatives;
}

function* commonest(offsets: Int32Array, heldAt: Overlay['heldAt']): Work<UserValue | undefined> {
  const counts = new Map<UserValue | undefined, number>();
  yield* each(offsets.subarray(0, 1000), (offset) =>
    counts.set(heldAt(offset), (counts.get(heldAt(offset)) ?? 0) + 1),
  );
  // Entries that the array has no room for say nothing about its blank.
  if (counts.size > 1) counts.delete(undefined);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** Whether the entry with the last two indices exchanged is the same state with its walkers swapped, and is right. */
function hasMirror({ reference: { table } }: Overlay, marks: Marks, offset: number): boolean {
  if (table.walkers.length !== 2) return false;
  const size = table.sizes.at(-1)!;
  const [a, b] = [Math.floor(offset / size) % size, offset % size];
  const mirror = offset + (b - a) * size + (a - b);
  return marks[mirror] === Mark.Same && `${table.cellsOf(mirror).reverse()}` === `${table.cellsOf(offset)}`;
}

/** A recursion returns its base cases without storing any of them. They may be several deep, as with `if n <= 2`. */
function* skipBaseCases(
  overlay: Overlay,
  marks: Marks,
  blanks: Int32Array,
  roots: Set<number>,
  isExplicit: boolean,
): Work<void> {
  const { entries, reference } = overlay;
  const { table, readsOf, termsOf } = reference;
  const isStored = (offset: number): boolean =>
    marks[offset] === Mark.Same && (!!table.get(offset) || !overlay.fillers.has(0));
  if ((yield* find(entries, (offset) => isStored(offset) && !termsOf(offset))) !== undefined) return;
  // Zeros that nothing right is built on were rather forgotten.
  const isBuiltOn = isExplicit || (yield* find(entries, isStored)) !== undefined;
  const isEdge = (offset: number): boolean =>
    table.sizes.length === 1 ||
    indicesOf({ table, offset }).some((index, slot) => index === 0 || index === table.sizes[slot] - 1);
  const mayBeDeep = (offset: number): boolean => isExplicit || (!table.walkers.length && isEdge(offset));
  const isSettled = (offset: number): boolean => marks[offset] === Mark.Skipped || !table.get(offset);
  yield* each(blanks, (offset) => {
    const [reads, terms] = [readsOf(offset), termsOf(offset)];
    if (
      roots.has(offset)
        ? !terms && (isExplicit || entries.length === 1)
        : isBuiltOn && reads.length === terms && (!terms || mayBeDeep(offset)) && reads.every(isSettled)
    )
      marks[offset] = Mark.Skipped;
  });
}

/** A recursion fills only what the answer needs. A table that holds more was filled by loops, and must be full. */
function* skipUnneeded(overlay: Overlay, marks: Marks, blanks: Int32Array, isExplicit: boolean): Work<void> {
  const { entries, reference } = overlay;
  const { table, answers, readsOf, termsOf } = reference;
  const needed = new Uint8Array(marks.length);
  const queue = new Int32Array(marks.length);
  let [done, count] = [0, 0];
  function* need(offsets: ArrayLike<number>): Work<void> {
    const add = (offset: number): unknown =>
      needed[offset] || ((needed[offset] = 1), (queue[count++] = offset));
    yield* each(offsets, add);
    while (done < count) {
      yield* each(queue.subarray(done, (done = count)), (offset) => {
        if (marks[offset] !== Mark.Skipped) readsOf(offset).forEach(add);
      });
      yield;
    }
  }

  yield* need(answers);
  const extra = yield* select(
    entries,
    (offset) =>
      !needed[offset] &&
      (marks[offset] === Mark.Wrong || (marks[offset] === Mark.Same && !!table.get(offset))) &&
      termsOf(offset) > 0,
  );
  if (extra.length && !isExplicit) return;
  yield* need(extra);
  yield* each(blanks, (offset) => {
    if (!needed[offset]) marks[offset] = Mark.Skipped;
  });
}
