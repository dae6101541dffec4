import type { Position } from '../../basics';
import {
  isPractising,
  type Arrow,
  type BoardData,
  type Patch,
  type Polyline,
  type Picture,
} from '../../protocol';
import type { Frame } from './frame';
import type { Palette } from './palette';
import type { Surface } from './surface';

/** What is drawn over a board's cells. */
export interface Overlay {
  polylines: Polyline[];
  /** The point of the polylines that the walk has reached. */
  reached: number;
  block: Picture['block'];
  /** The last step of the playback whose entries are shown. */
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

export function boardsOf({ input, mine, table, view }: Picture): BoardData[] {
  return [view.tool === 'edit' ? input : (mine ?? input), table].filter((board) => board !== null);
}

export function overlayOf(picture: Picture, board: BoardData): Overlay {
  const { view, fill, walk } = picture;
  const practising = isPractising(picture);
  const unfinished = practising || (fill !== null && view.step < fill.length - 1);
  const { cells = [], arrows = [] } = picture.inspection?.marks[board.name] ?? {};
  return {
    polylines: unfinished ? [] : (picture.polylines[board.name] ?? []),
    reached: walk && board.onGrid ? view.step : Infinity,
    block: unfinished || !board.onGrid ? null : picture.block,
    filledTo: practising ? view.step - 1 : view.step,
    stack: fill?.stackPoints ?? null,
    cells,
    // A walk shows the way on with its polyline, and a question must not tell which entry wins.
    arrows:
      walk && !view.focus ? [] : practising ? arrows.map((arrow) => ({ ...arrow, role: 'term' })) : arrows,
  };
}
