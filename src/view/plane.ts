// Which two indices of a table are its rows and columns on screen.
import type { Position } from '../basics';
import { project } from '../solve/explain/projection';
import { entryAt, indicesOf, type Entry, type Solution, type Table } from '../solve/solution';
import type { Work } from '../work';

/** A table's entries laid out in rows and columns. */
export interface Plane {
  table: Table;
  rows: number;
  cols: number;
  rowName: string;
  colName: string;
  /** Whether its rows and columns are those of the grid. */
  onGrid: boolean;
  /** The indices that are neither row nor column, and their values unless each cell shows its best. */
  others: number[];
  slice: number[] | null;
  /** Negative where there is no entry. */
  offsetAt(row: number, col: number): number;
  placeOf(entry: Entry): Position | undefined;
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

/** Those of the grid if it has them, and otherwise its last two. A table of one index is one row. */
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

/** The entries whose other indices have the values in `slice`. */
export function slicePlane(solution: Solution, table: Table, slice: number[]): Plane {
  const { sizes, strides, indexNames } = table;
  const axes = axesOf(solution, table);
  const others = otherIndices(solution, table);
  const [rows, cols] = axes.map(({ index }) => sizes[index] ?? 1);
  const [down, across] = axes.map(({ index, reversed }) => (strides[index] ?? 0) * (reversed ? -1 : 1));
  const [rowName, colName] = axes.map(({ index, reversed }) => (reversed ? '' : (indexNames[index] ?? '')));
  const turn = ({ index, reversed }: Axis, at: number): number => (reversed ? sizes[index] - 1 - at : at);
  const corner = sizes.map((_, index) => {
    const axis = axes.find((candidate) => candidate.index === index);
    return axis ? turn(axis, 0) : slice[others.indexOf(index)];
  });
  const first = entryAt(table, corner).offset;
  return {
    ...{ table, rows, cols, rowName, colName, others, slice },
    onGrid: gridAxesOf(solution, table) !== undefined,
    offsetAt: (row, col) => first + row * down + col * across,
    placeOf(entry) {
      if (entry.table !== table) return undefined;
      const indices = indicesOf(entry);
      if (others.some((index, at) => indices[index] !== slice[at])) return undefined;
      return [turn(axes[0], indices[axes[0].index] ?? 0), turn(axes[1], indices[axes[1].index])];
    },
  };
}

/** For each grid cell, the best of the entries that stand on it. */
export function* projectedPlane(solution: Solution, table: Table): Work<Plane> {
  const { rows, cols } = solution.grid;
  const bestAt = yield* project(solution, table);
  const offsetAt = (row: number, col: number): number => bestAt(row, col)?.offset ?? -1;
  return {
    ...{ table, rows, cols, offsetAt },
    slice: null,
    rowName: '',
    colName: '',
    onGrid: true,
    others: otherIndices(solution, table),
    placeOf(entry) {
      const [cell] = entry.table === table ? table.cellsOf(entry.offset) : [];
      return cell && offsetAt(...cell) === entry.offset ? cell : undefined;
    },
  };
}
