// Entries that would be harmless by themselves are wrong once the program builds on them.

import { valueOf } from '../input/user-table';
import type { Work } from '../work';
import { formulaOver } from './formula';
import { isLoose, Mark, rawReaderOf, readerOf, type Marks } from './marks';
import { each } from './offsets';
import { isOwnCell, type Overlay } from './overlay';

/** Marks as wrong each blocked or unreachable entry that the answer is read from, if its value would change the answer. */
export function* blameAnswers(overlay: Overlay, marks: Marks): Work<void> {
  const { reference, heldAt, fillers, live } = overlay;
  const { table, answers, readsOf } = reference;
  const sign = table.goal === 'min' ? -1 : 1;
  let best = -Infinity;
  yield* each(answers, (offset) => {
    if (table.goal !== 'count') best = Math.max(best, sign * Number(table.get(offset) ?? -sign * Infinity));
  });
  const follow = formulaOver(reference, (offset) =>
    marks[offset] === Mark.DontCare && !isLoose(overlay, offset) ? null : valueOf(heldAt(offset)),
  );
  yield* each(answers, (offset) => {
    const held = marks[offset] === Mark.DontCare ? heldAt(offset) : undefined;
    if (held === undefined || held === 0 || fillers.has(held) || sign * Number(held) <= best) return;
    if (live && (held === 1 || isOwnCell(overlay, offset, held))) return;
    if (isLoose(overlay, offset) || (readsOf(offset).length && follow(offset) === held))
      marks[offset] = Mark.Wrong;
  });
}

/** Marks as wrong the entries that a wrong one was made from, and the others of their kind. */
export function* blameInputs(overlay: Overlay, marks: Marks): Work<void> {
  const { reference, entries, heldAt } = overlay;
  const kinds = [Mark.DontCare, Mark.Skipped, Mark.Unfilled];
  if (!kinds.some((kind) => marks.includes(kind))) return;
  const isSuspect = (offset: number): boolean =>
    marks[offset] === Mark.DontCare
      ? isLoose(overlay, offset)
      : kinds.includes(marks[offset]) && heldAt(offset) !== undefined;
  const read = readerOf(overlay, marks);
  const without = formulaOver(reference, read);
  const raw = rawReaderOf(overlay);
  const withSuspects = formulaOver(reference, (offset) => (isSuspect(offset) ? raw(offset) : read(offset)));

  const used = new Set<Mark>();
  yield* each(entries, (_, at) => {
    const offset = entries[entries.length - 1 - at];
    if (marks[offset] !== Mark.Wrong) return;
    const value = valueOf(heldAt(offset));
    if (withSuspects(offset) !== value || without(offset) === value) return;
    for (const input of reference.readsOf(offset).filter(isSuspect)) {
      used.add(marks[input]);
      marks[input] = Mark.Wrong;
    }
  });
  // A paused program may still fill its other entries.
  used.delete(Mark.Unfilled);
  if (overlay.live) used.delete(Mark.Skipped);
  if (used.size)
    yield* each(entries, (offset) => {
      // Entries that no formula makes, such as the lower half of an interval table, are no part of it.
      const isState =
        reference.blocked[offset] || reference.table.get(offset) !== null || reference.termsOf(offset) > 0;
      if (used.has(marks[offset]) && isSuspect(offset) && isState) marks[offset] = Mark.Wrong;
    });
}
