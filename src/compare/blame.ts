// With no known mistake to go by: which of the doubtful entries are wrong too?

import type { Work } from '../work';
import { isMarker, isOwnCell } from './fillers';
import type { IndexMapping } from './layouts';
import { formulaOver, readerOf } from './formula';
import { isDoubtful, Mark, type Marks } from './marks';
import { each, select } from './offsets';
import { valueOf } from '../input/user-table';

/** Marks as wrong the blank entries that a right one cannot have been made without. */
export function* markHoles(
  { reference, heldAt }: IndexMapping,
  marks: Marks,
  hasAnswer: boolean,
): Work<void> {
  const { order, readsOf, table } = reference;
  const blanks = yield* select(order, (offset) => marks[offset] === Mark.Blank);
  // A table that is filled in place skips nothing.
  if (
    hasAnswer &&
    blanks.length === 1 &&
    heldAt(blanks[0]) !== 0 &&
    heldAt(blanks[0]) !== -1 &&
    isOwnCell(heldAt(blanks[0])!, blanks[0], reference)
  )
    marks[blanks[0]] = Mark.Wrong;
  // Programs with two walkers often fill one half of the table, and mirror it as they read.
  if (!blanks.length || (table.walkers.length > 1 && blanks.length > 1)) return;
  let hole = -1;
  const without = formulaOver(reference, (offset) => (offset === hole ? null : table.get(offset)));
  yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Same) return;
    for (hole of readsOf(offset)) {
      if (marks[hole] !== Mark.Blank || !table.get(hole)) continue;
      // The reader may be unfilled too, and right by chance.
      if (heldAt(hole) === heldAt(offset) || isOwnCell(heldAt(offset)!, offset, reference)) continue;
      // A memo need not keep its base cases.
      const inputs = readsOf(hole);
      const isInside =
        inputs.length && inputs.every((input) => marks[input] === Mark.Same || marks[input] === Mark.Idle);
      if (isInside && without(offset) !== table.get(offset)) marks[hole] = Mark.Wrong;
    }
  });
}

/** Marks as wrong the blank and idle entries that fed a wrong one, or that follow from one. */
export function* spreadBlame(layout: IndexMapping, marks: Marks): Work<void> {
  const { reference, heldAt } = layout;
  const { order, readsOf, table } = reference;
  const inDoubt = (offset: number): boolean => isDoubtful(layout, marks, offset);
  const strictly = formulaOver(
    reference,
    readerOf(layout, (offset) => marks[offset] === Mark.Wrong),
  );
  const loosely = formulaOver(
    reference,
    readerOf(layout, (offset) => marks[offset] === Mark.Wrong || inDoubt(offset)),
  );

  yield* each(order, (_, at) => {
    const offset = order[order.length - 1 - at];
    if (marks[offset] !== Mark.Wrong) return;
    const value = valueOf(heldAt(offset)!);
    const wasFed = loosely(offset) === value && strictly(offset) !== value;
    for (const read of readsOf(offset).filter(inDoubt)) {
      // What an entry reads has been filled, base cases apart, so a plausible number there is no filler.
      const wasFilled =
        marks[read] === Mark.Blank &&
        table.walkers.length === 1 &&
        !isMarker(heldAt(read)!, reference) &&
        readsOf(read).length > 0;
      if (wasFed || wasFilled) marks[read] = Mark.Wrong;
    }
  });
  yield* each(order, (offset) => {
    if (inDoubt(offset) && strictly(offset) === valueOf(heldAt(offset)!)) marks[offset] = Mark.Wrong;
  });
}
