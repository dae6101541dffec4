import { Look, type Area, type Patch, type BoardData } from '../../protocol';
import { showsNumbers, type Frame } from './frame';

export interface Sample {
  tone: number;
  marked: boolean;
  wrong: boolean;
  /** Empty where there is nothing to show, or not yet. */
  text: string;
}

/** The look of a sample once a playback has got to step `filledTo`. */
export function lookOf({ looks, filledAt }: Patch, index: number, filledTo: number): number {
  const look = looks[index];
  if (look === Look.absent || isFilled(filledAt, index, filledTo)) return look;
  if (filledTo < Infinity) return Look.plain;
  return look === Look.none || look === Look.blocked ? look : Look.unfilled;
}

function isFilled(filledAt: Int32Array | null, index: number, filledTo: number): boolean {
  return !filledAt || (filledAt[index] >= 0 && filledAt[index] <= filledTo);
}

/** Undefined unless the patch holds that very cell. */
export function sampleAt(patch: Patch, row: number, col: number, filledTo: number): Sample | undefined {
  const [down, across] = [row - patch.row, col - patch.col];
  if (patch.rowStep > 1 || patch.colStep > 1) return undefined;
  if (down < 0 || across < 0 || down >= patch.rows || across >= patch.cols) return undefined;
  const index = down * patch.cols + across;
  const look = lookOf(patch, index, filledTo);
  return {
    tone: look & Look.toneBits,
    marked: (look & Look.marked) > 0,
    wrong: (look & Look.wrong) > 0,
    text: patch.texts && isFilled(patch.filledAt, index, filledTo) ? patch.texts[index] : '',
  };
}

/**
 * The area to fetch for this frame, or null if the overview will do. It reaches past the frame and
 * snaps to a lattice, so that most steps of a pan need nothing new.
 */
export function areaFor(board: BoardData, frame: Frame): Area | null {
  const withTexts = showsNumbers(board, frame.cell);
  const [row, rows, rowStep] = stretch(frame.top, frame.bottom, frame.cell.height, board.rows);
  const [col, cols, colStep] = stretch(frame.left, frame.right, frame.cell.width, board.cols);
  const { overview } = board;
  const enough = overview.rowStep <= rowStep && overview.colStep <= colStep && (overview.texts || !withTexts);
  return enough ? null : { row, col, rows, cols, rowStep, colStep, withTexts };
}

function stretch(from: number, to: number, pixels: number, count: number): [number, number, number] {
  const powerOfTwo = (least: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(least)));
  const step = powerOfTwo(1.5 / pixels);
  const lattice = Math.max(step, powerOfTwo(64 / pixels));
  const start = Math.max(0, (Math.floor(from / lattice) - 1) * lattice);
  const end = Math.min(count, (Math.ceil(to / lattice) + 1) * lattice);
  return [start, Math.ceil((end - start) / step), step];
}

export function keyOf(area: Area | null | undefined): string {
  return area
    ? [area.row, area.col, area.rows, area.cols, area.rowStep, area.colStep, area.withTexts].join()
    : '';
}
