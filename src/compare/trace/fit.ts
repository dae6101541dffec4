// Which of a program's tables is which right one, and how. One mapping must serve all the traced inputs.

import type { Value } from '../../basics';
import { valueOf } from '../../input/user-table';
import type { Work } from '../../work';
import { mappingsOf, type IndexMapping } from '../index-mapping';
import type { Reference } from '../reference';
import { Alignment } from './alignment';
import type { Candidate, ProgramTable } from './program-table';

export interface TracedRun {
  references: Reference[];
  /** What the program answered. */
  got: Value | undefined;
}

export interface Fit {
  /** One for each run, where the run has the table. */
  alignments: (Alignment | undefined)[];
  /** How many sampled entries the program computed. */
  count: number;
  /** The share of them that are right or follow from the program's own entries: 0 is chance, and 1 is all. */
  values: number;
  /** The share of the entries read that are those which the recurrence reads. */
  reads: number;
  /** Every sampled entry is right. */
  isFlawless: boolean;
  /** Ranks the mappings of one table onto one reference, where covering more of it counts. */
  score: number;
  /** Ranks those winners against each other, where a larger reference must not win by its size. */
  quality: number;
}

const SAMPLE = 48;
/** For each table, so many references and so many mappings of each get their formulas and reads looked at. */
const SHORTLIST = { references: 4, mappings: 3 };
const MIN_ENTRIES = 5;
/** With so high a share of its values explained, a fit needs no other evidence. */
export const CONVINCING = 0.6;

/** The fits that the evidence carries, the best first. The first run is the failing one, which each must have. */
export function* fitsOf(candidates: Candidate[], runs: TracedRun[]): Work<Fit[]> {
  const samples = new Map(
    runs.flatMap(({ references }) => references).map((reference) => [reference, sampleOf(reference)]),
  );
  const fits: Fit[] = [];
  for (const tables of candidates.filter(([first]) => first)) {
    const shortlists: Fit[][] = [];
    for (const { key } of runs[0].references) {
      const rough: Fit[] = [];
      for (const alignments of alignmentsOf(tables, runs, key)) {
        rough.push(measure(alignments, samples, false));
        yield;
      }
      if (rough.length) shortlists.push(rough.sort(byScore).slice(0, SHORTLIST.mappings));
    }
    for (const shortlist of shortlists.sort(([a], [b]) => byQuality(a, b)).slice(0, SHORTLIST.references)) {
      fits.push(shortlist.map(({ alignments }) => measure(alignments, samples, true)).sort(byScore)[0]);
      yield;
    }
  }
  const best = fits.sort(byQuality);
  return best.filter((fit) => isCarried(fit, runs));
}

function byQuality(a: Fit, b: Fit): number {
  return b.quality - a.quality;
}

function byScore(a: Fit, b: Fit): number {
  return b.score - a.score;
}

/** For each mapping onto that reference which every run allows, its alignment in each. */
function alignmentsOf(tables: Candidate, runs: TracedRun[], key: string): Fit['alignments'][] {
  const byKey = new Map<string, Fit['alignments']>();
  for (const [at, table] of tables.entries()) {
    const reference = runs[at].references.find((reference) => reference.key === key);
    for (const mapping of table && reference ? mappingsFor(table, reference) : []) {
      if (at === 0) byKey.set(mapping.key, []);
      const alignments = byKey.get(mapping.key);
      if (alignments) alignments[at] = new Alignment(table!, mapping);
    }
  }
  return [...byKey.values()].filter((alignments) => tables.every((table, at) => !table || alignments[at]));
}

function mappingsFor({ rank, isUnrolled }: ProgramTable, reference: Reference): IndexMapping[] {
  // A variable's turns are not a flat array.
  if (isUnrolled && rank < reference.table.sizes.length) return [];
  return mappingsOf(reference, { sizes: new Array<number>(rank).fill(1), keyed: true, unrolled: isUnrolled });
}

interface Sample {
  offsets: number[];
  /** The share of the sample that has each value. */
  shares: Map<Value, number>;
}

