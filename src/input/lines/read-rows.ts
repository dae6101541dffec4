import type { Work } from '../../work';
import { NO_CLOSER } from '../cells/plain-run';
import { type CellRule, CellBuffer } from '../cells/cell-buffer';
import { afterField, fieldAt } from './fields';
import type { RowText } from './row-text';

/** In a table a suffix is a unit, `(5)` may be an accountant's -5, and between semicolons `1.000` may be 1000. */
function cellRuleFor(separator: string): CellRule {
  return (cell) => {
    const { core } = cell;
    const hasUnit = /\d[a-z]+$/i.test(core) && !/^-?0x/i.test(core);
    const mayBeThousands =
      separator === ';'
        ? /\d[.,]\d{3}$/.test(core)
        : separator === ',' && !cell.quoted && /^0\d\d$/.test(core);
    if (hasUnit || mayBeThousands || (cell.inParentheses && cell.coreStart < 3))
      return { ...cell, kind: 'other' };
    const whole = /^(-?\d{1,15}),0{1,2}$/.exec(core);
    return whole ? { ...cell, kind: 'number', value: Number(whole[1]) + 0 } : cell;
  };
}

/** Adds some of a row's cells from `at` on, and returns where the next one starts. */
function readSome(buffer: CellBuffer, { start, end, separator }: RowText, at: number): number {
  const { text } = buffer;
  const runEnd = buffer.addPlainRun(at, end, {
    separator: (separator || ' ').charCodeAt(0),
    closer: NO_CLOSER,
  });
  if (runEnd === end) return end;
  if (runEnd > at) return afterField(text, runEnd, separator);
  const field = fieldAt(text, at, end, separator);
  // Tabs are doubled to line columns up. A cell that is really missing leaves its row short.
  const isAlignment =
    separator === '\t' &&
    field.end === field.start &&
    /[^\t]/.test(text.slice(start, Math.min(at, start + 20)));
  if (!isAlignment) buffer.addCell(field.start, field.end);
  return Math.max(afterField(text, field.end, separator), at + 1);
}

function readMany(buffer: CellBuffer, { start, end }: RowText): void {
  const { text } = buffer;
  const row: RowText = { start, end, separator: ' ', holds: 'numbers' };
  for (let at = start, lineEnd; at < end; at = lineEnd + 1) {
    row.end = lineEnd = text.indexOf('\n', at);
    while (text.charCodeAt(row.end - 1) <= 32) row.end--;
    buffer.startRow();
    while (at < row.end) at = readSome(buffer, row, at);
  }
}

/** With `split`, each character of an unbroken run is a cell. */
export function* sheetOf(
  text: string,
  rows: Iterable<RowText>,
  separator: string,
  split: boolean,
): Work<CellBuffer> {
  const buffer = new CellBuffer(text, cellRuleFor(separator));
  for (const row of rows) {
    if (row.isMany) {
      readMany(buffer, row);
      yield row.end / text.length;
      continue;
    }
    buffer.startRow();
    for (let at = row.start; at < row.end;) {
      at = split && row.separator === '' ? buffer.addCharacters(at, row.end) : readSome(buffer, row, at);
      if (buffer.isTimeToPause()) yield at / text.length;
    }
  }
  return buffer;
}
