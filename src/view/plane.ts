// Which two indices of a table are its rows and columns on screen.
import type { Position, Value } from '../basics';
import { project, readByAnswer, totalsOf, type Totals } from '../solve/explain/projection';
import { entryAt, indicesOf, type Entry, type Solution, type Table } from '../solve/solution';
import type { Work } from '../work';
import { wrapWidth } from './lists';

/** A table's entries laid out in rows and columns. */
export interface Plane {
  table: Table;
  rows: number;
  cols: number;
  /** The indices that are its row and its column. Negative for one that is no index, or is reversed. */
  rowIndex: number;
  colIndex: number;
  /** A table of one index runs on from row to row. */
  isWrapped: boolean;
  /** Whether its rows and columns are those of the grid. */
  onGrid: boolean;
  /** The indices that are neither row nor column, and their values unless each cell stands for all its entries. */
  others: number[];
  slice: number[] | null;
  /** Negative where there is no entry. */
  offsetAt(row: number, col: number): number;
  /** Undefined where there is no cell. */
  valueAt(row: number, col: number): Value | undefined;
  /** Where each cell shows the sum of its entries, of which `offsetAt` gives the greatest. */
  totals?: Totals;
  placeOf(entry: Entry): Position | undefined;
  /** Where the entry would be if its slice were on show. */
  shadowOf(entry: Entry): Position | undefined;
}

/** An index as a row or column. A table filled from the other corner has its indices reversed. */
interface Axis {
  index: number;
  reversed: boolean;
}

/** The index that alone gives the walker's row, and that which gives its column. */
function gridAxesOf({ grid }: Solution, { rule, sizes }: Table): Axis[] | undefined {
  if (rule.places.length !== 1) return undefined;
  const axes = rule.places[0].flatMap(({ constant, factors }, direction) => {
    const size = direction ? grid.cols : grid.rows;
    const index = factors.findIndex((factor) => factor);
    const reversed = factors[index] === -1;
    const alone = factors.filter((factor) => factor).length === 1 && Math.abs(factors[index]) === 1;
    return alone && sizes[index] === size && constant === (reversed ? size - 1 : 0)
      ? { index, reversed }
      : [];
  });
  return axes.length === 2 && axes[0].index !== axes[1].index ? axes : undefined;
}

/** Those of the grid if it has them, and otherwise its last two. */
function axesOf(solution: Solution, table: Table): Axis[] {
  const last = table.sizes.length - 1;
  return gridAxesOf(solution, table) ?? [last - 1, last].map((index) => ({ index, reversed: false }));
}

export function otherIndices(solution: Solution, table: Table): number[] {
  const axes = axesOf(solution, table);
  return [...table.sizes.keys()].filter((index) => axes.every((axis) => axis.index !== index));
}

export function sliceHolding(solution: Solution, entry: Entry): number[] {
  return otherIndices(solution, entry.table).map((index) => indicesOf(entry)[index]);
}

/** The slice that the answer comes from, or null if it takes one number for each grid cell to show that. */
export function* answerSlice(solution: Solution, table: Table): Work<number[] | null> {
  const others = otherIndices(solution, table);
  if (!others.length) return [];
  const { best, used } = yield* readByAnswer(solution, table);
  const isOneSlice = others.every((index) => used[index].indexOf(1) === used[index].lastIndexOf(1));
  if (table.walkers.length && !(isOneSlice && gridAxesOf(solution, table))) return null;
  return best ? sliceHolding(solution, best) : others.map(() => 0);
}

