// Lines of numbers that are no grid, known without reading them all.
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import { type ReaderInput, textBefore } from '../reader-input';
import type { Block } from './block';
import { gridOfLines } from './grid-of-lines';
import type { Line } from './line';
import { type RowText, sampleOf } from './row-text';

const LONG_BLOCK = 120;
const TRIAL_ROWS = 20;

function* failsTrial(source: ReaderInput, rows: RowText[]): Work<boolean> {
  try {
    return !(yield* gridOfLines(source, { rows: () => rows, allowsColumn: true }, rows[0].start));
  } catch (error) {
    if (error instanceof Refusal) return error.code === 'not-a-number';
    throw error;
  }
}

/** A long log or a table of measurements is turned down by two parts of it, without reading the rest. */
export function* isOtherData(source: ReaderInput, block: Block, anchor: Line): Work<boolean> {
  if (anchor.row!.holds === 'numbers' && !sampleOf(source.text, anchor.row!).includes('.')) return false;
  const rows = block.rowsAround(anchor, LONG_BLOCK);
  if (rows.length < LONG_BLOCK || rows.every((row) => /^[.#*]+$/.test(sampleOf(source.text, row))))
    return false;
  const parts = [1, 4].map((part) => rows.slice(part * TRIAL_ROWS, (part + 1) * TRIAL_ROWS));
  return (yield* failsTrial(source, parts[0])) && (yield* failsTrial(source, parts[1]));
}

/** Whether a block's first row goes on with a bracketed list, whose line breaks then mean nothing. */
export function continuesList(text: string, { start, end, separator }: RowText): boolean {
  const before = textBefore(text, start, 200);
  if (/[[({][ \t]*-?\d[-\d \t,]*\r?\n\s*$/.test(before)) return true;
  return (separator === ',' || text[end] === ',') && /[[({]\s*$/.test(before);
}
