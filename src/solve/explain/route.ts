import type { Position } from '../../basics';
import { widthOf, type Grid } from '../../input/grid';
import type { Work } from '../../work';
import { choicesOf, type Choice } from './choices';
import { supportOf } from './exact';
import { evaluator } from '../analyse/rule';
import { answerEntry, indicesOf, isSame, labelOf, type Entry, type Route, type Solution } from '../solution';
import { LazyList, NumberedEntries, Numbering } from '../entries';
import { hasSplits, splitRoute } from './splits';

/** One way in which the answer comes about, if any explains it. */
export function* firstRoute(solution: Solution): Work<Route | undefined> {
  // A remainder that is not 0 has a term that is not 0, so the tables themselves lead the way.
  if (hasSplits(solution)) return packed(solution, yield* splitRoute(solution));
  const guide = solution.answer === 0 ? yield* supportOf(solution) : solution;
  const trail = yield* descend(guide, [answerEntry(guide)]);
  return trail && (yield* routeAlong(solution, trail, undefined));
}

/** The next route that ties at every choice. Undefined once all have been seen. */
export function* nextRoute(solution: Solution, route: Route): Work<Route | undefined> {
  if (route.splits) return undefined;
  const guide = yield* supportOf(solution);
  const look = ({ paths, block, steps }: Route): string =>
    JSON.stringify([paths, block, paths.length || block ? [] : steps.map(labelOf)]);
  for (let trail: Entry[] | undefined = inSolution(guide, route.trail); ;) {
    trail = yield* descend(guide, yield* nextTurning(guide, trail));
    if (
      !trail ||
      trail.every(
        (entry, at) => isSame(entry, route.firstTrail[at]) && trail!.length === route.firstTrail.length,
      )
    )
      return undefined;
    const next = yield* routeAlong(solution, trail, route.firstTrail);
    if (next && look(next) !== look(route)) return next;
  }
}

/** Where a route can go from the entry. A block is the end of its route. */
export function waysOn(guide: Solution, entry: Entry): Choice[] {
  const { goal, rule } = entry.table;
  const value = entry.table.get(entry.offset);
  if (value === null || (goal === 'count' && value === 0)) return [];
  if (rule.covers) return [undefined];
  return rule.hasRoutes ? choicesOf(guide, entry) : [];
}

/** Takes the first way on from each entry. A start that ends in undefined is complete already. */
function* descend(guide: Solution, start: Choice[]): Work<Entry[] | undefined> {
  const trail = start.filter((entry) => entry !== undefined);
  for (let entry = start.at(-1); entry;) {
    const choices = waysOn(guide, entry);
    if (!choices.length) return undefined;
    if ((entry = choices[0])) trail.push(entry);
    if (trail.length % 16 === 0 || trail.length < 4) yield;
  }
  return trail;
}

/** The trail as far as its last choice with an untried way, and that way. After the last trail comes the first. */
function* nextTurning(guide: Solution, trail: Entry[]): Work<Choice[]> {
  for (let at = trail.length - 1; at >= 0; at--) {
    const choices = waysOn(guide, trail[at]);
    const next = choices.findIndex((choice) => isSame(choice, trail[at + 1])) + 1;
    if (next < choices.length) return [...trail.slice(0, at + 1), choices[next]];
    yield;
  }
  return trail.slice(0, 1);
}

function inSolution({ all }: Solution, entries: Entry[]): Entry[] {
  if (entries[0].table === all[entries[0].table.id]) return entries;
  return entries.map(({ table, offset }) => ({ table: all[table.id], offset }));
}

function* routeAlong(
  solution: Solution,
  found: Entry[],
  firstTrail: Entry[] | undefined,
): Work<Route | undefined> {
  return packed(solution, yield* stepsAlong(solution, found, firstTrail));
}

type Unpacked = Omit<Route, 'entries' | 'tracks' | 'parts' | 'listsAll'>;

function packed({ all }: Solution, route: Unpacked | undefined): Route | undefined {
  if (!route) return undefined;
  const numbering = new Numbering(all);
  const numbers = Int32Array.from(route.steps, (entry) => numbering.numberOf(entry));
  const listOf = <T>(items: T[]): LazyList<T> => new LazyList(items.length, (at) => items[at]);
  return {
    ...route,
    entries: new NumberedEntries(numbering, numbers),
    tracks: route.paths.map(listOf),
    parts: route.splits && listOf(route.splits),
    listsAll: false,
  };
}

