import type { Span } from '../basics';

/** A text that is searched for a grid, and how far the reader may go to find one. */
export interface ReaderInput {
  text: string;
  languageId: string;
  /** The user chose exactly this text, so a first line that could be a row is one. */
  selected?: boolean;
  /** The text is known to be a grid, so a flat list or a single line will do. */
  lenient?: boolean;
}

export function textBefore(text: string, offset: number, length: number): string {
  return text.slice(Math.max(0, offset - length), offset);
}

/** The match of a sticky pattern at the offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The offset after a sticky pattern, or the same offset where it does not match. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** A cursor directly after a span still counts as on it. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

/** Whether a sample from the middle of a long stretch of text could be a run of cells. */
export function looksLikeCells(sample: string): boolean {
  const words = sample
    .replace(/true|false|none|null|inf\w*|&\w+;/gi, '')
    .match(/[a-z]*[a-np-wyz][a-z]+|\p{Lo}/gu);
  return (words?.length ?? 0) < 4;
}
