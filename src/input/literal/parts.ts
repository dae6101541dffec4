// Rows that the code repeats, or joins to others, are only a part of their grid.
import type { Span } from '../../basics';
import { partOfGrid } from '../refusals';
import { type ReaderInput, textBefore } from '../reader-input';
import { REACH } from './assignments';
import { markBefore } from './trivia';

const JOINED_BEFORE = /(?:[\w\])] ?\+[+=]?|\w \*|\.concat\() ?$/;
const JOINED_AFTER = /^(?: ?\+\+?\s*[[a-z]|\.concat\()/;
const REPEATED = /^ ?\* ?[\da-z(]/;

export function refuseIfOperand({ text }: ReaderInput, span: Span): void {
  const [before, after] = [textBefore(text, span.start, 20), text.slice(span.end, span.end + 20)];
  const isInItalics = before.endsWith('*');
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after) || (REPEATED.test(after) && !isInItalics))
    throw partOfGrid(span);
}

const ADDS = String.raw`(?:\.|->)(?:add|append|push|emplace|insert|extend|unshift)`;

/** `head` is what stands before each row in the span, such as `grid.push(`. */
export function refuseIfAddedTo({ text }: ReaderInput, head: string, span: Span): void {
  const name = new RegExp(String.raw`(\w+)${ADDS}`, 'i').exec(head)?.[1];
  if (!name) return;
  // A row that is added or that the list starts with is captured. The others begin a new list, or leave its scope.
  const event = new RegExp(
    String.raw`\b${name}(?:(${ADDS}| ?= ?(?:vec!)?[[{]\s*(?:vec!)?[[{]\s*-?\d)| ?[=;:]|\.clear)|\n\s*(?:\}|def )`,
    'gi',
  );
  const mark = markBefore(text, span.start);
  const eventsIn = (start: number, end: number): RegExpExecArray[] =>
    [...text.slice(start, end).matchAll(event)].filter(
      (match) => match[0].startsWith('\n') || markBefore(text, start + match.index) === mark,
    );
  const before = eventsIn(Math.max(0, span.start - REACH), span.start).at(-1)?.[1];
  const after = eventsIn(span.end, span.end + REACH)[0]?.[1];
  if (before || (after && !after.includes('='))) throw partOfGrid(span);
}
