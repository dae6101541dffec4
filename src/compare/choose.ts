// Which layout the user meant, and whether their table is this recurrence at all.

import { valueOf } from '../input/user-table';
import type { Work } from '../work';
import { align, type Alignment } from './alignment';
import { formulaOver } from './formula';
import { Mark, markOf, rawReaderOf } from './marks';
import { each } from './offsets';
import { isMarker, isOwnCell, sampleOf, type Overlay } from './overlay';

/**
 * The order of preference:
 * 1. a layout under which the table is right;
 * 2. the fewest surprises, which are slips and values left over. Another of the problem's recurrences must have
 *    fewer than its own, and a layout with one unusual thing half as many as a plain one;
 * 3. no mistake rather than one, and one with a known cause rather than any other;
 * 4. more entries right.
 */
export function byPreference(a: Alignment, b: Alignment): number {
  const surprises = ({ slips, strays, overlay: { mapping, reference } }: Alignment): number =>
    (1 + slips + strays) * (1 + mapping.rarity - reference.traits.length) + reference.traits.length;
  return (
    Number(isRight(b)) - Number(isRight(a)) ||
    surprises(a) - surprises(b) ||
    Number(a.isWrong) - Number(b.isWrong) ||
    Number(!a.cause) - Number(!b.cause) ||
    b.same - a.same
  );
}

/** A few entries agree by chance, so an unusual layout needs more of them than it has quirks and values left over. */
export function isRight({ isWrong, transform, same, strays, marks, overlay }: Alignment): boolean {
  const { clipped, rarity } = overlay.mapping;
  if (isWrong || transform || (overlay.reference.table.walkers.length > 1 && strays > same)) return false;
  if (strays && (clipped || marks.includes(Mark.Unfilled) || marks.includes(Mark.Skipped))) return false;
  if (!strays && (rarity < 2 || marks.includes(Mark.Unfilled))) return true;
  return same > (rarity && rarity + 2 * Math.min(strays, 1) + strays);
}

/** How many layouts get a full look: the best on a sample, and the plainest. A large table allows fewer. */
const LOOKS = { best: 8, plainest: 4, entries: 60_000 };

/**
 * Aligns the overlays that deserve it, besides those that are `done`.
 * `sorted` holds them all, the most promising first.
 */
export function* alignBest(
  overlays: Overlay[],
  { firstOnly = false, done = [] }: { firstOnly?: boolean; done?: Alignment[] },
): Work<{ alignments: Alignment[]; sorted: Overlay[] }> {
  for (const overlay of overlays) if (!glances.has(overlay)) glances.set(overlay, yield* glance(overlay));
  const promise = (overlay: Overlay): number => glances.get(overlay)!.fitting - overlay.mapping.rarity;
  const sorted = overlays.toSorted((a, b) => promise(b) - promise(a));
  const clean = sorted.filter((overlay) => !glances.get(overlay)!.differing).slice(0, LOOKS.best);
  const plainest = sorted.toSorted((a, b) => a.mapping.rarity - b.mapping.rarity).slice(0, LOOKS.plainest);

  const alignments = [...done];
  for (const overlay of firstOnly
    ? sorted.slice(0, 1)
    : [...sorted.slice(0, LOOKS.best), ...clean, ...plainest]) {
    if (alignments.some((each) => each.overlay === overlay)) continue;
    const isClose = promise(overlay) >= promise(sorted[0]) - 2 && alignments.length < LOOKS.plainest;
    const isOpen = !alignments.some(({ slips, strays }) => slips + strays <= 1);
    if (
      alignments.length * overlay.entries.length > LOOKS.entries &&
      !(isOpen && (isClose || !overlay.mapping.rarity))
    )
      continue;
    alignments.push(yield* align(overlay));
    if (isBeyondDoubt(alignments.at(-1)!)) break;
  }
  return { alignments, sorted };
}

/** So many right entries leave no other reading, whatever the one slip is. */
const OVERWHELMING = 10_000;

