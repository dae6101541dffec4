// Which of a program's tables is which right one, and how. One mapping must serve all the traced inputs.

import type { Value } from '../../basics';
import type { Work } from '../../work';
import { mappingsOf, type IndexMapping } from '../index-mapping';
import { Alignment, numberOf } from './alignment';
import { evidenceOf, outlineOf, type Evidence, type Outline } from './evidence';
import type { Candidate, ProgramTable } from './program-table';
import type { RightTable } from './right-table';

export interface TracedRun {
  tables: RightTable[];
  /** What the program answered. */
  got: Value | undefined;
}

export interface Fit extends Evidence {
  /** One for each run that has the table, the failing one first. */
  alignments: Alignment[];
  score: number;
}

/** So many mappings of a table, in all and onto each right table, get their formulas and reads looked at. */
const SHORTLIST = { all: 8, ofEach: 2 };
const MIN_ENTRIES = 5;
const CONVINCING = 0.65;

/** The fits that the evidence carries, the best first: at most one for each table and right table. */
export function* fitsOf(candidates: Candidate[], runs: TracedRun[]): Work<Fit[]> {
  const fits: Fit[] = [];
  for (const tables of candidates.filter(([first]) => first)) {
    const outlined: { alignments: Alignment[]; outline: Outline; score: number }[] = [];
    for (const { reference } of runs[0].tables) {
      for (const alignments of alignmentsOf(tables, runs, reference.key)) {
        const outline = outlineOf(alignments);
        if (outline.count >= MIN_ENTRIES)
          outlined.push({ alignments, outline, score: scoreOf(alignments, outline) });
        yield;
      }
    }
    const close: Fit[] = [];
    const taken = new Map<RightTable, number>();
    for (const [rank, { alignments, outline }] of outlined.sort(byScore).entries()) {
      const [{ right }] = alignments;
      taken.set(right, (taken.get(right) ?? 0) + 1);
      if (rank >= SHORTLIST.all && taken.get(right)! > SHORTLIST.ofEach) continue;
      const evidence = evidenceOf(alignments, outline);
      close.push({ ...evidence, alignments, score: scoreOf(alignments, evidence) });
      yield;
    }
    // A worse mapping onto the same right table is only the best one, misplaced.
    const placed = close.filter((fit) => !isMisplaced(fit, close)).sort(byScore);
    fits.push(
      ...placed.filter(
        (fit) => fit === placed.find(({ alignments }) => alignments[0].right === fit.alignments[0].right),
      ),
    );
  }
  return fits.sort(byScore).filter((fit) => isCarried(fit, runs));
}

/** Many right values outweigh the shape, and a few, which may be luck, do not. Reads, order and the answer's place tell apart what those leave open. */
function scoreOf([{ mapping }]: Alignment[], evidence: Outline & Partial<Evidence>): number {
  const { right, explained = right, inside, covered, anchored, reads = 0, order = 0 } = evidence;
  const values = discounted((right + explained) / 2, evidence);
  return 2 * values ** 2 + inside + covered / 2 + (reads + order) / 3 + anchored / 2 - mapping.rarity / 50;
}

/**
 * A mistake may shift or transpose the values, as swapped coordinates do. The mapping that then fits them leaves
 * entries outside and misses the answer, where another does neither.
 */
function isMisplaced({ anchored, inside }: Fit, others: Fit[]): boolean {
  return others.some((other) => other.anchored > anchored + 0.5 && other.inside > inside + 0.1);
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

/** For each mapping onto that right table which every run allows, its alignments. */
function alignmentsOf(tables: Candidate, runs: TracedRun[], key: string): Alignment[][] {
  const byKey = new Map<string, Alignment[]>();
  for (const [at, table] of tables.entries()) {
    const right = runs[at].tables.find(({ reference }) => reference.key === key);
    for (const mapping of table && right ? mappingsFor(table, right) : []) {
      if (at === 0) byKey.set(mapping.key, []);
      byKey.get(mapping.key)?.push(new Alignment(table!, right!, mapping));
    }
  }
  return [...byKey.values()].filter(({ length }) => length === tables.filter(Boolean).length);
}

function mappingsFor({ rank, isUnrolled }: ProgramTable, { reference }: RightTable): IndexMapping[] {
  // A variable's turns are not a flat array.
  if (isUnrolled && rank < reference.table.sizes.length) return [];
  return mappingsOf(reference, { sizes: new Array<number>(rank).fill(1), keyed: true, unrolled: isUnrolled });
}

/**
 * Mostly right values settle it. A mistake in the general case spoils most values, though. Then the program must take
 * its answer from the table as the problem does, and work on the table as the recurrence does.
 */
function isCarried(fit: Fit, runs: TracedRun[]): boolean {
  const { alignments, inside, anchored, reads, order } = fit;
  if (isConvincing(fit)) return true;
  const [{ table, mapping }] = alignments;
  const gotOf = (alignment: Alignment): Value | undefined =>
    runs.find(({ tables }) => tables.includes(alignment.right))!.got;
  const others = alignments.filter((alignment) => !givesAnswer(alignment, gotOf(alignment)));
  const givesAnswers = !others.length;
  // A right answer from a table that does not hold it shows that the table means something else.
  if (
    others.some((alignment) => gotOf(alignment) === alignment.reference.solution.answer && gotOf(alignment))
  )
    return false;
  // One variable over the turns of a loop has the shape of any table with one index, even in a greedy program.
  if (inside < 0.5 || (table.isUnrolled && table.rank === 1)) return false;
  const isLikely = discounted(fit.explained, fit) >= CONVINCING / 2;
  // Turned about, a table filled forwards is worked on just as one filled backwards is.
  if (mapping.reversed) return givesAnswers && isLikely;
  if (!givesAnswers)
    return order >= 0.8 && (isLikely ? reads >= 0.5 && anchored > 0 : Math.min(reads, anchored) >= 0.9);
  return reads >= 0.8 || (order >= 0.8 && (reads >= 0.25 || !table.reads.length || isLikely));
}

/** Whether so many of its values are explained that it needs no other evidence. */
export function isConvincing(fit: Fit): boolean {
  return discounted(fit.explained, fit) >= CONVINCING;
}

/** A share of few entries, or of entries that are all alike, says less. */
function discounted(share: number, { surprise }: Outline): number {
  return (share * surprise) / (surprise + 3);
}

function givesAnswer(alignment: Alignment, got: Value | undefined): boolean {
  const { right, settled, held } = alignment;
  // An answer that is no number, such as NaN, comes from a table that holds one.
  if (got === undefined)
    return alignment.table.slots.some(({ isComputed, value }) => isComputed && numberOf(value) === null);
  const isEntry = right.answerReads.length === 1 && held(right.answerReads[0]) === got;
  return isEntry || [settled, held].some((lookup) => right.answer(lookup) === got);
}
