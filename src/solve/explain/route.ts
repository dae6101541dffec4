import type { Position } from '../../basics';
import type { Work } from '../../work';
import { isMonotone } from '../analyse/monotone';
import { countsCells } from '../analyse/totals';
import { hasSplits } from '../analyse/ways';
import { LazyList, NumberedEntries, Numbering } from '../entries';
import type { Entry, EntryList, Link, List, Route, Solution } from '../solution';
import { bytesOf } from '../store';
import { supportOf } from './exact';
import { blockOf, endOfRun, locate, putCells, Walkers } from './stops';
import { descend, descendSplits, guideOf, type Guide } from './trail';
import { nextTrail } from './turnings';

export { countsCells };
export { isOnGrid } from './stops';

const ENTRIES_BETWEEN_PAUSES = 20_000;

/** One way in which the answer comes about, if any explains it. Refuses a route that does not fit in the budget. */
export function* firstRoute(solution: Solution): Work<Route | undefined> {
  if (solution.answer === null || countsCells(solution)) return undefined;
  if (hasSplits(solution)) {
    const guide = guideOf(solution);
    const trail = yield* descendSplits(guide);
    return trail.length ? new FoundRoute(solution, guide, trail, { stops: trail }) : undefined;
  }
  // A remainder that is not 0 has a term that is not 0, so the tables themselves lead the way.
  const guide = guideOf(solution.answer === 0 ? yield* supportOf(solution) : solution);
  const trail = yield* descend(guide);
  return trail && (yield* routeAlong(solution, guide, trail));
}

/** The next route that is as good. Undefined once all have been seen. */
export function* nextRoute(solution: Solution, route: Route): Work<Route | undefined> {
  if (route.parts) return undefined;
  const { guide: used, numbers, first = route } = route as FoundRoute;
  const support = yield* supportOf(solution);
  const guide = used.solution === support ? used : guideOf(support);
  // The remainders may have led the first route past some that come before it, so the list starts afresh.
  let trail = guide === used ? yield* nextTrail(guide, numbers) : yield* descend(guide);
  for (; trail; trail = yield* nextTrail(guide, trail)) {
    const next = yield* routeAlong(solution, guide, trail);
    if (next && !next.looksLike(first as FoundRoute)) return Object.assign(next, { first });
  }
  return undefined;
}

/** Each entry of the route in walking order, those of helper tables too, with the entry that it goes on to. */
export function linksOf(route: Route): List<Link> {
  return (route as FoundRoute).links();
}

/** The tracks as arrays, which take about 70 bytes a step. */
export function* pathsOf(route: Route | undefined): Work<Position[][]> {
  const paths: Position[][] = [];
  for (const track of route?.tracks ?? []) {
    const path = new Array<Position>(track.length);
    for (let from = 0; from < track.length; from += ENTRIES_BETWEEN_PAUSES) {
      if (from) yield;
      (route as FoundRoute).copy(track, path, from, Math.min(track.length, from + ENTRIES_BETWEEN_PAUSES));
    }
    paths.push(path);
  }
  return paths;
}

/** What a route shows of its trail. */
interface Shown {
  stops: Int32Array;
  walkers?: number;
  block?: Route['block'];
  /** The stops run from the base case to the answer. */
  isReversed?: boolean;
}

function* routeAlong(solution: Solution, guide: Guide, trail: Int32Array): Work<FoundRoute | undefined> {
  const { numbering } = guide;
  const last = numbering.entryOf(trail[trail.length - 1]);
  if (last.table.rule.covers) {
    const block = blockOf(solution, last);
    return block && new FoundRoute(solution, guide, trail, { stops: trail.subarray(-1), block });
  }

  const walkers = new Walkers(solution);
  const kept = new Int32Array(trail.length);
  let length = 0;
  for (let from = 0; from < trail.length; from += ENTRIES_BETWEEN_PAUSES) {
    if (from) yield;
    length = walkers.enterAll(
      numbering,
      trail,
      from,
      Math.min(trail.length, from + ENTRIES_BETWEEN_PAUSES),
      kept,
      length,
    );
  }
  if (!length) return undefined;
  const stops = kept.subarray(0, length);
  const isReversed = runsBackwards(guide, stops, walkers);
  if (isReversed) stops.reverse();
  return new FoundRoute(solution, guide, trail, { stops, walkers: walkers.count, isReversed });
}

