// Finds where lines begin and end, without a look at the rest of the file.
import type { Span } from '../../basics';
import { looksLikeCells, matchAt, textBefore } from '../reader-input';

const ESCAPED_BREAK = /\n|(?:\\r)?\\n|\\\\(?:\[\w+\])?|\\cr\b|<br ?\/?>/g;
const CELL_BEFORE_ESCAPED_BREAK =
  /[\d.#*A-Z] *(?:\\r|\\n|\\cr|<br)|(?:&|\\begin)[^\\]{0,80}(?:\\\w[^\\]{0,80})?\\\\/;
const LONGEST_BREAK = 8;
/** How far such a break is looked for in the cursor's line, and in the lines around it. */
const [LONGEST_ROW, NEIGHBOURS] = [20_000, 300];

/** Whether lines near the offset are broken by `\n` in a string, `\\` in LaTeX or `<br>`. */
export function hasEscapedBreaks(text: string, offset: number): boolean {
  const [before, after] = [textBefore(text, offset, LONGEST_ROW), text.slice(offset, offset + LONGEST_ROW)];
  const start = Math.max(0, before.lastIndexOf('\n') - NEIGHBOURS);
  const end = after.includes('\n') ? after.indexOf('\n') + NEIGHBOURS : after.length;
  return CELL_BEFORE_ESCAPED_BREAK.test(before.slice(start) + after.slice(0, end));
}

function breakAfter(text: string, offset: number, escaped: boolean): Span {
  const match = escaped ? matchAt(ESCAPED_BREAK, text, offset) : undefined;
  const start = escaped ? (match?.index ?? -1) : text.indexOf('\n', offset);
  return start < 0
    ? { start: text.length, end: text.length }
    : { start, end: start + (match?.[0].length ?? 1) };
}

/** Gives up in a long line that is not cells, such as a minified program. */
function breakBefore(text: string, offset: number, escaped: boolean): Span | undefined {
  for (
    let end = offset, size = 128;
    end > 0;
    end -= size - LONGEST_BREAK, size = Math.min(size * 8, 1 << 16)
  ) {
    const piece = textBefore(text, end, size);
    let last: Span | undefined;
    for (
      let next = breakAfter(piece, 0, escaped);
      next.start < piece.length;
      next = breakAfter(piece, next.end, escaped)
    )
      last = next;
    if (last) return { start: end - piece.length + last.start, end: end - piece.length + last.end };
    if (size > 4096 && !looksLikeCells(piece.slice(0, 80))) return undefined;
  }
  return { start: 0, end: 0 };
}

export function lineAround(text: string, offset: number, escaped: boolean): Span | undefined {
  const before = breakBefore(text, offset, escaped);
  return before && { start: before.end, end: breakAfter(text, offset, escaped).start };
}

export function lineBelow(text: string, line: Span, escaped: boolean): Span | undefined {
  if (line.end >= text.length) return undefined;
  const start = escaped ? breakAfter(text, line.end, escaped).end : line.end + 1;
  return { start, end: breakAfter(text, start, escaped).start };
}

export function lineAbove(text: string, line: Span, escaped: boolean): Span | undefined {
  if (line.start === 0) return undefined;
  const end = escaped ? breakBefore(text, line.start, escaped)!.start : line.start - 1;
  const before = breakBefore(text, end, escaped);
  return before && { start: before.end, end };
}
