// Ways in which entries differ from the right ones in a program that has nothing wrong with it.

import { t } from '@vscode/l10n';
import type { Work } from '../work';
import { isMarker } from './fillers';
import type { Layout } from './layouts';
import { each, formulaOver, Mark, readerOf, type Finding, type Marks } from './marks';
import type { Progress } from './progress';
import { boundOf, modulusOf, withBound } from './rewrites';
import { textOf, valueOf } from './user-table';

/** The marks with no entry wrong, if there is a reason for every difference. */
export function* findExcuse(layout: Layout, marks: Marks, progress: Progress): Work<Finding | undefined> {
  const { live, hasAnswer, stoppedEarly } = progress;
  const { order } = layout.reference;
  const wrong = order.filter((offset) => marks[offset] === Mark.Wrong);
  if (!wrong.length) return undefined;
  const late = yield* reducedLate(layout, marks);
  if (late) return late;
  const unfilled = marks.map((mark) => (mark === Mark.Wrong ? Mark.Blank : mark));
  const mayGoOn = live || stoppedEarly || (!hasAnswer && marks.includes(Mark.Blank));
  if (mayGoOn && (yield* arePartial(layout, marks, wrong))) return { marks: unfilled };
  if (!hasAnswer && (yield* areLeftovers(layout, marks, wrong))) return { marks: unfilled };
  if (!live || !stoppedEarly || wrong.length > 1 || !(yield* isNewest(layout, marks, wrong[0])))
    return undefined;
  const note = t(
    'The newest entry holds {0}, where {1} is right, but your program may not have finished with it.',
    textOf(layout.heldAt(wrong[0])),
    textOf(layout.reference.table.get(wrong[0])),
  );
  return { marks: unfilled, note };
}

/** The program applies the modulus or the bound when it reads an entry, not when it writes one. */
function* reducedLate({ reference, heldAt }: Layout, before: Marks): Work<Finding | undefined> {
  const { table, order } = reference;
  const { body } = table.rule;
  const modulus = modulusOf(body);
  if (!(modulus || boundOf(body))) return undefined;
  const unbounded = formulaOver(reference, table.get, withBound(body, null));
  const marks = before.slice();
  const fits = yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Wrong && marks[offset] !== Mark.Blank) return;
    const value = valueOf(heldAt(offset)!);
    const isRight = modulus
      ? value !== null && value > 0 && Number(BigInt(value) % BigInt(modulus)) === table.get(offset)
      : value === unbounded(offset);
    if (isRight) marks[offset] = Mark.Same;
    return marks[offset] !== Mark.Wrong;
  });
  const note = modulus
    ? t('Some entries still need the remainder taken, and so may your answer.')
    : t('Some entries still need the bound applied, and so may your answer.');
  return fits ? { marks, note } : undefined;
}

const MAX_TERMS = 9;

/** Each entry has taken in only some of its terms so far, as when a program pushes values forward. */
function* arePartial({ reference, heldAt }: Layout, marks: Marks, wrong: number[]): Work<boolean> {
  let taken: number[] = [];
  const partly = formulaOver(reference, (offset) =>
    taken.includes(offset) ? reference.table.get(offset) : null,
  );
  const isPartial = (offset: number): boolean => {
    const terms = reference
      .readsOf(offset)
      .filter((read) => marks[read] === Mark.Same)
      .slice(0, MAX_TERMS);
    for (let subset = 1; subset < 2 ** terms.length; subset++) {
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

/** The entries hold whatever was in memory: wild values that the recurrence does not connect. */
function* areLeftovers(layout: Layout, marks: Marks, wrong: number[]): Work<boolean> {
  const { reference, heldAt } = layout;
  const wild = new Set(wrong.map(heldAt).filter((held) => isMarker(held!, reference)));
  const lastRight = reference.order.findLastIndex(
    (offset) =>
      marks[offset] === Mark.Same && reference.readsOf(offset).length > 1 && Number(heldAt(offset)) > 1,
  );
  if (wild.size < 2 || lastRight < 0 || lastRight > reference.order.indexOf(wrong[0])) return false;
  const follow = formulaOver(
    reference,
    readerOf(layout, (offset) => marks[offset] === Mark.Wrong),
  );
  let connected = 0;
  yield* each(wrong, (offset) => void (follow(offset) === heldAt(offset) && connected++));
  return connected < wrong.length / 10;
}

function isNewest({ reference }: Layout, marks: Marks, entry: number): Work<boolean> {
  const later = reference.order.slice(reference.order.indexOf(entry));
  return each(
    later,
    (offset) =>
      marks[offset] !== Mark.Same ||
      !reference.table.get(offset) ||
      !reference.readsOf(offset).includes(entry),
  );
}