function sampleOf({ order, table, blocked }: Reference): Sample {
  const all = order.filter((offset) => table.get(offset) !== null && !blocked[offset]);
  // Steps of the golden ratio never fall in line with the table's width.
  const spread = (): number[] =>
    Array.from({ length: SAMPLE }, (_, at) => all[Math.floor(((at * 0.618034) % 1) * all.length)]);
  const offsets = all.length <= SAMPLE ? [...all] : spread();
  const shares = new Map<Value, number>();
  for (const offset of offsets)
    shares.set(table.get(offset), (shares.get(table.get(offset)) ?? 0) + 1 / offsets.length);
  return { offsets, shares };
}

function measure(alignments: Fit['alignments'], samples: Map<Reference, Sample>, isClose: boolean): Fit {
  let [count, right, following, chance, overlap, readers] = [0, 0, 0, 0, 0, 0];
  for (const alignment of alignments) {
    if (!alignment) continue;
    const { offsets, shares } = samples.get(alignment.reference)!;
    for (const offset of offsets) {
      const slot = alignment.slotAt(offset);
      if (!slot?.isComputed) continue;
      const isRight = alignment.isRight(offset, slot.value);
      const value = slot.value === undefined ? null : valueOf(slot.value);
      count++;
      right += Number(isRight);
      chance += shares.get(value) ?? 0;
      if (!isClose) continue;
      // That 0 follows from 0, or 5 from 5, says nothing.
      const needed = alignment.reference.readsOf(offset);
      const isTelling = value !== null && needed.some((read) => alignment.settled(read) !== value);
      if (!isRight && isTelling && alignment.agrees(slot.value, alignment.compute(offset, alignment.settled)))
        following++;
      const share = overlapAt(alignment, offset, needed);
      if (share !== undefined) [overlap, readers] = [overlap + share, readers + 1];
    }
  }
  const { rarity } = alignments[0]!.mapping;
  const reads = readers ? overlap / readers : 0;
  // A shifted table follows its recurrence too, and reads alike, so those count for less than right values.
  const support = right - chance + following / 2;
  return {
    alignments,
    count,
    values: count > chance + 1 ? (right + following - chance) / (count - chance) : 0,
    reads,
    isFlawless: right === count,
    score: support + (overlap + count - rarity) / 2,
    quality: (support - rarity / 2 + (reads * (count - chance)) / 2) / (count - chance + MIN_ENTRIES),
  };
}

/** How alike the entries are that the program and the recurrence read for this one, from 0 to 1. */
function overlapAt(alignment: Alignment, offset: number, needed: number[]): number | undefined {
  const slot = alignment.slotAt(offset)!;
  const places = needed
    .filter((read) => alignment.matters(read))
    .map((read) => alignment.mapping.placeOf(read))
    .filter((place) => place !== undefined);
  if (!places.length) return undefined;
  const reads = slot.writes.flatMap(({ reads }) => reads);
  const found = places.filter((place) => reads.some((read) => alignment.isAt(read, place)));
  return found.length / places.length;
}

/**
 * Mostly right values settle it. A mistake in the general case spoils most values, though. Then the program must
 * read the entries that the recurrence reads, and take its answer from the table in the same way.
 */
function isCarried({ alignments, count, values, reads }: Fit, runs: TracedRun[]): boolean {
  if (count < MIN_ENTRIES) return false;
  if (values >= CONVINCING) return true;
  // Turned about, the reads of a table filled forwards look like those of one filled backwards.
  const isPlain = !alignments[0]!.mapping.reversed;
  const follows = alignments.map((alignment, at) => !alignment || answerFollows(alignment, runs[at].got));
  return follows.filter(Boolean).length > follows.length / 2 && values + (isPlain ? reads / 2 : 0) >= 0.35;
}

function answerFollows(alignment: Alignment, got: Value | undefined): boolean {
  const reads = alignment.answerReads();
  return (
    !reads.length ||
    alignment.answer(alignment.settled) === got ||
    reads.some((offset) => alignment.slotAt(offset)?.value === got) ||
    got === undefined
  );
}
