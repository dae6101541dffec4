// Finds the entry that the user means, and the table and slice that show it.
import type { Spot, View } from '../protocol';
import { project } from '../solve/explain/projection';
import { isOnGrid } from '../solve/explain/route';
import type { Entry, Route } from '../solve/solution';
import type { Work } from '../work';
import type { Target } from './inspection';
import { otherIndices, sliceHolding, type Plane } from './plane';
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
  const focus =
    wanted.focus && 'input' in wanted.focus ? { board: 'input' as const, at: wanted.focus.at } : wanted.focus;
  let { view, plane } = yield* planeOf(cache, wanted);
  let target: Target;
  if (focus && 'board' in focus) target = yield* targetAt(cache, plane, focus);
  else if (focus)
    target = { entry: solution.all[focus.table] && { ...focus, table: solution.all[focus.table] } };
  else
    target = {
      entry: led ?? (view.slice?.length && !plane!.onGrid ? route?.steps.find(plane!.placeOf) : undefined),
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

function* planeOf(cache: ViewCache, view: View): Work<Omit<Focused, 'target'>> {
  const { solution } = cache;
  const table = solution.tables[view.table ?? -1] ?? solution.main ?? solution.tables.at(0);
  if (!table) return { view, plane: undefined };
  const others = otherIndices(solution, table);
  const projected = !view.slice && others.length > 0 && table.walkers.length > 0;
  const slice = projected
    ? null
    : others.map((index, at) => Math.min(view.slice?.[at] ?? 0, table.sizes[index] - 1));
  const plane = yield* slice ? cache.slice(table, JSON.stringify(slice)) : cache.projection(table);
  return { view: { ...view, table: solution.tables.indexOf(table), slice }, plane };
}

export function* targetAt(
  { solution, comparison }: ViewCache,
  plane: Plane | undefined,
  { board, at }: Spot,
): Work<Target> {
  if (board === 'mine' && comparison?.outcome === 'unrelated') return { own: at };
  const isCell = board === 'input' || plane?.onGrid;
  if (isCell && !isOnGrid(solution.grid, at)) return {};
  if (!plane) return board === 'input' ? { cell: at } : {};
  const { table, rows, cols } = plane;
  if (board === 'input' && !plane.onGrid)
    return { cell: at, entry: (yield* project(solution, table))(...at) };
  const offset = at[0] < rows && at[1] < cols ? plane.offsetAt(...at) : -1;
  return { cell: isCell ? at : undefined, entry: offset < 0 ? undefined : { table, offset } };
}
