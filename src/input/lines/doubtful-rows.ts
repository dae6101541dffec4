// Lines that are not cells from end to end, and are rows all the same.
import type { Span } from '../../basics';
import { isSpreadsheet } from '../language';
import type { ReaderInput } from '../reader-input';
import { separatorOf } from './fields';
import type { Content, LineStyle } from './line';
import { isNumeric, rowIn, type RowText, sampleCells, sampleOf } from './row-text';

const EDGE = 200;
/** What ends one string and begins the next, with no other code between them. */
export const JOINT = /^["'\s+\\]*$/;
const ADDS_STRING = /^[\w.]+\.(?:add|Add|append|push|push_back|emplace_back)\("$/;
const LAST_OPENING =
  /^.*(?:["'`]|\/\*+|\(\*|<!--|\}(?<=\\.*)(?<!\\[a-z]+\{\w*\})|\\begin\{[\w*]+\}(?:\[[^\]]*\])?|\\(?:hline|[a-z]+rule)|[:：=>]|R"\(|입력)\s*(?=[-−\d.#*A-Z])/;
const ROW_THEN_LABEL = /^-?\d+[ \t]+-?\d+[ \t].*[:=]\s*$/;
const FIRST_QUOTE = /^.*?["'`]+\s*/;
const CAPTION = /^[^a-z?_]|^(?:case|test|ex|in|out|ans|res|step|grid|map)/;
const CLOSING = /\s*(?:\)?["'`]|\*[/)]|-->|<\/|\\end\b).*$/;

/** Drops the space around a span and, of a table's row, the bars and the empty cells at its end. */
export function trimmed(source: ReaderInput, { start, end }: Span): Span {
  const { text } = source;
  const indent = isSpreadsheet(source) ? /[^\S\t]/ : /\s/;
  while (start < end && indent.test(text[start])) start++;
  if (start < end && /[|│]/.test(text[start])) {
    start++;
    while (start < end && text[start] === ' ') start++;
  }
  while (end > start && /[\s,;|│]/.test(text[end - 1])) end--;
  return { start, end };
}

/** The row that begins after code or a label, or ends before code. */
export function embeddedRow(
  source: ReaderInput,
  { start, end }: Span,
  style: LineStyle,
): Content | undefined {
  const { text } = source;
  const head = text.slice(start, Math.min(end, start + EDGE));
  // A closing quote looks like an opening one, so the line is tried from its start first.
  for (const lead of ['', LAST_OPENING.exec(head)?.[0], FIRST_QUOTE.exec(head)?.[0]]) {
    if (lead === undefined || ROW_THEN_LABEL.test(lead)) continue;
    const rowStart = start + lead.length;
    const tail = CLOSING.exec(text.slice(Math.max(rowStart, end - EDGE), end))?.[0] ?? '';
    const cells = trimmed(source, { start: rowStart, end: end - tail.length });
    const endsBlock = lead === '' && tail !== '';
    const row = lead + tail !== '' && (rowIn(text, cells) ?? (endsBlock && flawedRow(source, cells, style)));
    if (!row) continue;
    row.optional = /[:：=]\s*$/.test(lead);
    const isAdded = ADDS_STRING.test(lead) && row.separator === '';
    return { kind: 'row', row, opens: !isAdded && !JOINT.test(lead), closes: !isAdded && !JOINT.test(tail) };
  }
  return undefined;
}

/** A row with a slip or a label in it. It must not end the block, or the rest would pass for the grid. */
export function flawedRow(source: ReaderInput, span: Span, style: LineStyle): RowText | undefined {
  const sample = sampleOf(source.text, span);
  const separator = separatorOf(sample);
  const isSpaced = separator === ' ' || separator === '';
  const isTable = separator === '|' || (isSpreadsheet(source) && !isSpaced);
  const isCode =
    /[[\]{}]/.test(sample.replace(/\\\w+\{[^{}]*\}/g, '')) || (!isTable && /[=:]|\w\(/.test(sample));
  if (isCode) return undefined;
  const cells = sampleCells(source.text, span, separator);
  const numbers = cells.filter(isNumeric).length;
  const others = cells.length - numbers;
  const beginsWithWord = /^\p{L}{2}|^\p{Lo}|^[^\w-]/u.test(sample);
  const fits = cells.length === style.width && separator === style.separator && !(isSpaced && beginsWithWord);
  const isRow =
    numbers > others || (numbers > 0 && (isTable || fits || (numbers === others && !beginsWithWord)));
  if (isRow) return { ...span, separator, holds: 'flawed' };
  return numbers === others && numbers > 0 && !CAPTION.test(sample)
    ? { ...span, separator, holds: 'flawed', isInner: true }
    : undefined;
}
