import type { Comparison } from '../compare/comparison';
import type { Order } from '../protocol';
import { cellsOnRoutes } from '../solve/explain/on-routes';
import { playback, type Playback } from '../solve/explain/playback';
import { firstRoute, nextRoute } from '../solve/explain/route';
import type { Route, Solution, Table } from '../solve/solution';
import { walk } from '../solve/explain/walk';
import type { Work } from '../work';
import { listsSource, type ListBoard } from './lists';
import type { Solved } from './solved';
import { memo } from './memo';
import { projectedPlane, slicePlane, type Plane } from './plane';
import { serve, type ServedBoard } from './board';
import { inputSource, linedUpSource, rawSource, tableSource, type Extras } from './cell-providers';
import { describeUncalled, ordersOf, questionsOf } from './steps';
import { summaryOf } from './summary';
import { polylinesOf } from './polylines';

/**
 * One solution, and what has been worked out from it for the panel. A part that is asked for again
 * is the very same object, and so is not sent again. Slices are passed as JSON to compare equal.
 */
export class ViewCache {
  /** A comparison may bring its own, filled from the other corner. */
  readonly solution: Solution;
  readonly lists: ListBoard | undefined;
  private readonly routes: (Route | undefined)[];

  constructor(
    readonly solved: Solved,
    readonly comparison?: Comparison,
  ) {
    this.solution = comparison?.solution ?? solved.solution;
    this.lists = listsSource(this.solution);
    this.routes = this.solution === solved.solution ? [solved.route] : [];
  }

  readonly summary = memo((wantsExact: boolean) => summaryOf(this.solved, this.solution, wantsExact));
  readonly shaded = memo(() => cellsOnRoutes(this.solution));
  readonly playback = memo((order: Exclude<Order, 'program'>) => playback(this.solution, order));
  readonly orders = memo(() => ordersOf(this.solution, this.comparison));
  readonly questions = memo((playback: Playback) => questionsOf(this.solution, playback));
  readonly uncalled = memo((playback: Playback) => describeUncalled(this.solution, playback));
  readonly walk = memo((route: Route) => walk(this.solution, route));
  readonly polylines = memo((route: Route | undefined, plane: Plane | undefined) =>
    polylinesOf(this.solution, route, plane, this.lists),
  );
  readonly projection = memo((table: Table) => projectedPlane(this.solution, table, !this.comparison));
  readonly slice = memo((table: Table, slice: string) =>
    done(slicePlane(this.solution, table, JSON.parse(slice))),
  );
  readonly listBoard = memo(() => serve(this.lists!));
  readonly input = memo((shaded: Extras['shaded']) =>
    serve(inputSource(this.solved.found, this.solution, shaded)),
  );
  readonly table = memo((plane: Plane, shaded: Extras['shaded'], playback: Extras['playback']) =>
    serveTable(this.solution, plane, {
      shaded,
      playback,
      comparison: this.comparison,
      arePuddles: this.solved.found.form === 'puddles',
    }),
  );
  readonly linedUp = memo((right: ServedBoard, plane: Plane, comparison: Comparison) =>
    serve(linedUpSource(right, plane, comparison)),
  );
  readonly raw = memo((slice: string) => serve(rawSource(this.comparison!, JSON.parse(slice))));
  private readonly routeAfter = memo((route?: Route) =>
    route ? nextRoute(this.solution, route) : firstRoute(this.solution),
  );

  /** One of the equally good routes, or undefined past the last. */
  *route(index: number): Work<Route | undefined> {
    const { routes } = this;
    while (routes.length <= index && (!routes.length || routes.at(-1))) {
      const next = routes.length;
      routes[next] = yield* this.routeAfter(routes[next - 1]);
    }
    return routes[index];
  }
}

function* serveTable(solution: Solution, plane: Plane, extras: Extras): Work<ServedBoard> {
  return yield* serve(yield* tableSource(solution, plane, extras));
}

function* done<T>(value: T): Work<T> {
  yield;
  return value;
}
