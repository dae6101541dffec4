// The user's table judged under one layout.

import { valueOf } from '../input/user-table';
import type { Work } from '../work';
import { blameAnswers, blameInputs } from './blame';
import { explain, type Explanation } from './cause';
import { formulaOver } from './formula';
import { Mark, markEntries, rawReaderOf, readerOf, remark, withMark, type Marks } from './marks';
import { markSkipped } from './memo';
import { each, select } from './offsets';
import { transformOf, type ValueTransform } from './other-recurrence';
import { isOwnCell, type Overlay } from './overlay';
import { markPending } from './paused';

export interface Alignment extends Counts, Explanation {
  overlay: Overlay;
  marks: Marks;
  isWrong: boolean;
  /** The table holds the right values in another form. */
  transform?: ValueTransform;
}

/** Fillers are left out of all of these. */
interface Counts {
  /** The entries that are right. */
  same: number;
  /** The user's values that this layout has no use for, apart from two seeds of 1 in the padding. */
  strays: number;
}

export function* align(overlay: Overlay): Work<Alignment> {
  const { live, reference, heldAt } = overlay;
  const marks = yield* markEntries(overlay);
  yield* markSkipped(overlay, marks);
  if (live) yield* markPending(overlay, marks);
  else yield* remark(overlay, marks, Mark.Unfilled, Mark.Wrong);
  if (marks.includes(Mark.DontCare)) yield* blameAnswers(overlay, marks);
  if (!marks.includes(Mark.Wrong))
    return { overlay, marks, isWrong: false, slips: 0, ...(yield* count(overlay, marks)) };

  const transform = yield* transformOf(overlay, marks);
  if (transform)
    return { overlay, marks, isWrong: false, slips: 0, transform, ...(yield* count(overlay, marks)) };
  yield* blameInputs(overlay, marks);
  const follow = formulaOver(reference, readerOf(overlay, marks));
  const wrong = yield* withMark(overlay, marks, Mark.Wrong);
  const unexplained = yield* select(wrong, (offset) => follow(offset) !== valueOf(heldAt(offset)));
  return {
    overlay,
    marks,
    isWrong: true,
    ...(yield* explain(overlay, marks, unexplained)),
    ...(yield* count(overlay, marks)),
  };
}

function* count(overlay: Overlay, marks: Marks): Work<Counts> {
  const { entries, reference, heldAt, fillers } = overlay;
  const follow = formulaOver(reference, rawReaderOf(overlay));
  let [same, used, ones] = [0, 0, 0];
  yield* each(entries, (offset) => {
    const mark = marks[offset];
    const held = mark === Mark.Same ? reference.table.get(offset)! : heldAt(offset);
    if (held === undefined || fillers.has(held)) return;
    if (mark === Mark.DontCare && !isOwnCell(overlay, offset, held) && follow(offset) !== held) return;
    used++;
    if (held === 1) ones++;
    if (mark === Mark.Same) same++;
  });
  return { same, strays: fillers.others - used - Math.min(2, fillers.ones - ones) };
}
