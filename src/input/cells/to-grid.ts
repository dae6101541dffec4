import type { Span } from '../../basics';
import type { Work } from '../../work';
import type { Grid } from '../grid';
import { MAX_CELLS } from '../limits';
import { badCell, tooLarge } from '../refusals';
import { valuesFor } from '../values';
import type { GridShape } from './shape';
import { type CellBuffer, UNFIT_NUMBER } from './cell-buffer';

const CELLS_BETWEEN_PAUSES = 1 << 16;

/** The usual large grid is all of its buffer but perhaps a header, and then nothing needs to be copied. */
function* shareValues(buffer: CellBuffer, layout: GridShape, isMap: boolean): Work<Grid | undefined> {
  const { lines: rows, width: cols } = layout;
  const [start, secondRow] = [layout.startOf(0), buffer.startOf(1)];
  const areCells = !buffer.marks || (isMap && buffer.unfitCount + buffer.otherCount === 0);
  if (!areCells || layout.triangle || layout.byColumn) return undefined;
  if (start > secondRow || start + rows * cols !== buffer.count) return undefined;
  let [min, max] = [buffer.laterMin, buffer.laterMax];
  for (let cell = start; cell < secondRow; cell++) {
    min = Math.min(min, buffer.values[cell]);
    max = Math.max(max, buffer.values[cell]);
    if ((cell + 1) % CELLS_BETWEEN_PAUSES === 0) yield;
  }
  const grid: Grid = {
    rows,
    cols,
    triangle: false,
    values: buffer.values.subarray(start, buffer.count),
    min,
    max,
  };
  const inHeader = buffer.marks?.subarray(0, start).filter(Boolean).length ?? 0;
  return buffer.symbolCount > inHeader
    ? { ...grid, symbols: buffer.marks!.subarray(start, buffer.count) }
    : grid;
}

/** Whether all cells that are no numbers lie outside the layout, as labels do. */
function hasOnlyNumbers(buffer: CellBuffer, { lines, width, triangle, startOf }: GridShape): boolean {
  let left = buffer.symbolCount + buffer.unfitCount + buffer.otherCount;
  for (let line = 0, cell = 0; left > 0 && line <= lines; line++) {
    const start = line < lines ? startOf(line) : buffer.count;
    for (; cell < start; cell++) if (!buffer.isNumber(cell)) left--;
    cell = start + (triangle ? line + 1 : width);
  }
  return left === 0;
}

function widenRange(grid: Grid, from: number, to: number): void {
  const { values } = grid;
  let [min, max] = [values[from], values[from]];
  for (let at = from + 1; at < to; at++) {
    if (values[at] < min) min = values[at];
    if (values[at] > max) max = values[at];
  }
  grid.min = Math.min(grid.min, min);
  grid.max = Math.max(grid.max, max);
}

/** Takes the layout's cells out of the buffer. Symbols count as bad cells unless the buffer is a map. */
export function* toGrid(buffer: CellBuffer, layout: GridShape, span: Span, isMap: boolean): Work<Grid> {
  const { lines, width, triangle, byColumn } = layout;
  if (lines * width > MAX_CELLS) throw tooLarge(span);
  const shared = yield* shareValues(buffer, layout, isMap);
  if (shared) return shared;

  const [rows, cols] = byColumn ? [width, lines] : [lines, width];
  const values = valuesFor(0, 2 ** (buffer.values.BYTES_PER_ELEMENT * 8 - 2), rows * cols);
  const grid: Grid = {
    rows,
    cols,
    triangle,
    values,
    min: triangle ? 0 : Infinity,
    max: triangle ? 0 : -Infinity,
  };
  const areNumbers = !byColumn && width > 16 && hasOnlyNumbers(buffer, layout);
  const copy = (line: number, from: number, to: number): void => {
    const start = layout.startOf(line);
    if (areNumbers) {
      values.set(buffer.values.subarray(start + from, start + to), line * cols + from);
      return widenRange(grid, line * cols + from, line * cols + to);
    }
    for (let place = from; place < to; place++) {
      const at = byColumn ? place * cols + line : line * cols + place;
      const value = (values[at] = buffer.values[start + place]);
      if (value < grid.min) grid.min = value;
      if (value > grid.max) grid.max = value;
      const mark = buffer.marks ? buffer.marks[start + place] : 0;
      if (mark === 0) continue;
      if (mark >= UNFIT_NUMBER || !isMap)
        throw badCell(
          buffer.textOf(start + place),
          [Math.floor(at / cols), at % cols],
          buffer.places.spanOf(start + place),
        );
      (grid.symbols ??= new Uint32Array(values.length))[at] = mark;
    }
  };
  for (let line = 0, copied = 0; line < lines; line++) {
    const length = triangle ? line + 1 : width;
    for (let from = 0; from < length; from += CELLS_BETWEEN_PAUSES) {
      const to = Math.min(length, from + CELLS_BETWEEN_PAUSES);
      copy(line, from, to);
      copied += to - from;
      if (copied < CELLS_BETWEEN_PAUSES) continue;
      copied = 0;
      yield;
    }
  }
  return grid;
}