/** Whether no other layout could do better. */
export function isBeyondDoubt(alignment: Alignment): boolean {
  const { strays, marks, same, slips } = alignment;
  if (same > OVERWHELMING && !strays && slips <= 1) return true;
  return (
    isRight(alignment) &&
    !strays &&
    ![Mark.Unfilled, Mark.Skipped, Mark.Partial].some((mark) => marks.includes(mark))
  );
}

interface Glance {
  differing: number;
  /** A real value counts once for having a place, again if it follows from its neighbours, and again if it is right. */
  fitting: number;
}

const glances = new WeakMap<Overlay, Glance>();

function* glance(overlay: Overlay): Work<Glance> {
  const { reference, heldAt, fillers } = overlay;
  const raw = rawReaderOf(overlay);
  const follow = formulaOver(reference, (offset) => {
    const held = heldAt(offset);
    return held === undefined || isMarker(overlay, offset, held) ? reference.table.get(offset) : raw(offset);
  });
  const counts = { differing: 0, fitting: 0 };
  yield* each(sampleOf(overlay), (offset) => {
    const held = heldAt(offset);
    if (held === undefined || fillers.has(held)) return;
    const mark = markOf(overlay, offset);
    if (mark === Mark.Wrong) counts.differing++;
    if (mark === Mark.Same || mark === Mark.Unfilled) counts.fitting += 3;
    else counts.fitting += Number(mark === Mark.Wrong) + Number(follow(offset) === valueOf(held));
  });
  return counts;
}

/** Whether the table is this recurrence with a mistake in it, rather than another recurrence. */
export function* isRelated(alignment: Alignment): Work<boolean> {
  const { overlay, marks, slips, strays, same, hasMistake, unexplained = 0 } = alignment;
  const { entries, reference, heldAt, fillers, mapping } = overlay;
  let [values, holes, border, wrongBorder] = [0, 0, 0, 0];
  yield* each(sampleOf(overlay), (offset) => {
    const held = heldAt(offset);
    if (held === undefined || marks[offset] === Mark.DontCare) return;
    if (fillers.has(held)) return void (holes += Number(marks[offset] === Mark.Wrong && held !== -1));
    if (!isOwnCell(overlay, offset, held) || marks[offset] === Mark.Same) values++;
    if (reference.termsOf(offset) > 1) return;
    if (marks[offset] === Mark.Same) border++;
    else wrongBorder++;
  });
  [values, holes] = [values, holes].map((count) => (count * entries.length) / sampleOf(overlay).length);
  if (!alignment.isWrong) return !strays || same > 0;
  // Two rows that differ may as well be the top of a printout that was cut short.
  if (mapping.rolling) return mapping.rolling.rows === 1 && same > 0 && !leadsToAnswer(overlay);
  // A layout that leaves half of a grid's values over is not the user's.
  if (reference.table.walkers.length && strays > 2 && strays >= values) return false;
  if ((hasMistake && (same > slips || slips === 1)) || !fillers.others) return true;
  if (leadsToAnswer(overlay)) return slips === 1 ? values > 1 : values >= 3 * slips;
  return (
    slips === 1 ||
    (same + holes > 0 && values + holes >= 2 * (unexplained + strays)) ||
    (border > 1 && !wrongBorder)
  );
}

/** Whether the entries that the answer is read from give the right one. */
function leadsToAnswer({ reference: { table, answers }, heldAt }: Overlay): boolean {
  const real = answers.filter((offset) => table.get(offset) !== null);
  const [theirs, right] = [heldAt, table.get].map((read) => real.map((offset) => Number(read(offset))));
  const joins = [Math.max, table.goal === 'min' ? Math.min : (a: number, b: number) => a + b];
  const joined = (values: number[], join: (a: number, b: number) => number): number =>
    values.reduce((a, b) => join(a, b));
  return real.length > 0 && joins.some((join) => joined(theirs, join) === joined(right, join));
}
