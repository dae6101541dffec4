// The simplest account of a table's wrong entries.

import { t } from '@vscode/l10n';
import type { Value } from '../basics';
import { valueOf, type UserTable, type UserValue } from '../input/user-table';
import type { Work } from '../work';
import { formulaOver } from './formula';
import { Mark, rawReaderOf, readerOf, withMark, type Marks } from './marks';
import { misreadingsOf } from './misreadings';
import { mistakesFor, type Mistake } from './mistakes';
import { each, select } from './offsets';
import { isOwnCell, type Overlay } from './overlay';
import { modulusOf } from './rewrites';
import { slipsOf } from './slips';

export interface Explanation {
  /** How many separate things must have gone wrong. A wrong entry that follows from another is none of them. */
  slips: number;
  /** The same, before any change to the recurrence is tried. */
  unexplained?: number;
  /** One small change to the recurrence accounts for most of the wrong entries. */
  hasMistake?: boolean;
  cause?: string;
}

/** Programs have one statement for the base cases, one for the border, and one for entries that have a choice. */
const STATEMENTS = [0, 1, 2];

/** `unexplained` are the wrong entries that the right recurrence does not give from the user's own values. */
export function* explain(overlay: Overlay, marks: Marks, unexplained: Int32Array): Work<Explanation> {
  const { reference, heldAt, fillers, user } = overlay;
  const statementOf = (offset: number): number => Math.min(2, reference.termsOf(offset));
  const isHole = (offset: number): boolean => {
    const held = heldAt(offset);
    return held === undefined || fillers.has(held) || isOwnCell(overlay, offset, held);
  };
  const made = yield* select(unexplained, (offset) => !isHole(offset));
  const groups: Int32Array[] = [];
  for (const statement of STATEMENTS)
    groups.push(yield* select(unexplained, (offset) => statementOf(offset) === statement));
  const isBaseAlone = groups[0].length === unexplained.length;
  // One statement writes all the base cases, and one bound of a loop leaves any number of other holes.
  const holes = Number(groups[0].some(isHole)) + Number(groups[1].some(isHole) || groups[2].some(isHole));
  const apart = isBaseAlone ? 1 : made.length + holes;
  let slips = apart;
  let hasMistake = false;

  const fitting: Mistake[] = [];
  const known = [...mistakesFor(overlay, marks, unexplained), ...(yield* misreadingsOf(reference))];
  for (const mistake of [...known, ...slipsOf(reference.table)]) {
    if (slips === 1 && !mistake.cause) break;
    if (fitting.some(({ family }) => family && family === mistake.family)) continue;
    if ((isBaseAlone && !mistake.inBaseCase) || unexplained.length < (mistake.least ?? 1)) continue;
    const left = yield* leftBy(mistake, overlay, marks, groups, statementOf);
    if (!left) fitting.push(mistake);
    hasMistake ||= unexplained.length - left > Math.max(1, left) || (!left && !!mistake.cause);
    slips = Math.min(slips, 1 + left);
  }

  const explanation = { slips, unexplained: apart, hasMistake };
  if (!fillers.others) return explanation;
  const causes = new Set(fitting.flatMap(({ cause }) => cause ?? []));
  if (causes.size) return causes.size === 1 ? { ...explanation, cause: [...causes][0] } : explanation;
  if (hasOneRow(user))
    return {
      slips: 1,
      hasMistake: true,
      cause: t('Every row is the same list, as with [[0] * n] * m or fill([]).'),
    };
  const isBaseWrong =
    isBaseAlone &&
    !unexplained.some((offset) => reference.blocked[offset]) &&
    (yield* withMark(overlay, marks, Mark.Wrong)).length > unexplained.length;
  return isBaseWrong
    ? { ...explanation, cause: t('The base case is wrong. The other differences follow from it.') }
    : explanation;
}

/** How many entries stay unexplained. A mistake explains a statement's entries only if it gives every one of them. */
function* leftBy(
  mistake: Mistake,
  overlay: Overlay,
  marks: Marks,
  groups: Int32Array[],
  statementOf: (offset: number) => number,
): Work<number> {
  const gives = replayOf(mistake, overlay, marks);
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const explained = new Set<number>();
  for (const statement of STATEMENTS)
    if (groups[statement].length && (yield* each(groups[statement], gives))) explained.add(statement);
  if (!explained.size) return total;

  const isWhole = yield* each(overlay.entries, (offset) => {
    if ((marks[offset] !== Mark.Same && marks[offset] !== Mark.Wrong) || gives(offset)) return;
    const statement = statementOf(offset);
    explained.delete(statement);
    return explained.size > 0 && !(mistake.everywhere && (statement > 0 || mistake.solution));
  });
  return isWhole
    ? groups.reduce((sum, { length }, statement) => sum + (explained.has(statement) ? 0 : length), 0)
    : total;
}

/** Whether a program with this mistake gives an entry's value from the user's other values. */
function replayOf(mistake: Mistake, overlay: Overlay, marks: Marks): (offset: number) => boolean {
  const { reference, heldAt, entries } = overlay;
  const { body, solution, bits, rounds } = mistake;
  const read = mistake.readsMarkers ? rawReaderOf(overlay) : readerOf(overlay, marks);
  const wrongly = formulaOver(reference, read, body, solution);
  const rightly = mistake.within && formulaOver(reference, read);
  const modulus = solution ? undefined : modulusOf(reference.table.rule.body);

  const isKeptAs = (value: NonNullable<Value>, held: UserValue, divisor?: number): boolean => {
    // A double prints with as few as six digits.
    if (rounds && value > 2 ** 53)
      return Math.abs(Number(held) / Number(value) - 1) < 2e-5 || held < (divisor ?? 0);
    if (!bits && !divisor) return valueOf(held) === value;
    const kept = [BigInt.asIntN, BigInt.asUintN].map((wrap) =>
      bits ? wrap(bits, BigInt(value)) : BigInt(value),
    );
    return kept.some(
      (each) => `${each}` === `${held}` || (!!divisor && `${each % BigInt(divisor)}` === `${held}`),
    );
  };
  return (offset) => {
    const held = heldAt(offset);
    const value = (mistake.within?.(offset) === false ? rightly! : wrongly)(offset);
    if (held === undefined || value === undefined) return false;
    if (value === null) return overlay.fillers.has(held) && held !== 0;
    // A program that has no modulus in its loop may still put the remainder in its last entry.
    return isKeptAs(value, held, offset === entries[entries.length - 1] ? modulus : undefined);
  };
}

function hasOneRow({ sizes, get, keyed }: UserTable): boolean {
  if (keyed || sizes.length !== 2 || sizes[0] < 2) return false;
  const first = Array.from({ length: Math.min(sizes[1], 100) }, (_, col) => get([0, col]));
  for (let row = 1; row < Math.min(sizes[0], 100); row++)
    if (first.some((held, col) => held !== get([row, col]))) return false;
  return new Set(first).size > 2;
}
