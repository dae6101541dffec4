// The route as lines and marks on each board.
import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import { Stop, type Picture, type Polyline } from '../protocol';
import { chosenOn, type Chosen } from '../solve/explain/chosen';
import { extraIndices } from '../solve/explain/projection';
import { readLister } from '../solve/explain/trace';
import { walk } from '../solve/explain/walk';
import { indicesOf, isSame, type Entry, type List, type Route, type Solution } from '../solve/solution';
import type { Work } from '../work';
import type { ListBoard } from './lists';
import type { Plane } from './plane';

/** On a longer route no cell is large enough for a tag until very few of them are in sight. */
const LONGEST_TAGGED = 20_000;

export function* polylinesOf(
  solution: Solution,
  route: Route | undefined,
  plane: Plane | undefined,
  lists: ListBoard | undefined,
): Work<Picture['polylines']> {
  if (!route || route.block) return {};
  const chosen = yield* chosenOn(solution, route);
  const steps = yield* stepsOf(route, chosen.length > 0 || !!route.parts);
  const marksOn = (placeOf: ListBoard['placeOf']): Work<Polyline[]> =>
    chosenMarks(solution, route, chosen, steps, placeOf);
  const onLists = lists ? { lists: yield* marksOn(lists.placeOf) } : {};
  if (!route.tracks.length) {
    const input = yield* marksOn(({ input, at }) => (input === solution.problem.grid ? at : undefined));
    return {
      ...onLists,
      input,
      table: plane ? [yield* throughTable(solution, route, plane, chosen, steps)] : [],
    };
  }

  const input = yield* onGrid(solution, route, chosen, steps);
  if (!plane) return { ...onLists, input };
  if (!plane.onGrid) {
    const points = yield* pointsOf(route.entries, plane.placeOf);
    const own = plane.others.length ? new Int32Array(points.length / 2) : undefined;
    return { ...onLists, input, table: [{ label: null, backward: false, picks: null, points, steps: own }] };
  }
  const table = input.map((polyline) => ({ ...polyline, tags: undefined }));
  if (!plane.slice?.length) return { ...onLists, input, table };
  // The route passes over one slice, and stops only at the entries that are its own.
  const picks = new Uint8Array(route.entries.length);
  for (let at = 0; at < picks.length; at++) {
    picks[at] = Number(plane.placeOf(route.entries.at(at)) !== undefined);
    if (at % 4096 === 4095) yield;
  }
  return { ...onLists, input, table: [{ ...table[0], picks, picksLabel: t('In this slice') }] };
}

/** Gives an entry's place among the route's, or undefined for one that is not there. */
type Steps = (entry: Entry) => number | undefined;

function* stepsOf({ entries }: Route, isNeeded: boolean): Work<Steps> {
  const byTable: Int32Array[] = [];
  for (let step = 0; isNeeded && step < entries.length; step++) {
    const { table, offset } = entries.at(step);
    (byTable[table.id] ??= new Int32Array(table.length))[offset] = step + 1;
    if (step % 4096 === 4095) yield;
  }
  return ({ table, offset }) => (byTable[table.id]?.[offset] ? byTable[table.id][offset] - 1 : undefined);
}

function* onGrid(solution: Solution, route: Route, chosen: Chosen[], steps: Steps): Work<Polyline[]> {
  const { walkers } = route.entries.at(0).table;
  const collected = route.tracks.length > 1 ? (yield* walk(solution, route)).collected : undefined;
  const polylines: Polyline[] = [];
  for (const [walker, track] of route.tracks.entries()) {
    polylines.push({
      label: walkers[walker]?.label ?? null,
      backward: walkers[walker]?.backward ?? false,
      points: yield* pointsOf(track, (cell) => cell),
      picks: collected ? Uint8Array.from(collected[walker], (value) => Number(value !== 0)) : null,
    });
  }
  if (route.entries.length > LONGEST_TAGGED) return polylines;
  const placed = chosen.filter(({ entry }) => steps(entry) !== undefined);
  polylines[0].tags = placed.length
    ? {
        label: chosenLabel(solution),
        points: placed.map(({ entry }) => steps(entry)!),
        texts: placed.map(({ text }) => text),
      }
    : yield* changesOn(solution, route);
  return polylines;
}

