import type { Position } from '../../basics';
import {
  isPractising,
  isUnfinished,
  type Arrow,
  type BoardData,
  type Patch,
  type Picture,
  type Polyline,
} from '../../protocol';
import type { Frame } from './frame';
import type { Palette } from './palette';
import type { Surface } from './surface';

/** What is drawn over a board's cells. */
export interface Overlay {
  polylines: Polyline[];
  /** The polylines, of any board, that the legend explains. */
  keyed: Polyline[];
  /** The step that the walk has reached. */
  walked: number;
  /** A fill or a practice is under way, so the legend must not tell what is to come. */
  unfinished: boolean;
  block: Picture['block'];
  /** The last step of the playback whose entries are shown. Infinity at the end of a top-down fill. */
  filledTo: number;
  stack: Int32Array | null;
  /** The inspected entry's cells, one a walker. */
  cells: Position[];
  arrows: Arrow[];
}

/** All that it takes to draw one board. */
export interface Drawing extends Overlay {
  surface: Surface;
  palette: Palette;
  board: BoardData;
  /** Finer than the board's overview, around the frame. */
  detail: Patch | null;
  frame: Frame;
}

/** Lists and strings first, then the grid or the user's table, and then the right table. */
export function boardsOf({ lists, input, mine, table, view }: Picture): BoardData[] {
  return [lists, view.tool === 'edit' ? input : (mine ?? input), table].filter((board) => board !== null);
}

/** The last of the polyline's points that the walk has reached, or -1. */
export function reachedOn({ steps }: Polyline, { walked }: Overlay): number {
  return steps && walked < Infinity ? steps.findLastIndex((step) => step <= walked) : walked;
}

export function overlayOf(picture: Picture, board: BoardData): Overlay {
  const { view, fill, walk } = picture;
  const practising = isPractising(picture);
  const unfinished = isUnfinished(picture);
  const { cells = [], arrows = [] } = picture.inspection?.marks[board.name] ?? {};
  return {
    polylines: unfinished ? [] : (picture.polylines[board.name] ?? []),
    keyed: unfinished ? [] : keyedOf(picture.polylines),
    walked: walk ? view.step : Infinity,
    unfinished,
    block: unfinished || !board.onGrid ? null : picture.block,
    filledTo: practising ? view.step - 1 : fill?.neverCalled ? Infinity : view.step,
    stack: fill?.stackPoints ?? null,
    cells,
    // A walk shows the way on with its polyline, and a question must not tell which entry wins.
    arrows:
      walk && !view.focus ? [] : practising ? arrows.map((arrow) => ({ ...arrow, role: 'term' })) : arrows,
  };
}

/** A route that runs over both the grid and the table has its lines explained once. */
function keyedOf({ lists = [], input = [], table = [] }: Picture['polylines']): Polyline[] {
  if (input.every(({ links }) => links)) return [...table, ...input, ...lists];
  const stops = table
    .filter(({ picksLabel }) => picksLabel)
    .map((polyline) => ({ ...polyline, links: new Int32Array() }));
  return [...input, ...stops, ...lists];
}