/** The entries whose other indices have the values in `slice`. */
export function slicePlane(solution: Solution, table: Table, slice: number[]): Plane {
  const { sizes, strides } = table;
  if (sizes.length === 1) return linePlane(table);
  const axes = axesOf(solution, table);
  const others = otherIndices(solution, table);
  const [rows, cols] = axes.map(({ index }) => sizes[index]);
  const [down, across] = axes.map(({ index, reversed }) => strides[index] * (reversed ? -1 : 1));
  const [rowIndex, colIndex] = axes.map(({ index, reversed }) => (reversed ? -1 : index));
  const turn = ({ index, reversed }: Axis, at: number): number => (reversed ? sizes[index] - 1 - at : at);
  const corner = sizes.map((_, index) => {
    const axis = axes.find((candidate) => candidate.index === index);
    return axis ? turn(axis, 0) : slice[others.indexOf(index)];
  });
  const first = entryAt(table, corner).offset;
  const placeAt = (indices: number[]): Position => [
    turn(axes[0], indices[axes[0].index]),
    turn(axes[1], indices[axes[1].index]),
  ];
  return {
    ...{ table, rows, cols, rowIndex, colIndex, others, slice },
    isWrapped: false,
    onGrid: gridAxesOf(solution, table) !== undefined,
    offsetAt: (row, col) => first + row * down + col * across,
    valueAt: (row, col) => table.get(first + row * down + col * across),
    placeOf(entry) {
      if (entry.table !== table) return undefined;
      const indices = indicesOf(entry);
      return others.every((index, at) => indices[index] === slice[at]) ? placeAt(indices) : undefined;
    },
    shadowOf: (entry) => (entry.table === table ? placeAt(indicesOf(entry)) : undefined),
  };
}

function linePlane(table: Table): Plane {
  const { length } = table;
  const cols = wrapWidth(length);
  const placeOf = (entry: Entry): Position | undefined =>
    entry.table === table ? [Math.floor(entry.offset / cols), entry.offset % cols] : undefined;
  return {
    ...{ table, cols, placeOf },
    rows: Math.ceil(length / cols),
    rowIndex: -1,
    colIndex: 0,
    isWrapped: cols < length,
    onGrid: false,
    others: [],
    slice: [],
    offsetAt: (row, col) => (row * cols + col < length ? row * cols + col : -1),
    valueAt: (row, col) => (row * cols + col < length ? table.get(row * cols + col) : undefined),
    shadowOf: placeOf,
  };
}

/** For each grid cell, the best of the entries that stand on it, or their sum if the answer is one and `mayAdd`. */
export function* projectedPlane(solution: Solution, table: Table, mayAdd: boolean): Work<Plane> {
  const { rows, cols } = solution.grid;
  const bestAt = yield* project(solution, table);
  const totals = mayAdd ? yield* totalsOf(solution, table) : undefined;
  const offsetAt = (row: number, col: number): number => bestAt(row, col)?.offset ?? -1;
  const shadowOf = (entry: Entry): Position | undefined =>
    entry.table === table ? table.cellsOf(entry.offset)[0] : undefined;
  return {
    ...{ table, rows, cols, offsetAt, totals, shadowOf },
    slice: null,
    rowIndex: -1,
    colIndex: -1,
    isWrapped: false,
    onGrid: true,
    others: otherIndices(solution, table),
    valueAt:
      totals?.valueAt ?? ((row, col) => (offsetAt(row, col) < 0 ? null : table.get(offsetAt(row, col)))),
    placeOf(entry) {
      const cell = shadowOf(entry);
      return cell && !totals && offsetAt(...cell) === entry.offset ? cell : undefined;
    },
  };
}

/**
 * For an interval's table, tells the cells on the side of the diagonal that holds nothing but `none`, and the
 * diagonal itself if that holds nothing else.
 */
export function* outsideOf({
  table,
  rows,
  cols,
  valueAt,
}: Plane): Work<((row: number, col: number) => boolean) | undefined> {
  if (table.walkers.length || table.sizes.length < 2 || rows !== cols || rows < 2) return undefined;
  for (const side of [1, -1]) {
    let isEmpty = true;
    for (let far = 1; far < rows && isEmpty; far++, yield)
      for (let near = 0; near < far && isEmpty; near++)
        isEmpty = (side > 0 ? valueAt(far, near) : valueAt(near, far)) === null;
    if (!isEmpty) continue;
    const least = Array.from({ length: rows }).every((_, at) => valueAt(at, at) === null) ? 0 : 1;
    return (row, col) => side * (row - col) >= least;
  }
  return undefined;
}
