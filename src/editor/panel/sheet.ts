// Turns cells into what the panel draws: a look and a text for each.
import type { Value } from '../../basics';
import { Look, type Area, type Patch, type Sheet } from '../../protocol';
import type { Work } from '../../work';

/** The cells of a sheet. */
export interface Source extends Omit<Sheet, 'id' | 'heat' | 'longest' | 'has' | 'overview' | 'watched'> {
  /** Counts grow so fast that only their logarithm makes a picture. */
  counts: boolean;
  /** A string has no heat. Undefined is no cell at all, as beside a triangle. */
  valueAt(row: number, col: number): Value | string | undefined;
  isBlocked?(row: number, col: number): boolean;
  isWrong?(row: number, col: number): boolean;
  marked?: { as: 'routes' | 'counted'; at(row: number, col: number): boolean };
  filledAt?(row: number, col: number): number;
}

export interface ServedSheet {
  source: Source;
  sheet: Sheet;
  patch(area: Area): Work<Patch>;
}

const OVERVIEW_SIDE = 256;
/** A sheet of this many cells is sent with all its texts. */
const SMALL_SHEET = 1024;
const LONGEST_TEXT = 80;

let sheetsMade = 0;

export function textOf(value: Value | string | undefined): string {
  return value === null ? 'none' : String(value ?? '');
}

function cutShort(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

export function* serve(source: Source): Work<ServedSheet> {
  const { board, title, means, rows, cols, axes, onGrid, sliders, canProject } = source;
  const { low, high, mean, longest, has } = yield* survey(source);
  const range = Number(high) - Number(low);
  const skewed = range >= 1000 && (source.counts || mean - Number(low) < range / 10);
  const logarithmic = skewed || typeof low === 'bigint' || typeof high === 'bigint';
  const level = logarithmic ? logarithm : Number;
  const [floor, perLevel] = [level(low), (Look.heatTones - 1) / (level(high) - level(low))];
  const toneOf = (value: number | bigint): number =>
    low < high ? Math.round((level(value) - floor) * perLevel) : Look.plain;

  const id = ++sheetsMade;
  const patch = (area: Area): Work<Patch> => sample(source, id, area, toneOf);
  const [rowStep, colStep] = [Math.ceil(rows / OVERVIEW_SIDE), Math.ceil(cols / OVERVIEW_SIDE)];
  const withTexts = rows * cols <= SMALL_SHEET && rowStep === 1 && colStep === 1;
  const overview = yield* patch({ row: 0, col: 0, rows, cols, rowStep, colStep, withTexts });
  const heat = low < high ? { low: cutShort(textOf(low)), high: cutShort(textOf(high)), logarithmic } : null;
  const described = { board, title, means, rows, cols, axes, onGrid, sliders, canProject };
  return { source, patch, sheet: { ...described, id, heat, longest, has, overview, watched: {} } };
}

type Survey = Pick<Sheet, 'longest' | 'has'> & Record<'low' | 'high', number | bigint> & { mean: number };

function* survey({ rows, cols, valueAt, isBlocked, isWrong, marked }: Source): Work<Survey> {
  const has = { blocked: false, none: false, marked: marked?.as ?? null, wrong: false };
  const found: Survey = { low: Infinity, high: -Infinity, mean: 0, longest: 1, has };
  function look(from: number, to: number): void {
    for (let at = from, row = Math.floor(from / cols), col = from % cols; at < to; at++, col++) {
      if (col === cols) [row, col] = [row + 1, 0];
      const value = valueAt(row, col);
      if (value === undefined) continue;
      if (isWrong?.(row, col)) has.wrong = true;
      if (isBlocked?.(row, col)) has.blocked = true;
      else if (value === null) has.none = true;
      else if (typeof value === 'string') found.longest = Math.max(found.longest, value.length);
      else {
        if (value < found.low) found.low = value;
        if (value > found.high) found.high = value;
        found.mean += Number(value) / (rows * cols);
      }
    }
  }
  for (let at = 0; at < rows * cols; at += 8192) {
    look(at, Math.min(at + 8192, rows * cols));
    yield at / (rows * cols);
  }
  const ends = found.low <= found.high ? [found.low, found.high] : [];
  return { ...found, longest: Math.max(found.longest, ...ends.map((value) => textOf(value).length)) };
}

/** The area is cut down to what the sheet has, since it may have been asked of an earlier, larger one. */
function* sample(
  source: Source,
  sheet: number,
  area: Area,
  toneOf: (value: number | bigint) => number,
): Work<Patch> {
  const { valueAt, isBlocked, isWrong, marked } = source;
  const rows = Math.max(0, Math.min(area.rows, Math.ceil((source.rows - area.row) / area.rowStep)));
  const cols = Math.max(0, Math.min(area.cols, Math.ceil((source.cols - area.col) / area.colStep)));
  const looks = new Uint8Array(rows * cols).fill(Look.absent);
  const texts = area.withTexts ? Array<string>(rows * cols).fill('') : null;
  const filledAt = source.filledAt ? new Int32Array(rows * cols) : null;

  function sampleRow(down: number): void {
    const row = area.row + down * area.rowStep;
    for (let across = 0, at = down * cols; across < cols; across++, at++) {
      const col = area.col + across * area.colStep;
      const value = valueAt(row, col);
      if (value === undefined) continue;
      if (isBlocked?.(row, col)) looks[at] = Look.blocked;
      else looks[at] = value === null ? Look.none : typeof value === 'string' ? Look.plain : toneOf(value);
      if (marked?.at(row, col)) looks[at] |= Look.marked;
      if (isWrong?.(row, col)) looks[at] |= Look.wrong;
      if (texts) texts[at] = cutShort(textOf(value));
      if (filledAt) filledAt[at] = source.filledAt!(row, col);
    }
  }
  for (let down = 0; down < rows; down++) {
    sampleRow(down);
    yield;
  }
  return { ...area, rows, cols, sheet, looks, texts, filledAt };
}

/** Rises with the value, through 0 and for integers past the largest double. */
function logarithm(value: number | bigint): number {
  const size = Math.abs(Number(value));
  return (value < 0 ? -1 : 1) * (size < Infinity ? Math.log2(1 + size) : 4 * value.toString(16).length);
}
