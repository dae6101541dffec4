// The user's table under one layout: what is wrong with it, and how well the layout accounts for it.

import type { Work } from '../work';
import { markHoles, spreadBlame } from './blame';
import { findCause } from './cause';
import type { IndexMapping } from './layouts';
import { Mark, markEntries, type Finding, type Marks } from './marks';
import { isInDisguise } from './other-recurrence';
import { progressOf, type Progress } from './progress';
import { excuseAsReducedLate } from './reduced-late';
import { COST, costOfSlips, tally, type Tally } from './score';
import { excuseAsUnfinished } from './unfinished';

export interface Alignment extends Finding {
  layout: IndexMapping;
  /** The higher, the more of the table this layout accounts for. */
  score: number;
  /** False if the differences say "another recurrence" rather than "a mistake". */
  fits: boolean;
}

const FLAWLESS = 1e9;

export function* lineUp(layout: IndexMapping, live: boolean): Work<Alignment> {
  const marks = yield* markEntries(layout, live);
  const progress = progressOf(layout, marks, live);
  const { stoppedEarly } = progress;
  const isDisguised = yield* isInDisguise(layout, marks);
  const found = yield* account(layout, marks, progress);
  const finding = found ?? { marks };
  const counts = yield* tally(layout, finding.marks, !!found || isDisguised, stoppedEarly);
  const { wrong, slips } = counts;
  const hasBorder = slips > 0 && hasRightBorder(layout, marks);

  const cost =
    // A mistake in an unusual layout is doubly unlikely.
    COST.rarity * layout.rarity * (wrong ? 2 : 1) +
    (isDisguised || (found && !wrong) ? COST.excuse : found ? COST.mistake : 0) +
    Math.min(costOfSlips(counts), hasBorder ? COST.generalCase + slips / 2 : Infinity) +
    (stoppedEarly ? COST.stoppedEarly : 0) +
    (lacksStart(layout, finding.marks) ? COST.noStart : 0);
  const fits =
    !wrong || (!isDisguised && !layout.short && (!!found || isMistake(layout, counts, progress, hasBorder)));
  // A whole table that is right as it stands is right, whatever has spilt into its padding.
  const isFlawless =
    !wrong &&
    !stoppedEarly &&
    !counts.loose &&
    !layout.transposed &&
    !layout.short &&
    counts.support >= 3 &&
    !finding.marks.includes(Mark.Blank);
  const score = counts.saved - cost + (isFlawless ? FLAWLESS : 0);
  return { ...finding, layout, score: layout.short && !fits ? -Infinity : score, fits };
}

function lacksStart({ reference: { order, table } }: IndexMapping, marks: Marks): boolean {
  return (marks[order[0]] === Mark.Blank || marks[order[0]] === Mark.Absent) && !!table.get(order[0]);
}

/** An account of every difference. If there is none, this settles in `marks` which doubtful entries are wrong. */
function* account(layout: IndexMapping, marks: Marks, progress: Progress): Work<Finding | undefined> {
  const mistake = yield* findCause(layout, marks, progress);
  // An innocent account comes before a mistake that leaves entries unexplained.
  if (mistake && !(progress.stoppedEarly && mistake.marks.includes(Mark.Blank))) return mistake;
  const excuse =
    marks.includes(Mark.Wrong) &&
    ((yield* excuseAsReducedLate(layout, marks)) ?? (yield* excuseAsUnfinished(layout, marks, progress)));
  if (excuse || mistake) return excuse || mistake;
  yield* markHoles(layout, marks, progress.hasAnswer);
  yield* spreadBlame(layout, marks);
  return undefined;
}

/** Whether enough of the table follows the recurrence for the rest to be called wrong. */
function isMistake(
  layout: IndexMapping,
  { slips, explained, support }: Tally,
  { answers }: Progress,
  hasBorder: boolean,
): boolean {
  if (slips === 1) return explained > 1;
  // A table that leads to the right answer needs more evidence against it.
  if (leadsToAnswer(layout, answers)) return support >= slips * (answers.length > 1 ? 4 : 1.5);
  return support >= slips || hasBorder;
}

function leadsToAnswer({ reference: { table }, heldAt }: IndexMapping, answers: number[]): boolean {
  const real = answers.filter((offset) => table.get(offset) !== null);
  const [theirs, right] = [heldAt, table.get].map((read) => real.map((offset) => Number(read(offset))));
  const joins = [Math.max, table.goal === 'min' ? Math.min : (a: number, b: number) => a + b];
  return (
    real.length > 0 &&
    joins.some((join) => theirs.reduce((a, b) => join(a, b)) === right.reduce((a, b) => join(a, b)))
  );
}

/** Whether the entries with no choice to make are all right, so that only the general case is at fault. */
function hasRightBorder({ reference: { sample, readsOf, blocked } }: IndexMapping, marks: Marks): boolean {
  const border = sample.filter((offset) => !blocked[offset] && readsOf(offset).length < 2);
  return border.length > 2 && border.every((offset) => marks[offset] === Mark.Same);
}
