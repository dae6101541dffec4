// From a solution and a view of it to the picture that the panel draws.
import type { Board, Picture, View } from '../protocol';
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
  study: ViewCache;
  picture: Picture;
  context: Context;
  served: Partial<Record<Board, ServedBoard>>;
}

/** The picture's own view is the wanted one, corrected to what this solution has. */
export function* compose(study: ViewCache, wanted: View): Work<Composition> {
  const { solution, solved, comparison } = study;
  const route = yield* study.route(wanted.route);
  const { step, entry, playback } = yield* stepOf(study, wanted, route);
  const { view, plane, target } = yield* focusOn(study, { ...wanted, step }, route, entry);

  const shaded = !playback && (view.shadeRoutes || countsCells(solution)) ? yield* study.shaded() : undefined;
  const input = yield* study.input(shaded);
  const table = plane && (yield* study.table(plane, shaded, playback));
  let mine: ServedBoard | undefined;
  if (comparison?.outcome === 'unrelated') mine = yield* study.raw(JSON.stringify(view.ownSlice));
  else if (table && comparison?.table === plane.table && !playback) mine = yield* study.linedUp(table, plane);

  const context = { solution, grid: solved.found.grid, route, plane, comparison, mine: mine?.source };
  const walking = view.tool === 'walk' && route;
  const hasNextRoute = !!walking && (yield* study.route(view.route + 1)) !== undefined;
  const picture: Picture = {
    view,
    summary: yield* study.summary(view.exact),
    input: input.sheet,
    mine: mine?.sheet ?? null,
    table: table?.sheet ?? null,
    // A route across the differences would only hide them.
    trails: yield* study.trails(comparison && !walking ? undefined : route, plane),
    block: route?.block ?? null,
    inspection: inspectionOf(context, target),
    walk: walking ? walkStep(yield* study.walk(route), step, hasNextRoute) : null,
    fill: playback && plane ? yield* fillStep(playback, step, plane) : null,
    comparison: comparison ? verdictOf(comparison) : null,
  };
  return { study, picture, context, served: { input, mine, table } };
}

/** How far the tool in use has got, and the entry that it is at. */
function* stepOf(
  study: ViewCache,
  view: View,
  route: Route | undefined,
): Work<{ step: number; entry?: Entry; playback?: Playback }> {
  if (view.tool === 'walk' && route) {
    const step = Math.min(view.step, route.steps.length - 1);
    return { step, entry: route.steps[step] };
  }
  if (view.tool !== 'fill' && view.tool !== 'practise') return { step: 0 };
  const playback = yield* study.playback(view.tool === 'fill' ? view.order : 'bottom-up');
  if (!playback.length) return { step: 0 };
  const step = yield* stepToShow(study.solution, playback, view);
  return { step, playback, entry: step < playback.length ? playback.frame(step).entry : undefined };
}
