// The run of rows around a cursor.
import type { Span } from '../../basics';
import type { Work } from '../../work';
import { isPlain, isSpreadsheet, looksLikeCells, type Source, textBefore } from '../source';
import { type Line, type LineStyle, MARK, readLine } from './line';
import { type RowText, sampleCells, separatorOf } from './row-text';

const ESCAPED_BREAK = /\n|(?:\\r)?\\n|\\\\(?:\[\w+\])?|<br ?\/?>/g;
const MOST_SKIPPED = 20;
const STEP = 4096;

type Direction = 1 | -1;

export class Block {
  /** How many blank lines may stand between two rows. */
  blanksAllowed: number;
  skippedBlanks = false;
  private readonly style: LineStyle;

  constructor(
    private readonly source: Source,
    offset: number,
  ) {
    const near = source.text.slice(Math.max(0, offset - 400), offset + 400);
    this.style = { mark: '', escaped: /[\d.#*A-Z}] *(?:\\r|\\n|\\\\|<br)/.test(near) };
    this.blanksAllowed = isSpreadsheet(source) ? MOST_SKIPPED : 0;
  }

  get isMarked(): boolean {
    return this.style.mark !== '';
  }

  /** The row under the cursor or, from a rule or a line of labels, the one below. Settles the block's style. */
  anchor(offset: number): Line | undefined {
    const span = this.lineAround(offset);
    if (!span) return undefined;
    this.style.mark = this.markOf(span);
    let line: Line | undefined = readLine(this.source, span, this.style);
    if (!line.row) {
      const below = this.rowBeside(line, 1);
      const isAbove = line.kind !== 'text' || (below && this.labelsAbove(below)?.start === line.start);
      line = isAbove ? below : undefined;
    }
    if (line?.row) this.style.width = sampleCells(this.source.text, line.row, line.row.separator).length;
    return line && this.belongs(line) ? line : undefined;
  }

  /** The next row of the block in a direction. */
  step(line: Line, direction: Direction): Line | undefined {
    const next = this.rowBeside(line, direction);
    return next && this.belongs(next) ? next : undefined;
  }

  *top(anchor: Line): Work<Line> {
    let top = anchor;
    for (let above, pauseAt = top.start - 20_000; (above = this.step(top, -1)); top = above) {
      if (above.start > pauseAt) continue;
      pauseAt = above.start - Math.min(500_000, 2000 * (above.end - above.start + 1));
      yield;
    }
    return top;
  }

  *rowsFrom(top: Line): Generator<RowText> {
    for (let line: Line | undefined = top; line; line = this.step(line, 1)) yield line.row!;
  }

  /** A lone line of numbers above a blank line, which may be the header. */
  detachedHeader(top: Line): RowText | undefined {
    const blank = top.opens ? undefined : this.beside(top, -1);
    const line = blank?.kind === 'blank' ? this.beside(blank, -1) : undefined;
    if (line?.row?.holds !== 'numbers' || line.closes || this.step(line, -1)) return undefined;
    return { ...line.row, optional: true };
  }

  /** The line of column labels above a table's first row. */
  labelsAbove(top: Line): Span | undefined {
    let line = this.beside(top, -1);
    if (line?.kind === 'filler') line = this.beside(line, -1);
    const { separator } = top.row!;
    if (line?.kind !== 'text' || top.opens || separator === ' ' || separator === '') return undefined;
    const sample = this.source.text.slice(line.start, Math.min(line.end, line.start + 200));
    return separatorOf(sample.trim()) === separator && !/[=(]$|["'`]{3}/.test(sample.trim())
      ? line
      : undefined;
  }

  /** Whether a table's rule stands directly below the line. */
  isAboveRule(line: Line): boolean {
    const below = this.beside(line, 1);
    return below?.kind === 'filler' && /-[-:| ]*\|/.test(this.source.text.slice(below.start, below.end));
  }

  private rowBeside(line: Line, direction: Direction): Line | undefined {
    if (direction === 1 ? line.closes : line.opens) return undefined;
    let next = this.beside(line, direction);
    let blanks = 0;
    for (let skipped = 0; next && !next.row && next.kind !== 'text' && skipped < MOST_SKIPPED; skipped++) {
      if (next.kind === 'blank' && ++blanks > this.blanksAllowed) return undefined;
      next = this.beside(next, direction);
    }
    if (!next?.row || (direction === 1 ? next.opens : next.closes)) return undefined;
    this.skippedBlanks ||= blanks > 0;
    return next;
  }

  /** A word in capitals, or a row of stars, is a row of a map only beside a row like it. */
  private belongs(line: Line): boolean {
    const row = line.row!;
    if (row.holds !== 'symbols' || row.separator !== '') return true;
    const { text } = this.source;
    const run = text.slice(row.start, Math.min(row.end, row.start + 100));
    const isLike = (other: RowText | undefined): boolean =>
      other?.separator === '' &&
      (other.end - other.start === row.end - row.start ||
        (other.holds === 'symbols' &&
          /\./.test(run) &&
          /^[.#*]{2}/.test(text.slice(other.start, other.start + 2) + run)));
    const above = this.rowBeside(line, -1)?.row;
    if (isLike(above)) return true;
    const below = this.rowBeside(line, 1)?.row;
    const isElision = run === '...' && above !== undefined && below !== undefined;
    const header = above && text.slice(above.start, Math.min(above.end, above.start + 20));
    return (
      isLike(below) ||
      isElision ||
      header === `1 ${row.end - row.start}` ||
      (!!this.source.lenient && !above && !below)
    );
  }

  /** `#` and `*` are also symbols: before spaced symbols they are a mark only in code, and on every line. */
  private markOf(span: Span): string {
    const { source } = this;
    const mark = MARK.exec(source.text.slice(span.start, Math.min(span.end, span.start + 200)))?.[1];
    if (!mark)
      return /^\s*\/\*/.test(source.text.slice(span.start, span.start + 20)) &&
        /^[^\n]*\n\s*\*\s/.test(source.text.slice(span.start, span.start + 200))
        ? '*'
        : '';
    const unmarked = readLine(source, span, this.style);
    if (unmarked.row?.holds !== 'symbols' || mark.length > 1 || !'#*'.includes(mark)) return mark;
    let hasSymbols = false;
    for (const direction of [1, -1] as const) {
      let line: Line | undefined = unmarked;
      for (let count = 0; line?.row && count < 50; count++, line = this.beside(line, direction)) {
        if (line.row.separator === '') break;
        if (source.text[line.row.start] !== mark) return '';
        hasSymbols ||= /[^\d\s-]/.test(
          source.text.slice(line.row.start + 1, Math.min(line.row.end, line.row.start + 200)),
        );
      }
    }
    return hasSymbols && isPlain(source) ? '' : mark;
  }

  private beside(line: Span, direction: Direction): Line | undefined {
    const { text } = this.source;
    if (direction === 1 ? line.end >= text.length : line.start === 0) return undefined;
    let span: Span | undefined;
    if (direction === 1) {
      const start = line.end + (this.style.escaped ? this.breakAfter(line.end).length : 1);
      span = { start, end: this.breakAfter(start).at };
    } else {
      const end = this.breakBefore(line.start)!.at;
      const before = this.breakBefore(end);
      span = before && { start: before.at + before.length, end };
    }
    return span && readLine(this.source, span, this.style);
  }

  private lineAround(offset: number): Span | undefined {
    const before = this.breakBefore(offset);
    return before && { start: before.at + before.length, end: this.breakAfter(offset).at };
  }

  private breakAfter(offset: number): { at: number; length: number } {
    const { text } = this.source;
    if (!this.style.escaped) {
      const at = text.indexOf('\n', offset);
      return { at: at < 0 ? text.length : at, length: 1 };
    }
    ESCAPED_BREAK.lastIndex = offset;
    const match = ESCAPED_BREAK.exec(text);
    return { at: match?.index ?? text.length, length: match?.[0].length ?? 0 };
  }

  /** Gives up in a long line that is not cells, such as a minified program. */
  private breakBefore(offset: number): { at: number; length: number } | undefined {
    const { text } = this.source;
    for (let end = offset, size = 64; end > 0; end -= size - 8, size = Math.min(size * 4, STEP * 16)) {
      const piece = textBefore(text, end, size);
      const start = end - piece.length;
      if (this.style.escaped) {
        ESCAPED_BREAK.lastIndex = 0;
        const match = [...piece.matchAll(ESCAPED_BREAK)].at(-1);
        if (match) return { at: start + match.index, length: match[0].length };
      } else if (piece.includes('\n')) return { at: start + piece.lastIndexOf('\n'), length: 1 };
      if (size >= STEP * 4 && !looksLikeCells(piece.slice(0, 100))) return undefined;
    }
    return { at: 0, length: 0 };
  }
}
