import type { Work } from '../../work';
import { badCell } from '../refusals';
import type { CellBuffer } from '../cells/cell-buffer';
import { type PrintedTable, type PrintedValue, printedValue } from './table';

/** The cells of a buffer from `start` up to `end`. */
export interface Row {
  start: number;
  end: number;
}

/** A row, or lists of rows to any depth. */
export type Blocks = Row | Blocks[];

export function rowsIn(
  buffer: CellBuffer,
  { first, end, labels } = { first: 0, end: buffer.rows, labels: 0 },
): Row[] {
  return Array.from({ length: end - first }, (_, i) => ({
    start: buffer.startOf(first + i) + labels,
    end: buffer.startOf(first + i + 1),
  }));
}

/** Nests rows one level deeper for each list of ends. All ends count rows, and the finest come first. */
export function nested(rows: Row[], levels: number[][]): Blocks[] {
  let items: Blocks[] = rows;
  let itemsUpTo = (row: number): number => row;
  for (const ends of levels) {
    const [parts, counts] = [items, ends.map(itemsUpTo)];
    items = counts.map((count, i) => parts.slice(counts[i - 1] ?? 0, count));
    const places = new Map(ends.map((end, i) => [end, i + 1]));
    itemsUpTo = (row) => places.get(row)!;
  }
  return items;
}

/** The table of nested rows. Short rows and blocks are filled up with null. */
export function* tableOf(buffer: CellBuffer, blocks: Blocks, notes: string[] = []): Work<PrintedTable> {
  const sizes: number[] = [];
  const read = new Map<string, PrintedValue | undefined>();
  const unusual = (cell: number): PrintedValue | undefined => {
    const text = buffer.textOf(cell);
    if (read.size > 1000) read.clear();
    if (!read.has(text)) read.set(text, printedValue(text));
    return read.get(text);
  };

  function* check(block: Blocks, depth: number, place: number): Work<void> {
    sizes[depth] = Math.max(sizes[depth] ?? 0, Array.isArray(block) ? block.length : block.end - block.start);
    if (Array.isArray(block)) {
      for (let i = 0; i < block.length; i++) yield* check(block[i], depth + 1, i);
      return;
    }
    for (let cell = block.start; buffer.marks && cell < block.end; cell++) {
      if (cell % 2000 === 1999) yield;
      if (buffer.isNumber(cell) || unusual(cell) !== undefined) continue;
      throw badCell(buffer.textOf(cell), [place, cell - block.start], buffer.places.spanOf(cell));
    }
  }
  yield* check(blocks, 0, 0);

  function get(indices: readonly number[]): PrintedValue {
    let block: Blocks | undefined = blocks;
    let depth = 0;
    while (Array.isArray(block)) block = block[indices[depth++]];
    if (!block || !(indices[depth] >= 0 && indices[depth] < block.end - block.start)) return null;
    const cell = block.start + indices[depth];
    return buffer.isNumber(cell) ? buffer.values[cell] : (unusual(cell) ?? null);
  }
  return { sizes, get, notes };
}
