import type { Work } from '../../work';
import { badCell } from '../refusals';
import type { Sheet } from '../sheet/sheet';
import { type PrintedTable, type PrintedValue, printedValue } from './table';

/** The cells of a sheet from `start` up to `end`. */
export interface Row {
  start: number;
  end: number;
}

/** Rows, or lists of them to any depth. */
export type Blocks = Row | Blocks[];

/** Groups a list at the given ends, which count its items. */
export function grouped<T>(items: T[], ends: number[]): T[][] {
  return ends.map((end, i) => items.slice(ends[i - 1] ?? 0, end));
}

/** The table of nested rows. Short rows and blocks are filled up with null. */
export function* tableOf(sheet: Sheet, blocks: Blocks, notes: string[]): Work<PrintedTable> {
  const sizes: number[] = [];
  const unusual = new Map<number, PrintedValue>();
  function* measure(block: Blocks, depth: number, place: number): Work<void> {
    sizes[depth] = Math.max(sizes[depth] ?? 0, Array.isArray(block) ? block.length : block.end - block.start);
    if (Array.isArray(block)) {
      for (let i = 0; i < block.length; i++) yield* measure(block[i], depth + 1, i);
      return;
    }
    for (let cell = block.start; sheet.marks && cell < block.end; cell++) {
      if (sheet.isNumber(cell)) continue;
      const value = printedValue(sheet.textOf(cell));
      if (value === undefined)
        throw badCell(sheet.textOf(cell), [place, cell - block.start], sheet.places.spanOf(cell));
      if (unusual.set(cell, value).size % 1000 === 0) yield;
    }
  }
  yield* measure(blocks, 0, 0);

  function get(indices: readonly number[]): PrintedValue {
    let block: Blocks | undefined = blocks;
    let depth = 0;
    while (Array.isArray(block)) block = block[indices[depth++]];
    const cell = block && indices[depth] >= 0 ? block.start + indices[depth] : Infinity;
    if (!block || cell >= block.end) return null;
    return sheet.isNumber(cell) ? sheet.values[cell] : (unusual.get(cell) as PrintedValue);
  }
  return { sizes, get, notes };
}