/** Tags each entry that reads one with another extra index, as the cell does on which a skip is spent. */
function* changesOn(solution: Solution, { entries }: Route): Work<Polyline['tags']> {
  const { table } = entries.at(0);
  const extra = extraIndices(table);
  if (!extra.length) return undefined;
  const readsOf = readLister(solution);
  const tags = { label: '', points: [] as number[], texts: [] as string[] };
  const changed = new Set<string>();
  for (let step = 1; step < entries.length; step++, yield) {
    const pair = [entries.at(step - 1), entries.at(step)];
    if (pair.some((entry) => entry.table !== table)) continue;
    const [from, to] = pair.map(indicesOf);
    const axes = extra.filter((axis) => from[axis] !== to[axis]);
    if (!axes.length) continue;
    tags.points.push(readsOf(pair[1]).some((read) => isSame(read, pair[0])) ? step : step - 1);
    tags.texts.push(
      axes
        .map((axis) => `${extra.length > 1 ? table.indexNames[axis] : ''}${from[axis]}→${to[axis]}`)
        .join(' '),
    );
    for (const axis of axes) changed.add(table.indexNames[axis]);
  }
  return changed.size ? { ...tags, label: t('{0} changes here', [...changed].join(', ')) } : undefined;
}

/** The route of a table that stands on no grid. Its stops are filled where it picks something. */
function* throughTable(
  solution: Solution,
  route: Route,
  plane: Plane,
  chosen: Chosen[],
  steps: Steps,
): Work<Polyline> {
  const { entries, parts } = route;
  const points = yield* pointsOf(entries, plane.shadowOf);
  const stepAt = new Int32Array(points.length / 2);
  const pointAt = new Int32Array(entries.length).fill(-1);
  const picks = new Uint8Array(stepAt.length);
  const picked = new Uint8Array(entries.length).fill(Number(!chosen.length));
  for (const { entry } of chosen) picked[steps(entry) ?? -1] = 1;
  const links: number[] = [];
  for (let step = 0, point = 0; step < entries.length; step++) {
    if (step % 4096 === 4095) yield;
    const entry = entries.at(step);
    if (entry.table !== plane.table) continue;
    for (const part of parts?.at(step) ?? [])
      if (part.table === plane.table) links.push(pointAt[steps(part)!], point);
    picks[point] = !plane.placeOf(entry) ? Stop.passes : picked[step] ? Stop.picks : Stop.rests;
    stepAt[point] = step;
    pointAt[step] = point++;
  }
  const marksPicks = !parts && (chosen.length > 0 || plane.others.length > 0);
  return {
    label: parts ? t('Splits') : null,
    picksLabel: chosen.length ? chosenLabel(solution) : t('In this slice'),
    backward: false,
    points,
    picks: marksPicks ? picks : null,
    links: parts && Int32Array.from(links),
    steps: stepAt,
  };
}

/** The chosen elements, as stops with no line. Where splits choose them, each is tagged with its turn. */
function* chosenMarks(
  solution: Solution,
  { parts }: Route,
  chosen: Chosen[],
  steps: Steps,
  placeOf: ListBoard['placeOf'],
): Work<Polyline[]> {
  if (parts && chosen.some(({ cells }) => cells.length !== 1)) return [];
  const marks: { step: number; at: Position }[] = [];
  for (const [done, { entry, cells }] of chosen.entries()) {
    for (const cell of cells) {
      const at = placeOf(cell);
      if (at) marks.push({ step: steps(entry) ?? 0, at });
    }
    if (done % 4096 === 4095) yield;
  }
  if (!marks.length) return [];
  marks.sort((a, b) => a.step - b.step);
  const label = chosenLabel(solution);
  return [
    {
      label: null,
      picksLabel: label,
      backward: false,
      points: yield* pointsOf(marks, ({ at }) => at),
      picks: new Uint8Array(marks.length).fill(Number(!parts)),
      links: new Int32Array(),
      steps: Int32Array.from(marks, ({ step }) => step),
      tags: parts && { label, points: [...marks.keys()], texts: marks.map((_, turn) => String(turn + 1)) },
    },
  ];
}

function chosenLabel({ problem }: Solution): string {
  return problem.chosen ?? t('Chosen');
}

/** Row, column, row, column and so on, for the items that have a place. */
export function* pointsOf<T>(
  items: List<T> | T[],
  placeOf: (item: T) => Position | undefined,
): Work<Int32Array> {
  const points = new Int32Array(2 * items.length);
  let length = 0;
  for (let at = 0; at < items.length; at++) {
    const place = placeOf(items.at(at)!);
    if (place) {
      points[length++] = place[0];
      points[length++] = place[1];
    }
    if (at % 4096 === 4095) yield;
  }
  return length < points.length ? points.slice(0, length) : points;
}