/**
 * A trail runs from the answer to the base case, which for "the best way to here" is from goal to start.
 * So routes are turned to head down and right, except where the grid's numbers decide the way, as on a rising walk.
 */
function runsBackwards(
  { solution, numbering }: Guide,
  stops: Int32Array,
  { count, down, right }: Walkers,
): boolean {
  const { table, offset } = numbering.entryOf(stops[0]);
  if (!count) return offset > numbering.entryOf(stops[stops.length - 1]).offset;
  if ((Math.abs(down) >= Math.abs(right) ? down : right) >= 0) return false;
  return table.goal === 'count' || !!solution.groups.find(({ tables }) => tables.includes(table))?.plan;
}

/** The guide may be another solution than the route's own. Their tables with names have the same numbers. */
class FoundRoute implements Route {
  readonly entries: EntryList;
  readonly tracks: List<Position>[] = [];
  readonly parts: List<Entry[]> | undefined;
  readonly block: Route['block'];
  readonly bytes: number;
  /** The first route of the list, if this is a later one. */
  first: Route | undefined;

  constructor(
    private readonly solution: Solution,
    readonly guide: Guide,
    readonly numbers: Int32Array,
    private readonly shown: Shown,
  ) {
    const { stops, walkers = 0, block } = shown;
    const numbering = guide.solution === solution ? guide.numbering : new Numbering(solution.all);
    this.entries = new NumberedEntries(numbering, stops);
    this.block = block;
    const guideBytes = guide.solution === solution ? 0 : bytesOf(guide.solution);
    this.bytes = guideBytes + numbers.buffer.byteLength + stops.buffer.byteLength;
    const cells: number[] = [];
    for (let walker = 0; walker < walkers; walker++) {
      const cellAt = (step: number): Position => {
        const table = numbering.tableOf(stops[step]);
        const at =
          2 * walker < locate(table, stops[step] - numbering.starts[table.id], cells) ? 2 * walker : 0;
        return [cells[at], cells[at + 1]];
      };
      this.tracks.push(new LazyList(stops.length, cellAt));
    }
    const partsAt = (step: number): Entry[] => {
      const found: number[] = [];
      found.length = Math.max(0, guide.follow(stops[step], found));
      return found.map((number) => numbering.entryOf(number)).filter(({ table }) => table.indexNames.length);
    };
    this.parts = hasSplits(solution) ? new LazyList(stops.length, partsAt) : undefined;
  }

  get listsAll(): boolean {
    return isMonotone(this.solution);
  }

  copy(track: List<Position>, path: Position[], from: number, to: number): void {
    const { stops } = this.shown;
    const { numbering } = this.guide;
    const table = numbering.tableOf(stops[from]);
    const start = numbering.starts[table.id];
    const end = table.plain ? endOfRun(stops, from, to, start, start + table.length) : from;
    putCells(stops, from, end, start, table.strides[0], path);
    for (let at = end; at < to; at++) path[at] = track.at(at);
  }

  links(): List<Link> {
    const { solution, guide, numbers, parts } = this;
    const entryAt = (at: number): Entry => {
      const { table, offset } = guide.numbering.entryOf(numbers[at]);
      return {
        table: table.id < solution.problem.definitions.length ? solution.all[table.id] : table,
        offset,
      };
    };
    return new LazyList(numbers.length, (step) => {
      const at = this.shown.isReversed ? numbers.length - 1 - step : step;
      const next = parts ? parts.at(at).at(0) : at + 1 < numbers.length ? entryAt(at + 1) : undefined;
      return { entry: entryAt(at), next };
    });
  }

  looksLike({ shown: { stops, block } }: FoundRoute): boolean {
    if (block || this.block) return JSON.stringify(block) === JSON.stringify(this.block);
    return (
      stops.length === this.shown.stops.length && this.shown.stops.every((number, at) => number === stops[at])
    );
  }
}
