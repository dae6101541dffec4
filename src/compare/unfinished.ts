// Ways in which entries differ from the right ones only because the program has not finished with them.

import { t } from '@vscode/l10n';
import type { Work } from '../work';
import { isMarker, isOwnCell } from './fillers';
import type { IndexMapping } from './layouts';
import { formulaOver, readerOf } from './formula';
import { Mark, type Finding, type Marks } from './marks';
import { each, select } from './offsets';
import type { Progress } from './progress';
import { textOf } from '../input/user-table';

/** The marks with every wrong entry taken for unfilled, if there is a reason to. */
export function* excuseAsUnfinished(
  layout: IndexMapping,
  marks: Marks,
  progress: Progress,
): Work<Finding | undefined> {
  const { live, hasAnswer, stoppedEarly } = progress;
  const { order, table, readsOf } = layout.reference;
  const wrong = yield* select(order, (offset) => marks[offset] === Mark.Wrong);
  const excuse = (note: string): Finding => ({
    marks: marks.map((mark) => (mark === Mark.Wrong ? Mark.Blank : mark)),
    note,
  });

  const lastRight = order.findLastIndex(
    (offset) =>
      marks[offset] === Mark.Same &&
      layout.heldAt(offset)! > 1 &&
      !isOwnCell(layout.heldAt(offset)!, offset, layout.reference) &&
      readsOf(offset).length > 1,
  );
  // How many places the fill has gone on since the first wrong entry.
  const since = lastRight - order.indexOf(wrong[0]);
  const mayGoOn = live || stoppedEarly || (!hasAnswer && marks.includes(Mark.Blank));
  const builtOn = mayGoOn ? yield* readByRightEntries(layout, marks) : undefined;
  const isLeftBehind = builtOn?.[wrong[0]] && since > table.strides[0];
  if (builtOn && !isLeftBehind && (yield* arePartial(layout, marks, wrong, builtOn))) {
    return excuse(t('Entries that have only some of their terms so far count as not filled.'));
  }
  if (!hasAnswer && lastRight >= 0 && since < 0 && (yield* areLeftovers(layout, marks, wrong))) {
    return excuse(t('The rest seems to hold whatever was in memory.'));
  }
  if (!live || !stoppedEarly || wrong.length > 1 || since > 0 || builtOn![wrong[0]]) return undefined;
  const [theirs, right] = [layout.heldAt(wrong[0]), table.get(wrong[0])].map(textOf);
  return excuse(
    t(
      'The newest entry holds {0}, where {1} is right, but your program may not have finished with it.',
      theirs,
      right,
    ),
  );
}

function* readByRightEntries({ reference, heldAt }: IndexMapping, marks: Marks): Work<Uint8Array> {
  const isRead = new Uint8Array(marks.length);
  yield* each(reference.order, (offset) => {
    // An entry that holds 0 or 1 may be right before it is filled.
    if (marks[offset] !== Mark.Same || heldAt(offset) === 0 || heldAt(offset) === 1) return;
    for (const read of reference.readsOf(offset)) isRead[read] = 1;
  });
  return isRead;
}

const MAX_TERMS = 9;

/** Each entry has taken in only some of its terms, as when a program pushes values forward or adds them one by one. */
function* arePartial(
  { reference, heldAt }: IndexMapping,
  marks: Marks,
  wrong: Int32Array,
  builtOn: Uint8Array,
): Work<boolean> {
  const { order, table, readsOf } = reference;
  const direction = Math.sign(order[order.length - 1] - order[0]);
  let taken: number[] = [];
  const partly = formulaOver(reference, (offset) => (taken.includes(offset) ? table.get(offset) : null));
  const isPartial = (offset: number): boolean => {
    const terms = readsOf(offset)
      .filter((read) => marks[read] === Mark.Same)
      .sort((a, b) => direction * (a - b))
      .slice(0, MAX_TERMS);
    for (let subset = 0; subset < 2 ** terms.length; subset++) {
      // An entry that others have gone past can lack only the terms that are pushed last.
      if (builtOn[offset] && subset & (subset + 1)) continue;
      taken = terms.filter((_, at) => subset & (1 << at));
      if (partly(offset) === heldAt(offset)) return true;
    }
    return false;
  };
  for (const offset of wrong) {
    if (!isPartial(offset)) return false;
    yield;
  }
  return true;
}

/** The wrong entries hold wild values that the recurrence does not connect. */
function* areLeftovers(layout: IndexMapping, marks: Marks, wrong: Int32Array): Work<boolean> {
  const { reference, heldAt } = layout;
  const wild = yield* select(wrong, (offset) => isMarker(heldAt(offset)!, reference));
  if (wild.every((offset) => heldAt(offset) === heldAt(wild[0]))) return false;
  const follow = formulaOver(
    reference,
    readerOf(layout, (offset) => marks[offset] === Mark.Wrong),
  );
  return (yield* select(wrong, (offset) => follow(offset) === heldAt(offset))).length < wrong.length / 10;
}