function* stepsAlong(
  solution: Solution,
  found: Entry[],
  firstTrail: Entry[] | undefined,
): Work<Unpacked | undefined> {
  const trail = inSolution(solution, found);
  const common = { splits: undefined, trail, firstTrail: firstTrail ?? trail };
  const last = trail[trail.length - 1];
  if (last.table.rule.covers) {
    const block = countsCells(solution) ? undefined : blockOf(solution, last);
    return block && { steps: [last], paths: [], block, ...common };
  }

  if (!solution.main?.walkers.length) {
    const steps = trail.filter(({ table }) => table.indexNames.length);
    // The route heads down and right, as one on a grid does.
    if (steps.length && steps[0].offset > steps.at(-1)!.offset) steps.reverse();
    return steps.length ? { steps, paths: [], block: undefined, ...common } : undefined;
  }

  const steps: Entry[] = [];
  const paths: Position[][] = [];
  for (let at = 0; at < trail.length; at++) {
    const cells = trail[at].table.cellsOf(trail[at].offset);
    if (isStep(solution.grid, paths, cells)) {
      // A table with fewer walkers has them all on its first.
      while (paths.length < cells.length) paths.push(paths[0]?.slice() ?? []);
      for (let walker = 0; walker < paths.length; walker++) paths[walker].push(cells[walker] ?? cells[0]);
      steps.push(trail[at]);
    }
    if (at % 4096 === 4095) yield;
  }
  if (!steps.length) return undefined;
  if (runsBackwards(solution, steps[0], paths[0])) for (const list of [steps, ...paths]) list.reverse();
  return { steps, paths, block: undefined, ...common };
}

/** Whether every walker stands on the grid, and one has left the end of its path. */
function isStep(grid: Grid, paths: Position[][], cells: Position[]): boolean {
  let hasMoved = false;
  for (let walker = 0; walker < cells.length; walker++) {
    const cell = cells[walker];
    if (!isOnGrid(grid, cell)) return false;
    const before = paths[walker]?.at(-1);
    hasMoved ||= cell[0] !== before?.[0] || cell[1] !== before[1];
  }
  return hasMoved;
}

/**
 * A trail runs from the answer to the base case, which for "the best way to here" is from goal to start.
 * So paths are turned to head down and right, except where the grid's numbers decide the way, as on a rising walk.
 */
function runsBackwards({ groups }: Solution, { table }: Entry, path: Position[]): boolean {
  if (table.goal !== 'count' && !groups.find(({ tables }) => tables.includes(table))?.plan) return false;
  let [down, right] = [0, 0];
  for (let at = 1; at < path.length; at++) {
    down += Math.sign(path[at][0] - path[at - 1][0]);
    right += Math.sign(path[at][1] - path[at - 1][1]);
  }
  return (Math.abs(down) >= Math.abs(right) ? down : right) < 0;
}

/** Whether the answer adds up blocks, so that cells count towards it and no single route or block explains it. */
export function countsCells(solution: Solution): boolean {
  return answerEntry(solution).table.goal === 'count' && solution.tables.some(({ rule }) => rule.covers);
}

export function blockOf({ grid, grids, all }: Solution, entry: Entry): Route['block'] {
  const edges = entry.table.rule.covers!.map((edge) =>
    evaluator(edge, labelOf(entry), grids, all)(indicesOf(entry)),
  );
  const [top, left, bottom, right] = edges.map((edge) => (typeof edge === 'number' ? edge : NaN));
  const [from, to]: Position[] = [
    [top, left],
    [bottom, right],
  ];
  return top <= bottom && left <= right && isOnGrid(grid, from) && isOnGrid(grid, to)
    ? { from, to }
    : undefined;
}

export function isOnGrid(grid: Grid, cell: Position): boolean {
  return cell[0] >= 0 && cell[0] < grid.rows && cell[1] >= 0 && cell[1] < widthOf(grid, cell[0]);
}
