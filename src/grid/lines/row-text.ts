// A row that is written as plain text: what sets its cells apart, and whether it is a row at all.
import type { Span } from '../../basics';
import type { Work } from '../../work';
import { MAX_CELL_LENGTH } from '../limits';
import { type CellText, readCell } from '../sheet/cell-text';
import { NO_CLOSER } from '../sheet/plain-run';
import type { Sheet } from '../sheet/sheet';
import { skip } from '../source';

export interface RowText extends Span {
  /** '' where the row is one unbroken run of characters. */
  separator: string;
  /** `flawed` is a row of numbers with something else among them. */
  holds: 'numbers' | 'symbols' | 'flawed';
  /** The first line of a block may be no part of it, as the 1 of `Case 1` is not. */
  optional?: boolean;
}

/** A row is judged by this many characters from its start. */
const SAMPLE = 160;
const PLAIN_ROW = /^-?\d+(?:([ ,\t])[-\d ]*\d(?:\1[-\d ]*)*)?$/;
const PLAIN_START = /^-?\d+([ ,\t])(?:-?\d+\1| -?\d+\1?){3}/;
const MAP_SYMBOL = String.raw`A-Zxo\d.#*@+\-−_~^□■▢▣○●◯·⬜⬛🟥-🟫`;
const MAP_ROW = new RegExp(`^[${MAP_SYMBOL}]+$`, 'u');

const cellPattern = (body: string): RegExp => new RegExp(`(?:${body}){1,${MAX_CELL_LENGTH}}`, 'y');
const CELLS: Record<string, RegExp> = {
  ' ': cellPattern(String.raw`[^\s&]|&(?!nbsp;)`),
  '\t': cellPattern(String.raw`[^\t\n]`),
  ',': cellPattern(String.raw`"[^"\n]{0,200}"|[^,\n]`),
  ';': cellPattern(String.raw`"[^"\n]{0,200}"|[^;\n]`),
  '|': cellPattern(String.raw`\\\||[^|│\n]`),
  '&': cellPattern(String.raw`&\w+;|[^&\n]`),
};
const PADDING = /(?:\s|&nbsp;|\u200b)+/y;
/** A remark on a cell, as in `-5 (P)`. */
const REMARK = /\s+\(\p{L}+\)/uy;

export function separatorOf(sample: string): string {
  const bare = sample.replace(/&#?\w+;/g, ' ').replace(/"[^"]*"/g, '0');
  if (/[|│]/.test(bare)) return '|';
  if (/[^\s,;] *\t/.test(bare) && !/\t *[,;&]/.test(bare)) return '\t';
  return ['&', ';', ','].find((separator) => bare.includes(separator)) ?? (/\s/.test(bare) ? ' ' : '');
}

/** The span of the cell that starts at or after `at`, and where the next one may start. */
function nextCell(text: string, at: number, limit: number, separator: string): [Span, number] {
  const keepsEmpty = separator === '\t' && text[at] === '\t';
  const start = keepsEmpty ? at : Math.min(limit, skip(PADDING, text, at));
  const end = Math.min(limit, skip(CELLS[separator || ' '], text, start));
  return [{ start, end }, afterSeparator(text, end, separator)];
}

function afterSeparator(text: string, cellEnd: number, separator: string): number {
  if (separator === ' ' || separator === '') return skip(PADDING, text, skip(REMARK, text, cellEnd));
  let at = cellEnd;
  while (text[at] === ' ') at++;
  return at + 1;
}

/** The cells at the start of a stretch of text. */
export function sampleCells(text: string, { start, end }: Span, separator: string): CellText[] {
  const cells: CellText[] = [];
  for (let at = start; at < end && at < start + SAMPLE;) {
    const [cell, next] = nextCell(text, at, end, separator);
    if (cell.end > cell.start) cells.push(readCell(text.slice(cell.start, cell.end).trimEnd()));
    at = Math.max(next, at + 1);
  }
  return cells;
}

export function isNumeric({ kind }: CellText): boolean {
  return kind !== 'symbol' && kind !== 'other';
}

function isMapRun(run: string): boolean {
  if (/^[-_~=+*]+$/.test(run) && !/^\*+$/.test(run)) return false;
  return MAP_ROW.test(run) || (/^[\w.#@*]+$/.test(run) && run.replace(/[^.#]/g, '').length * 2 >= run.length);
}

/** The text as a row, if all of it is cells. `anyRun` lets every unbroken run of characters pass. */
export function rowIn(text: string, span: Span, anyRun = false): RowText | undefined {
  const { start, end } = span;
  const sample = text.slice(start, Math.min(end, start + SAMPLE));
  const plain =
    end - start > SAMPLE
      ? /\d/.test(text[end - 1])
        ? PLAIN_START.exec(sample)
        : null
      : PLAIN_ROW.exec(sample);
  if (plain) return { start, end, separator: plain[1] ?? '', holds: 'numbers' };
  const separator = separatorOf(sample);
  const row = (holds: RowText['holds']): RowText => ({ start, end, separator, holds });
  if (
    end - start > SAMPLE &&
    /["'`]|\*\/|<\//.test(text.slice(end - 40, end)) &&
    !/["'`<]/.test(sample.slice(0, 40))
  )
    return undefined;
  if (separator === '' && /^[-−\d]*\d[-−]?$/.test(sample)) return row('numbers');
  const cells = sampleCells(text, span, separator);
  if (cells.length === 0) return undefined;
  if (cells.every(isNumeric)) return row('numbers');
  if (separator === '') return anyRun || isMapRun(sample) ? row('symbols') : undefined;
  return cells.every((cell) => isNumeric(cell) || (cell.kind === 'symbol' && MAP_ROW.test(cell.core)))
    ? row('symbols')
    : undefined;
}

/** Adds a row to the sheet. With `split`, each character of an unbroken run is a cell. */
export function* readRow(sheet: Sheet, { start, end, separator }: RowText, split: boolean): Work<void> {
  const { text } = sheet;
  const syntax = { separator: (separator || ' ').charCodeAt(0), closer: NO_CLOSER, wraps: false };
  sheet.startRow();
  for (let at = start; at < end;) {
    const byCharacter = split && separator === '';
    const runEnd = byCharacter ? sheet.addCharacters(at, end) : sheet.addPlainRun(at, end, syntax);
    if (runEnd > at) at = byCharacter || runEnd === end ? runEnd : afterSeparator(text, runEnd, separator);
    else {
      const [cell, next] = nextCell(text, at, end, separator);
      // Tabs are doubled to line columns up. A cell that is really missing leaves its row short.
      const isAlignment =
        separator === '\t' &&
        cell.end === cell.start &&
        /[^\t]/.test(text.slice(start, Math.min(at, start + 20)));
      if (!isAlignment)
        sheet.addCell(cell.start, cell.start + text.slice(cell.start, cell.end).trimEnd().length);
      at = Math.max(next, at + 1);
    }
    if (sheet.isTimeToPause()) yield at / text.length;
  }
}
