// The elements of the input that each index of a table stands for, as `a[i-1]` does for `i` in `common[i, j]`.
import type { Position } from '../basics';
import { cellOf } from '../input/grid';
import type { InputCell } from '../protocol';
import { nodesOf, THE_GRID } from '../recurrence/expression';
import { showCell } from '../solve/explain/explain';
import { isOnGrid } from '../solve/explain/route';
import { fixed, linearOf, slotForm, type Linear } from '../solve/linear';
import type { Solution, Table } from '../solve/solution';
import { elementText, listsOf } from './lists';

/** A list, a string, or one row or column of the grid, laid along an index. */
export interface Carried {
  name: string;
  /** The length of its longest text. */
  longest: number;
  /** Undefined where the index stands for no element, as for the empty prefix. */
  cellAt(index: number): InputCell | undefined;
  /** Empty there. */
  textAt(index: number): string;
  indexOf(cell: InputCell): number | undefined;
}

/** A read of `solution.grids[input]`, one of whose coordinates moves with one index. */
interface Read {
  input: number;
  place: Linear[];
  /** Which coordinate moves, and with which index. */
  moving: number;
  axis: number;
}

const MOST_LABELS = 3;

const known = new WeakMap<Table, Carried[][]>();

/** For each index. Of several reads of one input, that which covers the most of it is taken. */
export function carriedBy(solution: Solution, table: Table): Carried[][] {
  if (known.has(table)) return known.get(table)!;
  const reads = [...readsOf(table), ...sizedLike(solution, table)];
  const carried = table.sizes.map((size, axis) => {
    const best = new Map<string, Read>();
    for (const read of reads.filter((other) => other.axis === axis)) {
      const key = `${read.input} ${read.moving} ${read.place[1 - read.moving].constant}`;
      if (!best.has(key) || coverage(solution, read, size) > coverage(solution, best.get(key)!, size))
        best.set(key, read);
    }
    const inOrder = [...best.values()].sort((a, b) => a.input - b.input);
    return inOrder.slice(0, MOST_LABELS).map((read) => carry(solution, read, size));
  });
  known.set(table, carried);
  return carried;
}

function readsOf({ rule, sizes, walkers }: Table): Read[] {
  return nodesOf(rule.body).flatMap((node) => {
    if (node.kind !== 'cell' || (node.input === THE_GRID && walkers.length)) return [];
    const place = node.args.flatMap((index) => linearOf(index) ?? []);
    const terms = place.flatMap(({ factors }, moving) =>
      factors.flatMap((factor, axis) => (factor ? { factor, moving, axis } : [])),
    );
    const isAlongOne =
      place.length === 2 &&
      terms.length === 1 &&
      Math.abs(terms[0].factor) === 1 &&
      terms[0].axis < sizes.length;
    return isAlongOne ? [{ input: node.input, place, ...terms[0] }] : [];
  });
}

/** An index that is declared `i < n` stands for the elements of the lists of length `n`, even if only a range reads them. */
function sizedLike({ problem }: Solution, { id }: Table): Read[] {
  const lists = problem.inputs.filter((input) => 'length' in input);
  return problem.definitions[id].sizes.flatMap((size, axis) =>
    lists.flatMap(({ length }, at) =>
      size.kind === 'input' && size.name === length
        ? [{ input: at + 1, place: [fixed(0), slotForm(axis)], moving: 1, axis }]
        : [],
    ),
  );
}

function coverage({ grids }: Solution, { input, place, moving, axis }: Read, size: number): number {
  const { constant, factors } = place[moving];
  const ends = [constant, constant + factors[axis] * (size - 1)];
  return (
    Math.min(Math.max(...ends) + 1, moving ? grids[input].cols : grids[input].rows) -
    Math.max(0, Math.min(...ends))
  );
}

function carry(solution: Solution, { input, place, moving, axis }: Read, size: number): Carried {
  const grid = solution.grids[input];
  const list = input === THE_GRID ? undefined : listsOf(solution)[input - 1];
  const name = list?.name ?? solution.problem.grid!;
  function cellAt(index: number): InputCell | undefined {
    const at = place.map(({ constant, factors }) => constant + (factors[axis] ?? 0) * index) as Position;
    return isOnGrid(grid, at) ? { input: name, at } : undefined;
  }
  return {
    name,
    longest: list?.isString ? 1 : Math.max(String(grid.min).length, String(grid.max).length),
    cellAt,
    textAt(index) {
      const at = cellAt(index)?.at;
      return !at ? '' : list ? elementText(list, at[1]) : showCell(cellOf(grid, ...at));
    },
    indexOf(cell) {
      const index = (cell.at[moving] - place[moving].constant) * place[moving].factors[axis] + 0;
      const isOwn = cell.input === name && cell.at[1 - moving] === place[1 - moving].constant;
      return isOwn && index >= 0 && index < size ? index : undefined;
    },
  };
}
