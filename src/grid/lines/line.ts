// Tells what one line of a text is, once its comment mark and any code around its cells are set aside.
import type { Span } from '../../basics';
import { isPlain, isSpreadsheet, type Source } from '../source';
import { isNumeric, rowIn, type RowText, sampleCells, separatorOf } from './row-text';

export interface Line extends Span {
  /** A `filler` is passed over: a table's rule, a row that is commented out, the joint of two strings. */
  kind: 'row' | 'filler' | 'blank' | 'text';
  row?: RowText;
  /** Other text stands before the row, or after it, so the block begins or ends here. */
  opens?: boolean;
  closes?: boolean;
}

export interface LineStyle {
  /** The comment mark that each line of the block begins with, or ''. */
  mark: string;
  /** Lines are also broken by `\n` in a string, `\\` in LaTeX or `<br>`. */
  escaped: boolean;
  /** The count of cells at the start of the cursor's row. */
  width?: number;
}

const EDGE = 200;
export const MARK = /^[\s\ufeff]*(\/\/[/!]?|#+(?=\s|-?\d+ )|(?:\*|--|;+|%+|>|-|'|REM)(?=\s|$))/;
const RULE =
  /^(?=.*[|+│─])(?=.*[-=─]{1,})[-=+|:\s─-╿]+$|^(?:\\(?:hline|[a-z]+rule)\s*)+$|^[,;"\s]*[,;][,;"\s]*$/;
const JOINT = /^["'\s+\\]*$/;
const ROW_LABEL = /^(?:\\hline\s*|(?:row ?|[a-z]+ ?[=[] ?)?\d+\]?행? ?:\s+|\w+\[\d+\] ?=\s*)/i;
const TRAILING_COMMENT = /(?<=\d)\s+(?:\/\/(?! ?\d+$)|(?:#|<-+|←|--|%)(?= ?[^\s\d.#]{2})).*$/;
const OPENING = /^.*(?:["'`]|\/\*+|(?<!\\[a-z]+\{\w*)\}|\\begin\{\w+\}|[:：=>]|R"\(|입력)\s*(?=[-−\d.#*A-Z])/;
const CLOSING = /\s*(?:\)?["'`]|\*\/|<\/|\\end\b).*$/;

/** Drops the space around a span and, of a table's row, the bars and the empty cells at its end. */
function trimmed(source: Source, { start, end }: Span): Span {
  const { text } = source;
  const indent = isSpreadsheet(source) ? /[^\S\t]/ : /\s/;
  while (start < end && indent.test(text[start])) start++;
  if (start < end && /[|│]/.test(text[start])) start++;
  while (end > start && /[\s,;|│]/.test(text[end - 1])) end--;
  return { start, end };
}

/** The row that begins after code or a label, or ends before code. */
function embeddedRow(source: Source, content: Span): Omit<Line, keyof Span> | undefined {
  const { text } = source;
  const tailStart = Math.max(content.start, content.end - EDGE);
  const head = text.slice(content.start, Math.min(content.end, content.start + EDGE));
  // A closing quote looks like an opening one, so the line is tried from its start first.
  const leads = ['', OPENING.exec(head)?.[0], /^.*?["'`]+\s*/.exec(head)?.[0]];
  for (const lead of leads) {
    if (lead === undefined) continue;
    const start = content.start + lead.length;
    const tail = CLOSING.exec(text.slice(Math.max(start, tailStart), content.end))?.[0] ?? '';
    const row = rowIn(text, trimmed(source, { start, end: content.end - tail.length }));
    if (!row || (lead === '' && tail === '')) continue;
    row.optional = /[:：=]\s*$/.test(lead);
    return { kind: 'row', row, opens: !JOINT.test(lead), closes: !JOINT.test(tail) };
  }
  return undefined;
}

/** A row with a slip or a label in it. It must not end the block, or the rest would pass for the grid. */
function flawedRow(source: Source, content: Span, style: LineStyle): RowText | undefined {
  const sample = source.text.slice(content.start, Math.min(content.end, content.start + EDGE));
  const separator = separatorOf(sample);
  const isTable = separator === '|' || (isSpreadsheet(source) && separator.trim() !== '');
  if (/[[\]{}]/.test(sample.replace(/\\\w+\{[^{}]*\}/g, '')) || (!isTable && /[=:]|\w\(/.test(sample)))
    return undefined;
  const cells = sampleCells(source.text, content, separator);
  const numbers = cells.filter(isNumeric).length;
  const others = cells.length - numbers;
  const isSpaced = separator === ' ' || separator === '';
  const beginsWithWord = /^\p{L}{2}|^\p{Lo}|^[^\w-]/u.test(sample);
  const fits = cells.length === style.width && cells.length > (isSpaced ? 2 : 1);
  const isRow =
    numbers > others || (numbers > 0 && (isTable || fits || (numbers === others && !beginsWithWord)));
  return isRow ? { ...content, separator, holds: 'flawed' } : undefined;
}

function classify(source: Source, span: Span, style: LineStyle): Omit<Line, keyof Span> {
  const { text } = source;
  let { start, end } = span;
  const head = text.slice(start, Math.min(end, start + EDGE));
  const marked = MARK.exec(head);
  if (style.mark) {
    if (marked?.[1] === style.mark) start += marked[0].length;
    else if (!style.escaped && !/\/\*/.test(head)) return { kind: 'text' };
  } else if (marked && /^(?:\/\/|#|%)/.test(marked[1])) {
    const switchedOff = rowIn(text, trimmed(source, { start: start + marked[0].length, end }));
    if (
      switchedOff?.holds === 'numbers' &&
      switchedOff.separator !== '' &&
      !/^[01 ]+$/.test(head.slice(marked[0].length))
    )
      return { kind: 'filler' };
  }
  const rest = head.slice(start - span.start);
  const bare = rest.trim();
  if (end - span.start <= EDGE && !/\d/.test(bare)) {
    if (RULE.test(bare) || (style.escaped && JOINT.test(bare))) return { kind: 'filler' };
    if (bare === '') return { kind: 'blank' };
  }
  const lastPart = text.slice(Math.max(start, end - EDGE), end).trimEnd();
  // In code, lines that end in a comma or a semicolon are a flat list or statements.
  if (/[,;]$/.test(lastPart) && !isPlain(source) && !source.lenient && !style.mark && !/["'`]/.test(lastPart))
    return { kind: 'text' };
  const label = ROW_LABEL.exec(bare);
  if (label) start += rest.indexOf(bare) + label[0].length;
  const comment = TRAILING_COMMENT.exec(lastPart);
  if (comment) end = Math.max(start, end - EDGE) + comment.index;

  const content = trimmed(source, { start, end });
  const row = rowIn(text, content);
  if (row) return { kind: 'row', row };
  const embedded = isSpreadsheet(source) ? undefined : embeddedRow(source, content);
  if (embedded) return embedded;
  const flawed = flawedRow(source, content, style);
  return flawed ? { kind: 'row', row: flawed } : { kind: 'text' };
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function readLine(source: Source, { start, end }: Span, style: LineStyle): Line {
  const { text } = source;
  // Nearly every line of a large grid is bare numbers.
  let last = end;
  while (last > start && text.charCodeAt(last - 1) <= 32) last--;
  const isBare =
    !style.mark &&
    (text[start] === '-' || isDigit(text.charCodeAt(start))) &&
    isDigit(text.charCodeAt(last - 1));
  const row = isBare ? rowIn(text, { start, end: last }) : undefined;
  return row ? { start, end, kind: 'row', row } : { start, end, ...classify(source, { start, end }, style) };
}
