import { t } from '@vscode/l10n';
import type { Work } from '../work';
import { isMarker } from './fillers';
import type { IndexMapping } from './layouts';
import { formulaOver, readerOf } from './formula';
import { isDoubtful, Mark, type Finding, type Marks } from './marks';
import { each, select } from './offsets';
import { misreadingsOf } from './misreadings';
import { mistakesFor, type Mistake } from './mistakes';
import type { Progress } from './progress';
import type { Reference } from './reference';
import { modulusOf } from './rewrites';
import { valueOf, type UserValue, type UserTable } from '../input/user-table';

const misreadings = new WeakMap<Reference, Mistake[]>();

/** A known mistake that gives every number of the user's table. */
export function* findCause(
  layout: IndexMapping,
  marks: Marks,
  progress: Progress,
): Work<Finding | undefined> {
  const { reference } = layout;
  if (![Mark.Wrong, Mark.Blank, Mark.Idle].some((mark) => marks.includes(mark))) return undefined;
  if (!misreadings.has(reference)) misreadings.set(reference, yield* misreadingsOf(reference));
  // Values that look like fillers may be left unexplained, but the mistake that leaves the fewest is named.
  let best: (Finding & { left: number }) | undefined;
  for (const mistake of mistakesFor(layout, marks, misreadings.get(reference)!)) {
    const replayed = yield* replay(mistake, layout, marks, progress);
    if (!replayed) continue;
    const left = (yield* select(reference.order, (offset) => isDoubtful(layout, replayed, offset))).length;
    if (!best || left < best.left) best = { cause: mistake.cause, marks: replayed, left };
    if (!left) break;
  }
  if (best) return best;
  return marks.includes(Mark.Wrong) && hasOneRow(layout.user)
    ? {
        cause: t('Every row is the same list, as with [[0] * n] * m or fill([]).'),
        marks: marks.map((mark) => (mark === Mark.Blank ? Mark.Wrong : mark)),
      }
    : undefined;
}

/** Fills the table as a program with this mistake would, and gives the marks if that is the user's table. */
function* replay(
  mistake: Mistake,
  layout: IndexMapping,
  before: Marks,
  { hasAnswer, live, stoppedEarly }: Progress,
): Work<Marks | undefined> {
  const { reference, heldAt } = layout;
  const { order, blocked, table, readsOf } = reference;
  const marks = before.slice();
  const used = new Uint8Array(before.length);
  const isUsed = (offset: number): boolean => used[offset] === 1 || before[offset] === Mark.Wrong;
  const rightly = formulaOver(reference, readerOf(layout, isUsed));
  const read = readerOf(layout, (offset) => isUsed(offset) || (mistake.readsMarkers && blocked[offset]));
  const wrongly = formulaOver(reference, read, mistake.body, mistake.solution);
  const modulus = modulusOf(table.rule.body);
  const last = order[order.length - 1];
  const makes = (offset: number, held: UserValue): boolean => {
    const value = mistake.within?.(offset) === false ? rightly(offset) : wrongly(offset);
    if (value === undefined || value === null) return value === valueOf(held);
    // A program that has no modulus in its loop may still put the remainder in its last entry.
    const divisor = offset === last && modulus && !mistake.solution ? BigInt(modulus) : undefined;
    if (mistake.rounds && Number(value) > 2 ** 53) {
      // A double prints with as few as six digits.
      return Math.abs(Number(held) / Number(value) - 1) < 2e-5 || (!!divisor && held < divisor);
    }
    if (!mistake.bits && !divisor) return valueOf(held) === value;
    const kept = [BigInt.asIntN, BigInt.asUintN].map((wrap) =>
      mistake.bits ? wrap(mistake.bits, BigInt(value)) : BigInt(value),
    );
    return kept.some((each) => `${each}` === `${held}` || (!!divisor && `${each % divisor}` === `${held}`));
  };
  // Entries that read the same neighbours come from the same line of a program.
  const lineOf = (offset: number): string =>
    readsOf(offset)
      .map((other) => other - offset)
      .join();

  // An unreachable state is no proof in a table that may be the start of a fill from the other end.
  const isWhole = !stoppedEarly && before.includes(Mark.Same);
  const lines = new Set<string>();
  let slips = 0;
  let isProven = false;
  const fits = yield* each(order, (offset) => {
    const mark = marks[offset];
    if (mark === Mark.Absent || mark === Mark.Same) return;
    const held = heldAt(offset)!;
    if (valueOf(held) !== rightly(offset)) {
      if (!makes(offset, held))
        return mark === Mark.Blank || (mark === Mark.Idle && !(mistake.solution && wrongly(offset)));
      if (!mistake.needsChoice || readsOf(offset).length > 1) slips++;
      if (!mistake.everywhere) lines.add(lineOf(offset));
    }
    used[offset] = 1;
    if (mark === Mark.Idle && isMarker(held, reference)) return;
    isProven ||= mark === Mark.Wrong || (mark === Mark.Idle && isWhole && !blocked[offset] && held > 0);
    marks[offset] = Mark.Wrong;
  });
  if (!fits || slips < (mistake.needsTwo ? 2 : 1)) return undefined;
  // Values that could all be fillers prove a mistake only if it leaves none of them unexplained.
  const isFilledWall = (offset: number): boolean => blocked[offset] === 1 && marks[offset] === Mark.Wrong;
  isProven ||= !hasAnswer && !marks.includes(Mark.Blank) && (!live || order.some(isFilledWall));
  if (!isProven) return undefined;

  const isConsistent = yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Same && marks[offset] !== Mark.Wrong) return;
    if (table.get(offset) === null || makes(offset, heldAt(offset)!)) return;
    return mistake.everywhere ? !mistake.solution && !readsOf(offset).length : !lines.has(lineOf(offset));
  });
  return isConsistent ? marks : undefined;
}

function hasOneRow({ sizes, get, keyed }: UserTable): boolean {
  if (keyed || sizes.length !== 2 || sizes[0] < 2) return false;
  const first = Array.from({ length: sizes[1] }, (_, col) => get([0, col]));
  for (let row = 1; row < sizes[0]; row++)
    if (first.some((held, col) => held !== get([row, col]))) return false;
  return new Set(first).size > 1;
}
