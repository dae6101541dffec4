import { t } from '@vscode/l10n';
import type { Reference } from './reference';

/** Something that a user's array may be indexed by. */
export interface Axis {
  name: string;
  /** Axes of one kind are padded alike. An `index` is neither padded nor reversed. */
  kind: 'row' | 'column' | 'step' | 'index';
  /** Its value for each offset of the reference. */
  values: Int32Array;
  extent: number;
}

export interface Indexing {
  axes: Axis[];
  transposed?: boolean;
}

/** The orders of indices in which people keep such a table, the commonest first. */
export function indexingsOf({ table, coordinates, sample, solution }: Reference): Indexing[] {
  const { rows, cols } = solution.grid;
  const rank = table.sizes.length;
  const own = table.indexNames.map((name, at): Axis => ({
    name,
    kind: 'index',
    values: coordinates[at],
    extent: table.sizes[at],
  }));
  const row = (name: string, walker: number): Axis => ({
    name,
    kind: 'row',
    values: coordinates[rank + 2 * walker],
    extent: rows,
  });
  const column = (name: string, walker: number): Axis => ({
    name,
    kind: 'column',
    values: coordinates[rank + 2 * walker + 1],
    extent: cols,
  });
  // Coordinates are linear in the indices, so what holds on the sample holds everywhere.
  const movesWith = (a: Axis, b: Axis): boolean =>
    sample.every(
      (at) =>
        b.values[at] === (solution.turned && a.kind === 'index' ? b.extent - 1 - a.values[at] : a.values[at]),
    );

  if (table.walkers.length === 1 && rank > 1) {
    const [r, c] = [row(t('row'), 0), column(t('column'), 0)];
    const rest = own.slice(2);
    if (movesWith(own[0], r) && movesWith(own[1], c)) {
      return numberingsOf(rest).flatMap((rest) => [
        { axes: [r, c, ...rest] },
        { axes: [c, r, ...rest], transposed: true },
        ...(rest.length ? [{ axes: [...rest, r, c] }] : []),
      ]);
    }
  }
  if (table.walkers.length === 2 && rank === 3) {
    const [r1, c1, r2, c2] = [row('r1', 0), column('c1', 0), row('r2', 1), column('c2', 1)];
    const values = r1.values.map((value, at) => value + c1.values[at]);
    const step: Axis = { name: t('step'), kind: 'step', values, extent: rows + cols - 1 };
    const orders = sample.every((at) => values[at] === r2.values[at] + c2.values[at])
      ? [
          [step, c1, c2],
          [step, r1, r2],
          [r1, c1, c2],
          [r1, c1, r2],
          [r1, r2, c1],
          [r1, r2, step],
          [c1, c2, step],
        ]
      : [
          [r1, c1, c2],
          [c1, c2, r1],
        ];
    return [...orders, [r1, c1, r2, c2]].map((axes) => ({ axes }));
  }
  return [{ axes: own }];
}

const ORDERS_OF_THREE = [
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** Three kinds of state, such as a pipe's directions, are numbered as each person likes. */
function numberingsOf(rest: Axis[]): Axis[][] {
  const [axis] = rest;
  if (rest.length !== 1 || axis.extent !== 3) return [rest];
  const renumbered = (order: number[]): Axis[] => [
    { ...axis, name: `${axis.name} → ${order.join(', ')}`, values: axis.values.map((value) => order[value]) },
  ];
  return [rest, ...ORDERS_OF_THREE.map(renumbered)];
}
