// From a solution and a view of it to the picture that the panel draws.
import { lastAtMost } from '../input/cells/int-list';
import { FIRST_VIEW, type BoardName, type FillStep, type Order, type Picture, type View } from '../protocol';
import { chosenOn } from '../solve/explain/chosen';
import type { Playback } from '../solve/explain/playback';
import { countsCells } from '../solve/explain/route';
import type { Entry, Route } from '../solve/solution';
import type { Work } from '../work';
import type { ServedBoard } from './board';
import { focusOn } from './focus';
import { inspectionOf, type Context } from './inspection';
import type { Plane } from './plane';
import { afterWrite, fillStep, walkStep, writeStep } from './steps';
import { chosenSentence, verdictOf } from './summary';
import type { ViewCache } from './view-cache';

/** A picture, with what it takes to answer questions about it. */
export interface Composition {
  cache: ViewCache;
  picture: Picture;
  context: Context;
  served: Partial<Record<BoardName, ServedBoard>>;
}

/** How far the tool in use has got, and the entry that it is at. */
interface Progress {
  step: number;
  entry?: Entry;
  playback?: Playback;
  question?: FillStep['question'];
}

/** The picture's own view is the wanted one, corrected to what this solution has. */
export function* compose(cache: ViewCache, wanted: View): Work<Composition> {
  const { solution, solved, lists } = cache;
  const route = yield* cache.route(wanted.route);
  const orders = wanted.tool === 'fill' ? yield* cache.orders() : [];
  const order = orders.length && !orders.includes(wanted.order) ? 'bottom-up' : wanted.order;
  const progress = yield* progressOf(cache, { ...wanted, order }, route);
  const { step, entry, playback } = progress;
  // A selection would take the place of the question.
  const focus = wanted.tool === 'practise' && entry ? null : wanted.focus;
  const { view, plane, target } = yield* focusOn(cache, { ...wanted, step, order, focus }, route, entry);
  const isReplay = view.tool === 'fill' && order === 'program';
  const comparison = isReplay ? yield* afterWrite(cache.comparison!, step) : cache.comparison;

  const shaded = !playback && (view.shadeRoutes || countsCells(solution)) ? yield* cache.shaded() : undefined;
  const served: Composition['served'] = {
    lists: lists && (yield* cache.listBoard()),
    input: solution.problem.grid === undefined ? undefined : yield* cache.input(shaded),
    table: plane && (yield* cache.table(plane, shaded, playback)),
  };
  if (comparison?.outcome === 'unrelated') served.mine = yield* cache.raw(JSON.stringify(view.ownSlice));
  else if (served.table && comparison && comparison.table === plane!.table && !playback)
    served.mine = yield* cache.linedUp(served.table, plane!, comparison);

  const fill = isReplay
    ? writeStep(comparison!.program!, step, orders)
    : playback && plane && (yield* fillOf(cache, view, progress, plane, orders));
  const isPending =
    playback && view.tool === 'fill'
      ? (entry: Entry) => !isWithin(playback.filledAt(entry), step)
      : undefined;
  const context = {
    solution,
    written: solved.found,
    route,
    plane,
    lists,
    comparison,
    mine: served.mine?.source,
    isPending,
  };
  const walking = view.tool === 'walk' && route;
  const hasNextRoute = !!walking && (yield* cache.route(view.route + 1)) !== undefined;
  const picture: Picture = {
    view,
    summary: yield* cache.summary(view.exact),
    chosen: route ? chosenSentence(solution, yield* chosenOn(solution, route)) : null,
    lists: served.lists?.board ?? null,
    input: served.input?.board ?? null,
    mine: served.mine?.board ?? null,
    table: served.table?.board ?? null,
    // A route across the differences would only hide them.
    polylines: yield* cache.polylines(comparison && !walking ? undefined : route, plane),
    block: route?.block ?? null,
    inspection: inspectionOf(context, target),
    walk: walking ? walkStep(yield* cache.walk(route), route, step, hasNextRoute) : null,
    fill: fill ?? null,
    comparison: comparison ? verdictOf(comparison) : null,
  };
  return { cache, picture, context, served };
}

/** What still holds of a view once its problem has another solution. */
export function viewAfterEdit(view: View): View {
  const kept = { ...view, route: 0, exact: false };
  if (view.tool !== 'practise') return kept;
  const restarted = view.practice.asked > 0 || view.practice.restarted;
  return { ...kept, step: 0, practice: { ...FIRST_VIEW.practice, restarted } };
}

function isWithin(filledAt: number, step: number): boolean {
  return filledAt >= 0 && filledAt <= step;
}

function* progressOf(cache: ViewCache, view: View, route: Route | undefined): Work<Progress> {
  if (view.tool === 'walk' && route) {
    const step = Math.min(view.step, route.entries.length - 1);
    return { step, entry: route.entries.at(step) };
  }
  if (view.tool === 'practise') return yield* questionAt(cache, view.step);
  if (view.tool !== 'fill') return { step: 0 };
  if (view.order === 'program') {
    const { table, program } = cache.comparison!;
    const step = Math.min(view.step, program!.writes.length - 1);
    return { step, entry: { table, offset: program!.writes[step].offset } };
  }
  const playback = yield* cache.playback(view.order);
  const step = Math.min(view.step, playback.length - 1);
  return step < 0 ? { step: 0 } : { step, playback, entry: playback.frame(step).entry };
}

/** A practice passes over entries with nothing to work out, and ends one past the last step. */
function* questionAt(cache: ViewCache, from: number): Work<Progress> {
  const playback = yield* cache.playback('bottom-up');
  if (!playback.length) return { step: 0 };
  const questions = yield* cache.questions(playback);
  const next = lastAtMost(questions.length, (at) => questions[at], from - 1) + 1;
  if (next === questions.length) return { step: playback.length, playback };
  const step = questions[next];
  return {
    step,
    playback,
    entry: playback.frame(step).entry,
    question: { number: next + 1, count: questions.length },
  };
}

function* fillOf(
  cache: ViewCache,
  view: View,
  { step, playback, question }: Progress,
  plane: Plane,
  orders: Order[],
): Work<FillStep> {
  const isOver = view.tool === 'fill' && view.order === 'top-down' && step === playback!.length - 1;
  return {
    ...(yield* fillStep(playback!, step, plane, orders)),
    question: question ?? null,
    neverCalled: isOver ? yield* cache.uncalled(playback!) : null,
  };
}
