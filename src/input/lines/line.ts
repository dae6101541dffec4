// Tells what one line of a text is, once its comment mark and any code around its cells are set aside.
import type { Span } from '../../basics';
import { isPlain, isSpreadsheet } from '../language';
import { type ReaderInput, skip } from '../reader-input';
import { embeddedRow, flawedRow, JOINT, trimmed } from './doubtful-rows';
import { plainRowIn, rowIn, type RowText, sampleCells } from './row-text';

export interface Content {
  /** A `filler` is passed over: a table's rule, a row that is commented out, the joint of two strings. */
  kind: 'row' | 'filler' | 'blank' | 'text';
  row?: RowText;
  /** Other text stands before the row, or after it, so the block begins or ends here. */
  opens?: boolean;
  closes?: boolean;
}

export interface Line extends Span, Content {}

/** What the cursor's line shows of the block that it is in. */
export interface LineStyle {
  /** The comment mark that each line begins with, or ''. */
  mark: string;
  /** Lines are also broken by `\n` in a string, `\\` in LaTeX or `<br>`. */
  escaped: boolean;
  separator?: string;
  /** The count of cells in a sample of the row. */
  width?: number;
}

export const MARK =
  /^[\s\ufeff]*(\/\/ \/\/|# #(?=[-\d ]*\d\s*$)|\/\/[/!]?|#+(?=[ \t]+\S|-?\d+ )|#(?=\s*$)|(?:\*|--|;+|%+|>|-|'|REM)(?=\s|$))/;
/** How much of a line's start, and of its end, may be something other than cells. */
const EDGE = 200;
const TABLE_RULE =
  /^(?=.*[|+│─])(?=.*[-=─])[-=+|:\s─-╿]+$|^(?:\\(?:[ch]line|[a-z]+rule)(?:\(\w+\))?(?:\{\d+-\d+\})?\s*)+$/;
const COLUMN_RANGE = /\{\d+-\d+\}/g;
const EMPTY_CELLS = /^["\s]*[,;][,;"\s]*$/;
const LIST_ITEM = /^\s*\d+\. +(?![ &|\\]|-?\d+\.|\r|$)/;
/** A line that begins by closing a long string, and goes on with other arguments. */
const STRING_END = /^\s*(?:"""|'''|`)[,)]/;
const ROW_LABEL = /^\s*(?:\\hline\s*|(?:row ?|[a-z]+ ?[=[] ?)?\d+\]?행? ?:\s+|\w+\[\d+\] ?=\s*|\[\d+,\]\s*)/i;
const TRAILING_COMMENT =
  /(?<=\d)\s+(?:\/\/(?! ?\d+$)|[-=]+>|→|(?:#(?!N\/A|[A-Z/0]+[!?])|<-+|←|--|%)(?= ?[^\s\d.#]{2})).*$/;

const MAP_RUN = new RegExp(`[.#*]{${EDGE}}`, 'y');
const LABEL_CELL = /[A-Za-z]\w{0,40}[,;\t]/y;

function isFiller(content: string, style: LineStyle): boolean {
  if (style.escaped && (JOINT.test(content) || content.startsWith('%'))) return true;
  return (
    TABLE_RULE.test(content) ||
    EMPTY_CELLS.test(content) ||
    (style.separator === '|' && /^[-=]{3,}$/.test(content))
  );
}

/** A row that a comment mark switches off. After a `#` that is a wall, one cell is missing. */
function isSwitchedOff(source: ReaderInput, afterMark: Span, style: LineStyle): boolean {
  const row = rowIn(source.text, trimmed(source, afterMark));
  if (row?.holds !== 'numbers' || row.separator === '') return false;
  return sampleCells(source.text, row, row.separator).length + 1 !== style.width;
}

function readContent(source: ReaderInput, { start, end }: Span, style: LineStyle): Content {
  const { text } = source;
  const head = text.slice(start, Math.min(end, start + EDGE));
  if (!/\d/.test(head.replace(COLUMN_RANGE, '')) && (head.trim() === '' || isFiller(head.trim(), style))) {
    const whole = text.slice(start, end).trim();
    if (isFiller(whole, style)) return { kind: 'filler' };
    if (whole === '') return { kind: 'blank' };
  }
  const tailStart = Math.max(start, end - EDGE);
  const tail = text.slice(tailStart, end).trimEnd();
  // In code, lines that end in a comma or a semicolon are a flat list or statements.
  const isCode = !isPlain(source) && !source.lenient && !style.mark;
  if (isCode && /[,;]$/.test(tail) && !/["'`]/.test(tail)) return { kind: 'text' };

  if (LIST_ITEM.test(head) || STRING_END.test(head)) return { kind: 'text' };

  const cells = trimmed(source, {
    start: start + (ROW_LABEL.exec(head)?.[0].length ?? 0),
    end: tailStart + (TRAILING_COMMENT.exec(tail)?.index ?? tail.length),
  });
  const clean = rowIn(text, cells);
  if (clean) return { kind: 'row', row: clean };
  const isTable = isSpreadsheet(source) || /^\s*\|.*\|/.test(head);
  const embedded = isTable ? undefined : embeddedRow(source, cells, style);
  if (embedded) return embedded;
  const flawed = flawedRow(source, cells, style);
  return flawed ? { kind: 'row', row: flawed } : { kind: 'text' };
}

function readMarked(source: ReaderInput, { start, end }: Span, style: LineStyle): Content {
  const head = source.text.slice(start, Math.min(end, start + EDGE));
  const [prefix = '', mark = ''] = MARK.exec(head) ?? [];
  const afterMark = { start: start + prefix.length, end };
  if (mark === style.mark) return readContent(source, afterMark, style);
  if (style.mark && !style.escaped && !head.includes('/*')) return { kind: 'text' };
  if (/^(?:\/\/|#|%)/.test(mark) && isSwitchedOff(source, afterMark, style)) return { kind: 'filler' };
  return readContent(source, { start, end }, style);
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Numbers, a long row of them after a label, or a long run of a map's commonest symbols. */
function bareRowIn(text: string, span: Span): RowText | undefined {
  const { start, end } = span;
  if (!isDigit(text.charCodeAt(end - 1))) {
    const isMap = end - start > EDGE && [start, end - EDGE].every((at) => skip(MAP_RUN, text, at) > at);
    return isMap ? { start, end, separator: '', holds: 'symbols' } : undefined;
  }
  if (isDigit(text.charCodeAt(text[start] === '-' ? start + 1 : start))) return plainRowIn(text, span);
  const afterLabel = end - start > EDGE ? skip(LABEL_CELL, text, start) : start;
  const row = afterLabel > start ? plainRowIn(text, { start: afterLabel, end }) : undefined;
  return row && row.separator === text[afterLabel - 1] ? { ...row, start, holds: 'flawed' } : undefined;
}

export function readLine(source: ReaderInput, span: Span, style: LineStyle): Line {
  const { text } = source;
  const { start, end } = span;
  // Nearly every line of a large grid is bare cells, which need none of the other rules.
  let [first, last] = [start, end];
  while (first < end && text.charCodeAt(first) === 32) first++;
  while (last > first && text.charCodeAt(last - 1) <= 32) last--;
  const row = style.mark || first >= last ? undefined : bareRowIn(text, { start: first, end: last });
  return row ? { start, end, kind: 'row', row } : { start, end, ...readMarked(source, span, style) };
}
