// Cuts a row of plain text into the texts of its cells.
import type { Span } from '../../basics';
import { MAX_CELL_LENGTH } from '../limits';
import { skip } from '../reader-input';

const fieldOf = (body: string): RegExp => new RegExp(`(?:\\d+|${body}){1,${MAX_CELL_LENGTH}}`, 'y');
const FIELDS: Record<string, RegExp> = {
  ' ': fieldOf(String.raw`[^\s&]|&(?!nbsp;)`),
  '\t': fieldOf(String.raw`[^\t\n]`),
  ',': fieldOf(String.raw`"[^"\n]{0,200}"|[^,\n]`),
  ';': fieldOf(String.raw`"[^"\n]{0,200}"|[^;\n]`),
  '|': fieldOf(String.raw`\\\||[^|│\n]`),
  '&': fieldOf(String.raw`&\w+;|[^&\n]`),
};
const PADDING = /(?:\s|&nbsp;|\u200b){1,10000}/y;
/** A remark on a cell, as in `-5 (P)`. */
const REMARK = /\s+\(\p{L}+\)/uy;

/** What sets the cells of a row apart, or '' if nothing does. */
export function separatorOf(sample: string): string {
  const bare = sample.replace(/&#?\w+;/g, ' ').replace(/"[^"]*"/g, '0');
  if (/[|│]/.test(bare)) return '|';
  if (/[^\s,;&] *\t/.test(bare) && !/\t *[,;&]/.test(bare)) return '\t';
  return ['&', ';', ','].find((separator) => bare.includes(separator)) ?? (/\s/.test(bare) ? ' ' : '');
}

/** The field that starts at or after `at`, without the space around it. */
export function fieldAt(text: string, at: number, limit: number, separator: string): Span {
  const isEmpty = separator === '\t' && text[at] === '\t';
  const start = isEmpty ? at : Math.min(limit, skip(PADDING, text, at));
  let end = Math.min(limit, skip(FIELDS[separator || ' '], text, start));
  while (end > start && /\s/.test(text[end - 1])) end--;
  return { start, end };
}

/** Where the next field may start. */
export function afterField(text: string, fieldEnd: number, separator: string): number {
  if (separator === ' ' || separator === '') return skip(PADDING, text, skip(REMARK, text, fieldEnd));
  let at = fieldEnd;
  while (text[at] !== separator && /[^\S\n]/.test(text.charAt(at))) at++;
  return at + 1;
}
