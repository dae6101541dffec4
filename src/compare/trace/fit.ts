// Which of a program's tables is which right one, and how. One mapping must serve all the traced inputs.

import type { Value } from '../../basics';
import { valueOf } from '../../input/user-table';
import type { Work } from '../../work';
import { mappingsOf } from '../index-mapping';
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
  score: number;
}

const SAMPLE = 48;
/** So many mappings of each table get their formulas and reads looked at. */
const SHORTLIST = 8;
const MIN_ENTRIES = 5;

/** The fits that the evidence carries, the best first. The first run is the failing one, which each must have. */
export function* fitsOf(candidates: Candidate[], runs: TracedRun[]): Work<Fit[]> {
  const samples = new Map(
    runs.flatMap(({ references }) => references).map((reference) => [reference, sampleOf(reference)]),
  );
  const fits: Fit[] = [];
  for (const tables of candidates) {
    if (!tables[0]) continue;
    const rough: Fit[] = [];
    for (const alignments of yield* alignmentsOf(tables, runs)) {
      rough.push(measure(alignments, samples, false));
      yield;
    }
    for (const { alignments } of rough.sort(byScore).slice(0, SHORTLIST)) {
      fits.push(measure(alignments, samples, true));
      yield;
    }
  }
  // A worse fit of the same table is only the best one, misplaced.
  const best = fits
    .sort(byScore)
    .filter(
      (fit) => fit === fits.find(({ alignments }) => alignments[0]!.table === fit.alignments[0]!.table),
    );
  return best.filter((fit) => isCarried(fit, runs));
}

function byScore(a: Fit, b: Fit): number {
  return b.score - a.score;
}

/** For each mapping that every run allows, its alignment in each. */
function* alignmentsOf(tables: Candidate, runs: TracedRun[]): Work<Fit['alignments'][]> {
  const byKey = new Map<string, Fit['alignments']>();
  for (const [at, table] of tables.entries()) {
    for (const reference of table ? runs[at].references : []) {
      for (const mapping of mappingsFor(table!, reference)) {
        if (at === 0) byKey.set(mapping.key, []);
        const alignments = byKey.get(mapping.key);
        if (alignments) alignments[at] = new Alignment(table!, mapping);
      }
      yield;
    }
  }
  return [...byKey.values()].filter((alignments) => tables.every((table, at) => !table || alignments[at]));
}

function mappingsFor(
  { rank, isUnrolled }: ProgramTable,
  reference: Reference,
): ReturnType<typeof mappingsOf> {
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
  return {
    alignments,
    count,
    values: count > chance + 1 ? (right + following - chance) / (count - chance) : 0,
    reads: readers ? overlap / readers : 0,
    // A shifted table follows its recurrence too, and reads alike, so those count for less than right values.
    score: right - chance + (following + overlap + count - rarity) / 2,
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
  if (values >= 0.6) return true;
  const { mapping, reference } = alignments[0]!;
  // Turned about, the reads of a table filled forwards look like those of one filled backwards.
  const isPlain = mapping.rarity - reference.traits.length < 3;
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
