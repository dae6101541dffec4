// Asks the editor for what a figure needs, and makes the file's bytes.
import { t } from '@vscode/l10n';
import type { Area, BoardData, Patch, Picture, Scene, View } from '../../protocol';
import { host } from '../connection';
import { canvasSurface } from '../draw/canvas-surface';
import { boardsOf } from '../draw/drawing';
import type { Palette } from '../draw/palette';
import { contentsOf, type Options } from './contents';
import { drawOnPaper, figureOf, type Figure } from './figure';
import { gifOf } from './gif';
import { drawSvg } from './svg';

/** A board with a longer side is a heat map of at most `MOST_SAMPLES` a side. */
const MOST_NUMBERS = 100;
const MOST_SAMPLES = 1000;
const MOST_PIXELS = 32e6;
/** A longer animation passes over some steps. */
const MOST_FRAMES = 150;
const PLAYING_MS = 15_000;

export function showsNumbers({ rows, cols }: BoardData): boolean {
  return Math.max(rows, cols) <= MOST_NUMBERS;
}

/** Each board whole. Null if one has changed meanwhile, as its new numbers do not belong under the old answer. */
export async function detailsOf(boards: BoardData[]): Promise<Patch[] | null> {
  const patches = await Promise.all(boards.map((board) => host.patch(board.name, wholeOf(board))));
  return patches.every((patch, at): patch is Patch => patch?.boardId === boards[at].id) ? patches : null;
}

function wholeOf(board: BoardData): Area {
  const [rowStep, colStep] = [board.rows, board.cols].map((side) => Math.ceil(side / MOST_SAMPLES));
  const [rows, cols] = [Math.ceil(board.rows / rowStep), Math.ceil(board.cols / colStep)];
  return { row: 0, col: 0, rows, cols, rowStep, colStep, withTexts: showsNumbers(board) };
}

export async function stillOf(
  scene: Scene,
  format: 'svg' | 'png',
  options: Options,
  palette: Palette,
): Promise<Blob> {
  const details = await detailsOf(boardsOf(scene));
  if (!details) throw changed();
  const figure = figureOf(contentsOf(scene.heading!.title, scene, details, options), palette);
  const { width, height } = figure;
  if (format === 'svg')
    return new Blob([drawSvg(width, height, (surface) => drawOnPaper(surface, figure, palette))]);
  const canvas = document.createElement('canvas');
  drawOnPaper(
    canvasSurface(canvas, width, height, Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)))),
    figure,
    palette,
  );
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}

/** The fill in the order that was last chosen, or the walk along the route on show. */
export async function animationOf(
  scene: Scene,
  tool: 'fill' | 'walk',
  options: Options,
  palette: Palette,
): Promise<Uint8Array> {
  const view: Partial<View> = { tool, focus: null, table: null, slice: null };
  async function pictureAt(step: number): Promise<Picture> {
    const picture = await host.pictureAt({ ...view, step });
    if (!picture) throw changed();
    return picture;
  }
  const first = await pictureAt(0);
  const steps = first[tool]?.length ?? 1;
  const count = Math.min(steps, MOST_FRAMES);
  const rest = await Promise.all(
    Array.from({ length: count - 1 }, (_, at) =>
      pictureAt(Math.round(((at + 1) * (steps - 1)) / (count - 1))),
    ),
  );
  const [shown] = boardsOf(scene);
  if ((await host.patch(shown.name, { ...wholeOf(shown), rows: 1, cols: 1 }))?.boardId !== shown.id)
    throw changed();
  const figures = [first, ...rest].map((picture): Figure =>
    figureOf(contentsOf(scene.heading!.title, picture, [], options), palette),
  );
  return gifOf(figures, palette, Math.min(700, PLAYING_MS / count));
}

function changed(): Error {
  return new Error(t('The input changed while the picture was being made. Try again.'));
}
