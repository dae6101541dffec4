import type { Position } from '../basics';
import type { Picture, Polyline } from '../protocol';
import type { Route, Solution } from '../solve/solution';
import { walk } from '../solve/explain/walk';
import type { Work } from '../work';
import type { Plane } from './plane';

/** The route on the input, and on the table: the same way if that lies on the grid, else through its entries. */
export function* polylinesOf(
  solution: Solution,
  route: Route | undefined,
  plane: Plane | undefined,
): Work<Picture['polylines']> {
  if (!route?.paths.length) return {};
  const { walkers } = route.steps[0].table;
  const collected = route.paths.length > 1 ? (yield* walk(solution, route)).collected : undefined;
  const input: Polyline[] = [];
  for (const [walker, path] of route.paths.entries()) {
    input.push({
      label: walkers[walker]?.label ?? null,
      backward: walkers[walker]?.backward ?? false,
      points: yield* pointsOf(path, (cell) => cell),
      picks: collected ? Uint8Array.from(collected[walker], (value) => Number(value !== 0)) : null,
    });
  }
  if (!plane) return { input };
  if (!plane.onGrid)
    return {
      input,
      table: [
        { label: null, backward: false, picks: null, points: yield* pointsOf(route.steps, plane.placeOf) },
      ],
    };
  if (!plane.slice?.length) return { input, table: input };
  // The route passes over one slice, and stops only at the entries that are its own.
  const picks = new Uint8Array(route.steps.length);
  for (const [at, step] of route.steps.entries()) {
    picks[at] = Number(plane.placeOf(step) !== undefined);
    yield;
  }
  return { input, table: [{ ...input[0], picks }] };
}

/** Row, column, row, column and so on, for the items that have a place. */
export function* pointsOf<T>(items: T[], placeOf: (item: T) => Position | undefined): Work<Int32Array> {
  const points = new Int32Array(2 * items.length);
  let length = 0;
  for (let at = 0; at < items.length; at++) {
    const place = placeOf(items[at]);
    if (place) {
      points[length++] = place[0];
      points[length++] = place[1];
    }
    if (at % 4096 === 4095) yield;
  }
  return points.slice(0, length);
}
