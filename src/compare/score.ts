// How well a layout accounts for the user's table. A score is the number of bits that knowing the layout
// saves in writing the table down, less those spent on naming the layout and on saying what went wrong.

import type { Work } from '../work';
import { isInfinity, isMarker, isNearInfinity, isOwnCell } from './fillers';
import type { IndexMapping } from './layouts';
import { formulaOver, readerOf } from './formula';
import { isDoubtful, Mark, type Marks } from './marks';
import { each } from './offsets';
import { boundOf, withBound, withModulus, withSwaps } from './rewrites';
import { valueOf, type UserValue } from '../input/user-table';

export const COST = {
  /** For each thing that is unusual about the layout. */
  rarity: 2.5,
  /** For an account of the differences: an innocent one, or a known mistake. */
  excuse: 5,
  mistake: 9,
  /** For having a mistake of no known kind, and for one that spoils all but the border. */
  slip: 5,
  generalCase: 12,
  stoppedEarly: 3,
  noStart: 4,
  /** For an entry that a stopped fill has not reached, and for one that a finished fill left out. */
  unfilled: 0.2,
  passedOver: 0.6,
  /** For an idle entry that looks like a real one, and for each filler after the first. */
  loose: 2,
  filler: 6,
};

/** Padding seldom holds a number above 1, so such a number speaks for a layout that covers it. A 1 may be a sentinel. */
const COVERED = 3;
const FILLER = 0.2;
const SAMPLE_BITS = 4;

function bitsOf(held: UserValue, { reference, padding }: IndexMapping): number {
  const isFiller = held === 0 || held === -1 || isInfinity(held) || isNearInfinity(held, reference);
  if (isFiller || (held === padding && held > reference.high)) return FILLER;
  return Math.min(10, 1 + Math.log2(1 + Math.abs(Number(held))));
}

const coverOf = (bits: number): number => (bits > 2 ? COVERED : bits > FILLER ? 1 : 0);

/** A quick score from a sample of the entries, to pick the layouts that are worth a full look. */
export function estimate(layout: IndexMapping): number {
  const { reference } = layout;
  const { table, blocked } = reference;
  const isReal = (offset: number): boolean =>
    !blocked[offset] && (table.get(offset) !== null || !isMarker(layout.heldAt(offset) ?? -1, reference));
  const read = readerOf(layout, isReal);
  // The right layout must come to the top even if a mistake has spoilt nearly every entry.
  const { body } = table.rule;
  const bodies =
    table.goal === 'count'
      ? [body, withModulus(body)]
      : [body, ...withSwaps(body), ...(boundOf(body) ? [withBound(body, null)] : [])];
  const formulas = bodies.map((each) => formulaOver(reference, read, each));
  const followed = formulas.map(() => 0);
  let score = -COST.rarity * layout.rarity;
  for (const offset of reference.sample) {
    const held = layout.heldAt(offset);
    if (held === undefined) continue;
    // References differ in their samples, so large values must not count for more.
    const bits = Math.min(bitsOf(held, layout), SAMPLE_BITS);
    const right = table.get(offset);
    if (blocked[offset]) {
      score += held === 0 || isMarker(held, reference) ? 0 : -SAMPLE_BITS;
      continue;
    }
    score += coverOf(bits);
    if (held === right || isOwnCell(held, offset, reference)) score += bits;
    else if (bits > FILLER)
      formulas.forEach((formula, at) => formula(offset) === valueOf(held) && (followed[at] += bits));
    else if (right !== null && !isInfinity(held) && isNearInfinity(held, reference)) score -= 1;
  }
  // A table that is merely shifted follows its recurrence too, so that counts for less.
  return score + Math.max(...followed) / 2;
}

export interface Tally {
  /** The bits saved, with loose entries and extra fillers paid for. */
  saved: number;
  /** Entries that are right, or follow from their inputs or from what was found. */
  explained: number;
  /** The same, counting only those that could hardly be so by chance. */
  support: number;
  wrong: number;
  /** The wrong entries that are not explained. */
  slips: number;
  /** Idle entries that look like real ones. */
  loose: number;
}

export function* tally(
  layout: IndexMapping,
  marks: Marks,
  isExplained: boolean,
  stoppedEarly: boolean,
): Work<Tally> {
  const { reference } = layout;
  const follow = formulaOver(
    reference,
    readerOf(layout, (offset) => marks[offset] === Mark.Wrong),
  );
  const counts = { saved: 0, explained: 0, support: 0, wrong: 0, slips: 0, loose: 0 };
  const fillers = new Set<UserValue>();
  yield* each(reference.order, (offset) => {
    const mark = marks[offset];
    if (mark === Mark.Absent) return;
    const held = layout.heldAt(offset)!;
    const bits = bitsOf(held, layout);
    const isCell = isOwnCell(held, offset, reference);
    counts.saved += coverOf(bits);
    if (mark === Mark.Wrong) counts.wrong++;

    if (mark === Mark.Idle) {
      if (held !== 0 && isDoubtful(layout, marks, offset)) counts.loose++;
      else counts.saved += FILLER;
    } else if (mark === Mark.Blank) {
      if (!isCell && !isExplained) fillers.add(held);
      counts.saved += bits - FILLER - (stoppedEarly ? COST.unfilled : COST.passedOver);
    } else if (mark === Mark.Same || isExplained || follow(offset) === valueOf(held)) {
      // Fillers that merely follow from one another are no better than unfilled.
      counts.saved += mark === Mark.Wrong && !isExplained && bits === FILLER ? -COST.unfilled : bits;
      counts.explained++;
      if (bits > FILLER) counts.support += held === 1 ? (isCell ? 0 : 0.5) : isCell ? 0.5 : 1;
    } else counts.slips++;
  });
  counts.saved -= COST.loose * counts.loose + COST.filler * Math.min(2, Math.max(0, fillers.size - 1));
  return counts;
}

/** The bits that it takes to say which of the entries are the slips. */
export function costOfSlips({ slips, explained }: Tally): number {
  let bits = 0;
  for (let chosen = 1; chosen <= slips; chosen++) bits += 1 + Math.log2((explained + chosen) / chosen);
  return slips && COST.slip + bits;
}
