import type { Work } from '../../work';
import { valueOf } from '../linear';
import { follow, plainPlan } from '../analyse/plan';
import type { Entry, Solution, Table } from '../solution';

/** The entry to show for a grid cell, if any stands on it. */
export type Projection = (row: number, col: number) => Entry | undefined;

const projections = new WeakMap<Table, Projection>();

/** Of the entries whose first walker is on a cell: the least if the table looks for the least, and else the greatest. */
export function* project({ grid }: Solution, table: Table): Work<Projection> {
  if (table.plain) return (row, col) => ({ table, offset: row * grid.cols + col });
  if (!table.walkers.length) return () => undefined;
  const known = projections.get(table);
  if (known) return known;

  const { rows, cols } = grid;
  const [rowOf, colOf] = table.rule.places[0];
  const offsets = new Int32Array(rows * cols).fill(-1);
  const offsetForm = { constant: 0, factors: table.strides };
  const wantsLeast = table.goal === 'min';
  yield* follow(
    plainPlan(table),
    () => 5,
    ({ axis }, outer, first, last) => {
      const indices = outer.with(axis, first);
      const [down, right] = [rowOf.factors[axis] ?? 0, colOf.factors[axis] ?? 0];
      let [row, col, offset] = [rowOf, colOf, offsetForm].map((form) => valueOf(form, indices));
      for (let index = first; index <= last; index++, offset++, row += down, col += right) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        const held = offsets[row * cols + col];
        const best = held < 0 ? null : table.get(held);
        const value = table.get(offset);
        const isBetter = value !== null && (best === null || (wantsLeast ? value < best : value > best));
        if (held < 0 || isBetter) offsets[row * cols + col] = offset;
      }
      return true;
    },
  );
  const projection: Projection = (row, col) =>
    offsets[row * cols + col] < 0 ? undefined : { table, offset: offsets[row * cols + col] };
  projections.set(table, projection);
  return projection;
}
