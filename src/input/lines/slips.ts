// A slip of one key can make a row look like other text. The rows beside it must not pass for the whole grid.
import { t } from '@vscode/l10n';
import type { Span } from '../../basics';
import type { Refusal } from '../../refusal';
import type { FoundGrid } from '../grid';
import { badCell, clutteredRow, ragged } from '../refusals';
import type { Block, Direction } from './block';
import type { Line } from './line';
import { sampleOf } from './row-text';

/** An editor closes a bracket or a quote as it is typed, so such a pair is one key too. */
const KEY = /\[\]|\(\)|\{\}|""|''|\?[? ]*|[^]/gu;
/** An answer or a remark: `= 7`, `-> 7`, `#1 7`, `3x2`, `// 7`, `답 7`. */
const CAPTION = /^\s*(?:(?:-?>|[→%]|#+|\/\/) +\d|(?:=|#\d+ |\d+ ?[x×]) ?-?\d+\s*$)|\p{Lo}/u;
const CODE_AROUND = { up: /^.*["'`](?=.)/, down: /(?<=.)["'`].*/ };
const LONGEST_LINE = 20_000;

/** What a sound row would be like. */
interface Shape {
  alphabet: string;
  separator: string;
  /** Matches each cell, and question marks that stand for one. */
  cell: RegExp;
  width: number;
}

const blank = (code: string): string => ' '.repeat(code.length);

function shapeBeside(block: Block, edge: Line, { grid, spanOf }: FoundGrid, direction: Direction): Shape {
  const { text } = block;
  const rows = [edge.row!, block.lineAt((spanOf(1, 0) ?? edge).start)?.row ?? edge.row!];
  const separator = rows[0].separator || rows[1].separator;
  const sample = rows.map((row) => sampleOf(text, row)).join('');
  const inCells = grid.symbols ? `${sample}.#` : sample.replace(/\p{L}/gu, '');
  const isString = !edge.opens && !edge.closes && /^\s*["']/.test(sampleOf(text, edge));
  return {
    alphabet: `${inCells}${separator}${isString ? `"',` : ''}0123456789-− \t\r`,
    separator,
    cell: grid.symbols ? /[\dA-Zxo.#*?]/g : separator === '' ? /[\d?]/g : /\d[\d_]*(?:\.\d*)?|(?<![\d?])\?+/g,
    width: grid.triangle && direction === 'down' ? grid.cols + 1 : grid.cols,
  };
}

/** An empty field counts, unless spaces or bars make it. */
function fieldsIn(line: string, { separator }: Shape): number {
  return line.split(separator).filter((field) => field.trim() !== '' || /[,;]/.test(separator)).length;
}

function cellsIn(line: string, { cell }: Shape): number {
  return line.match(cell)?.length ?? 0;
}

function foreignKeys(line: string, { alphabet }: Shape): RegExpExecArray[] {
  return [...line.matchAll(KEY)].filter(([key]) => !alphabet.includes(key));
}

/** Whether the text would be a row but for one key that was added, changed or, in a run, left out. */
function isSlippedRow(line: string, shape: Shape): boolean {
  if (foreignKeys(line, shape).length > 1 || CAPTION.test(line)) return false;
  const { separator, width } = shape;
  const cells = cellsIn(line, shape);
  const lacksOne = cells === width - 1 && cells > (separator === '' ? 1 : 0);
  return cells >= width || (lacksOne && (separator === '' || fieldsIn(line, shape) >= width));
}

/** Whether the line has a whole row: before a remark, after code if it is above the grid, or with cells in brackets. */
function holdsRow(line: string, shape: Shape, direction: Direction): boolean {
  const { separator, width } = shape;
  const fields = line.split(separator.trim() || /\s+/).flatMap((field) => field.trim() || []);
  const holds = (field: string, count: number): boolean =>
    cellsIn(field, shape) === count && foreignKeys(field, shape).length === 0;
  if (separator === '')
    return width > 2 && fields.length > 1 && !/[2-9]/.test(fields[0]) && holds(fields[0], width);

  const isCell = (field: string): boolean => holds(field, 1);
  if (width < 2 || fields.length < width) return false;
  if (fields.slice(0, width).every(isCell)) return true;
  if (width < 3) return false;
  // In LaTeX the code shares a field with the first cell.
  if (direction === 'up' && fields.slice(separator === '&' ? 1 - width : -width).every(isCell)) return true;
  return (
    fields.length === width && fields.every((field) => isCell(field) || /^\$?[[{][^,]+[\]}]$/.test(field))
  );
}

/** Names the slip in a line that starts at an offset. */
function faultIn(line: string, offset: number, row: number, shape: Shape): Refusal {
  const spanOf = (start: number, length: number): Span => ({
    start: offset + start,
    end: offset + start + length,
  });
  const [foreign] = foreignKeys(line, shape);
  const cells = cellsIn(line, shape);
  if (!foreign && cells !== shape.width) return ragged(row, cells, shape.width, spanOf(0, line.length));
  const at = foreign?.index ?? line.search(/\S/);
  const start = shape.separator ? line.slice(0, at).search(/\d*$/) : at;
  const [text] = (shape.separator ? /^\d*.\d*/su : /^./su).exec(line.slice(start))!;
  return badCell(text, [row, cellsIn(line.slice(0, start), shape)], spanOf(start, text.length));
}

function checkEnd(block: Block, found: FoundGrid, direction: Direction): void {
  const { grid, span, notes } = found;
  const edge = block.lineAt(direction === 'up' ? span.start : span.end);
  const suspect = edge?.row && block.endedBy(edge, direction);
  if (!suspect || suspect.end - suspect.start > LONGEST_LINE) return;
  const shape = shapeBeside(block, edge, found, direction);
  const line = block.text.slice(suspect.start, suspect.end).replace(block.style.mark, blank);
  const bare = suspect === edge ? line : line.replace(CODE_AROUND[direction], blank);
  const slipped = [line, bare].find((each) => isSlippedRow(each, shape));
  const row = direction === 'up' ? 0 : grid.rows - Number(suspect === edge);
  if (slipped) throw faultIn(slipped, suspect.start, row, shape);
  const isRow = suspect !== edge && [line, bare].some((each) => holdsRow(each, shape, direction));
  if (isRow) throw clutteredRow(suspect);
  // A word and a number are most likely a caption, but they could be a row.
  const mayBeRow = row === grid.rows && /^[^:=]*\d[^:=]*$/.test(bare.slice(0, 200));
  if (mayBeRow && fieldsIn(bare, shape) === shape.width)
    notes.push(t('The lines after the last row were left out.'));
}

/** Refuses a grid if the line that ended it, above or below, is one of its rows with a slip. */
export function checkEnds(block: Block, found: FoundGrid): void {
  // Over a column, `x1` is a label.
  if (found.grid.cols > 1) checkEnd(block, found, 'up');
  checkEnd(block, found, 'down');
}
