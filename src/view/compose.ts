// From a solution and a view of it to the picture that the panel draws.
import { FIRST_VIEW, type BoardName, type Picture, type View } from '../protocol';
import type { Playback } from '../solve/explain/playback';
import { countsCells } from '../solve/explain/route';
import type { Entry, Route } from '../solve/solution';
import type { Work } from '../work';
import { focusOn } from './focus';
import { inspectionOf, type Context } from './inspection';
import type { ServedBoard } from './board';
import { fillStep, stepToShow, walkStep } from './steps';
import type { ViewCache } from './view-cache';
import { verdictOf } from './summary';

/** A picture, with what it takes to answer questions about it. */
export interface Composition {
  cache: ViewCache;
  study: ViewCache;
  picture: Picture;
  context: Context;
  served: Partial<Record<BoardName, ServedBoard>>;
}

/** The picture's own view is the wanted one, corrected to what this solution has. */
export function* compose(cache: ViewCache, wanted: View): Work<Composition> {
  const { solution, solved, comparison } = cache;
  const route = yield* cache.route(wanted.route);
  const { step, entry, playback } = yield* stepOf(cache, wanted, route);
  const { view, plane, target } = yield* focusOn(cache, { ...wanted, step }, route, entry);

  const shaded = !playback && (view.shadeRoutes || countsCells(solution)) ? yield* cache.shaded() : undefined;
  const input = yield* cache.input(shaded);
  const table = plane && (yield* cache.table(plane, shaded, playback));
  let mine: ServedBoard | undefined;
  if (comparison?.outcome === 'unrelated') mine = yield* cache.raw(JSON.stringify(view.ownSlice));
  else if (table && comparison?.table === plane.table && !playback) mine = yield* cache.linedUp(table, plane);

  const context = { solution, grid: solved.found.grid, route, plane, comparison, mine: mine?.source };
  const walking = view.tool === 'walk' && route;
  const hasNextRoute = !!walking && (yield* cache.route(view.route + 1)) !== undefined;
  const picture: Picture = {
    view,
    summary: yield* cache.summary(view.exact),
    input: input.board,
    mine: mine?.board ?? null,
    table: table?.board ?? null,
    // A route across the differences would only hide them.
    polylines: yield* cache.polylines(comparison && !walking ? undefined : route, plane),
    block: route?.block ?? null,
    inspection: inspectionOf(context, target),
    walk: walking ? walkStep(yield* cache.walk(route), step, hasNextRoute) : null,
    fill: playback && plane ? yield* fillStep(playback, step, plane) : null,
    comparison: comparison ? verdictOf(comparison) : null,
  };
  return { cache, study: cache, picture, context, served: { input, mine, table } };
}

/** What still holds of a view once its problem has another solution. */
export function viewAfterEdit(view: View): View {
  const kept = { ...view, route: 0, exact: false };
  if (view.tool !== 'practise') return kept;
  const restarted = view.practice.asked > 0 || view.practice.restarted;
  return { ...kept, step: 0, practice: { ...FIRST_VIEW.practice, restarted } };
}

/** How far the tool in use has got, and the entry that it is at. */
function* stepOf(
  cache: ViewCache,
  view: View,
  route: Route | undefined,
): Work<{ step: number; entry?: Entry; playback?: Playback }> {
  if (view.tool === 'walk' && route) {
    const step = Math.min(view.step, route.steps.length - 1);
    return { step, entry: route.steps[step] };
  }
  if (view.tool !== 'fill' && view.tool !== 'practise') return { step: 0 };
  const playback = yield* cache.playback(view.tool === 'fill' ? view.order : 'bottom-up');
  if (!playback.length) return { step: 0 };
  const step = yield* stepToShow(cache.solution, playback, view);
  return { step, playback, entry: step < playback.length ? playback.frame(step).entry : undefined };
}
