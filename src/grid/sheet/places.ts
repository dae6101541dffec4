import type { Span } from '../../basics';
import { IntList, lastAtMost } from './int-list';

/** How a stretch of text divides into cells: it is one, or holds plain numbers, or each character is one. */
export type Stretch = 'cell' | 'numbers' | 'characters';

const STRETCHES: Stretch[] = ['cell', 'numbers', 'characters'];
const CELL_PATTERNS = { numbers: /-?\d+/g, characters: /[-−]\d|./gsu };

/** Where each cell stands in the text. Only stretches are kept, and one is scanned again when it is asked for. */
export class Places {
  private readonly firstCells = new IntList();
  private readonly starts = new IntList();
  /** Each stretch's length, with its kind in the two lowest bits. */
  private readonly sizes = new IntList();
  private latest: { stretch: number; spans: Span[] } = { stretch: -1, spans: [] };

  constructor(private readonly text: string) {}

  add(firstCell: number, start: number, end: number, kind: Stretch): void {
    this.firstCells.push(firstCell);
    this.starts.push(start);
    this.sizes.push(((end - start) << 2) | STRETCHES.indexOf(kind));
  }

  spanOf(cell: number): Span {
    const stretch = lastAtMost(this.firstCells.length, (i) => this.firstCells.at(i), cell);
    return this.spansIn(stretch)[cell - this.firstCells.at(stretch)];
  }

  /** The last cell that starts at or before the offset, or -1. */
  cellFrom(offset: number): number {
    const stretch = lastAtMost(this.starts.length, (i) => this.starts.at(i), offset);
    if (stretch < 0) return -1;
    return this.firstCells.at(stretch) + this.spansIn(stretch).findLastIndex((span) => span.start <= offset);
  }

  private spansIn(stretch: number): Span[] {
    if (this.latest.stretch === stretch) return this.latest.spans;
    const start = this.starts.at(stretch);
    const end = start + (this.sizes.at(stretch) >> 2);
    const kind = STRETCHES[this.sizes.at(stretch) & 3];
    if (kind === 'cell') return [{ start, end }];
    const spans: Span[] = [];
    const [piece, pattern] = [this.text.slice(start, end), CELL_PATTERNS[kind]];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(piece));)
      spans.push({ start: start + match.index, end: start + pattern.lastIndex });
    this.latest = { stretch, spans };
    return spans;
  }
}
