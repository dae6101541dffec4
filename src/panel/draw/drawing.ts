import type { Position } from '../../basics';
import type { Arrow, Patch, Scene, BoardData, Polyline } from '../../protocol';
import type { Frame } from './frame';
import type { Palette } from './palette';
import type { Surface } from './surface';

/** What is drawn over a sheet's cells. */
export interface Overlay {
  trails: Polyline[];
  /** The point of the trails that the walk has reached. */
  reached: number;
  block: Scene['block'];
  /** The last step of the playback whose entries are shown. */
  filledTo: number;
  stack: Int32Array | null;
  /** The inspected entry's cells, one a walker. */
  cells: Position[];
  arrows: Arrow[];
}

/** All that it takes to draw one sheet. */
export interface Drawing extends Overlay {
  surface: Surface;
  palette: Palette;
  sheet: BoardData;
  /** Finer than the sheet's overview, around the frame. */
  detail: Patch | null;
  frame: Frame;
}

/** Whether the user is still to fill in part of the table, so that nothing may give it away. */
export function isQuizzing({ view, fill }: Scene): boolean {
  return view.tool === 'practise' && (!fill || view.step < fill.length);
}

export function overlayOf(scene: Scene, sheet: BoardData): Overlay {
  const { view, fill, walk } = scene;
  const quizzing = isQuizzing(scene);
  const unfinished = quizzing || (fill !== null && view.step < fill.length - 1);
  const { cells = [], arrows = [] } = scene.inspection?.marks[sheet.board] ?? {};
  return {
    trails: unfinished ? [] : (scene.trails[sheet.board] ?? []),
    reached: walk && sheet.onGrid ? view.step : Infinity,
    block: unfinished || !sheet.onGrid ? null : scene.block,
    filledTo: quizzing ? view.step - 1 : view.step,
    stack: fill?.stackPoints ?? null,
    cells,
    // A walk shows the way on with its trail, and a question must not tell which entry wins.
    arrows:
      walk && !view.focus ? [] : quizzing ? arrows.map((arrow) => ({ ...arrow, role: 'term' })) : arrows,
  };
}
