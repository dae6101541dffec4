// Finds the entry that the user means, and the table and slice that show it.
import { elementAt, type InputCell, type Spot, type View } from '../protocol';
import { project } from '../solve/explain/projection';
import { isOnGrid } from '../solve/explain/route';
import type { Entry, Route } from '../solve/solution';
import type { Work } from '../work';
import { entryForElement } from './element';
import type { Target } from './inspection';
import { answerSlice, otherIndices, sliceHolding, type Plane } from './plane';
import type { ViewCache } from './view-cache';

interface Focused {
  view: View;
  plane: Plane | undefined;
  target: Target;
}

/** The user's own selection comes before `led`, the entry that a tool is at. */
export function* focusOn(
  cache: ViewCache,
  wanted: View,
  route: Route | undefined,
  led: Entry | undefined,
): Work<Focused> {
  const { solution } = cache;
  const focus = wanted.focus && 'input' in wanted.focus ? spotOf(cache, wanted.focus) : wanted.focus;
  // A tool keeps to its own slice while the user looks around.
  const start =
    led && focus ? { table: solution.tables.indexOf(led.table), slice: sliceHolding(solution, led) } : {};
  let { view, plane } = yield* planeOf(cache, { ...wanted, focus, ...(wanted.slice ? {} : start) });
  let target: Target;
  if (focus && 'board' in focus) target = yield* targetAt(cache, plane, focus);
  else if (focus)
    target = { entry: solution.all[focus.table] && { ...focus, table: solution.all[focus.table] } };
  else
    target = {
      entry: led ?? (view.slice?.length && plane && !plane.onGrid ? yield* firstOn(plane, route) : undefined),
    };

  const { entry } = target;
  if (!entry) return { view, plane, target };
  const table = solution.tables.indexOf(entry.table);
  if (table < 0 || entry.offset >= entry.table.length) return { view, plane, target: {} };

  const isSpot = focus !== null && 'board' in focus;
  if (!isSpot || !plane?.placeOf(entry))
    ({ view, plane } = yield* planeOf(cache, { ...view, table, slice: sliceHolding(solution, entry) }));
  // A place keeps its meaning when the grid changes size, and an offset does not.
  if (focus && !isSpot) view = { ...view, focus: { board: 'table', at: plane!.placeOf(entry)! } };
  return { view, plane, target };
}

function spotOf({ solution, lists }: ViewCache, cell: InputCell): Spot | null {
  if (cell.input === solution.problem.grid) return { board: 'input', at: cell.at };
  const at = lists?.placeOf(cell);
  return at ? { board: 'lists', at } : null;
}

function* firstOn(plane: Plane, route: Route | undefined): Work<Entry | undefined> {
  for (const entry of route?.entries ?? []) {
    if (plane.placeOf(entry)) return entry;
    yield;
  }
  return undefined;
}

function* planeOf(cache: ViewCache, view: View): Work<Omit<Focused, 'target'>> {
  const { solution } = cache;
  const table = solution.tables[view.table ?? -1] ?? solution.main ?? solution.tables.at(0);
  if (!table?.length) return { view, plane: undefined };
  const chosen =
    view.slice &&
    otherIndices(solution, table).map((index, at) => Math.min(view.slice![at] ?? 0, table.sizes[index] - 1));
  const slice = chosen ?? (yield* answerSlice(solution, table));
  const plane = yield* slice ? cache.slice(table, JSON.stringify(slice)) : cache.projection(table);
  return { view: { ...view, table: solution.tables.indexOf(table), slice: chosen }, plane };
}

export function* targetAt(cache: ViewCache, plane: Plane | undefined, { board, at }: Spot): Work<Target> {
  const { solution, comparison, lists } = cache;
  if (board === 'mine' && comparison?.outcome === 'unrelated') return { own: at };
  const entryFor = function* (element: InputCell): Work<Entry | undefined> {
    return plane && (yield* entryForElement(solution, plane.table, yield* cache.route(0), element));
  };
  if (board === 'lists') {
    const element = lists && at[0] < lists.rows && at[1] < lists.cols ? elementAt(lists, at) : undefined;
    return element && lists!.placeOf(element) ? { element, entry: yield* entryFor(element) } : {};
  }
  const isCell = board === 'input' || plane?.onGrid;
  if (isCell && !isOnGrid(solution.grid, at)) return {};
  if (!plane) return board === 'input' ? { cell: at } : {};
  const { table, rows, cols } = plane;
  if (board === 'input' && !table.walkers.length && !plane.onGrid)
    return { cell: at, entry: yield* entryFor({ input: solution.problem.grid!, at }) };
  if (board === 'input' && !plane.onGrid)
    return { cell: at, entry: (yield* project(solution, table))(...at) };
  if (plane.totals) return { cell: at, isTotal: true };
  const offset = at[0] < rows && at[1] < cols ? plane.offsetAt(...at) : -1;
  return { cell: isCell ? at : undefined, entry: offset < 0 ? undefined : { table, offset } };
}
