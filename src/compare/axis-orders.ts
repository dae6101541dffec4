import { t } from '@vscode/l10n';
import { isEqual, plus, slotForm, fixed, type Linear } from '../solve/linear';
import type { Reference } from './reference';

/** Something that a user's array may be indexed by. */
export interface Axis {
  /** For the panel. */
  name: string;
  /** Axes of one kind are padded alike. A `state`, such as a direction or a remainder, is never padded. */
  kind: string;
  /** Its value, in terms of the reference's indices. */
  form: Linear;
  extent: number;
  /** The user's number for each value, where they number the values in another order. */
  numbering?: number[];
}

export interface AxisOrder {
  axes: Axis[];
  transposed: boolean;
}

/** The orders of indices in which people keep such a table, the commonest first. */
export function axisOrdersOf({ solution, table }: Reference): AxisOrder[] {
  const { grid, problem, turned } = solution;
  const places = table.rule.places.map(([row, col], walker): Axis[] => [
    { name: `r${walker + 1}`, kind: 'row', form: row, extent: grid.rows },
    { name: `c${walker + 1}`, kind: 'column', form: col, extent: grid.cols },
  ]);
  const walkers = places.flat();
  const own = table.indexNames.map((name, slot): Axis => {
    const extent = table.sizes[slot];
    const form = turned ? plus(fixed(extent - 1), slotForm(slot), -1) : slotForm(slot);
    const place = walkers.find((axis) => isEqual(axis.form, form));
    if (place)
      return places.length > 1 ? place : { ...place, name: place.kind === 'row' ? t('row') : t('column') };
    return places.length === 1
      ? { name, kind: 'state', form: slotForm(slot), extent }
      : { name, kind: `index ${slot}`, form, extent };
  });

  const declared = problem.definitions[table.id].orders
    .map((names) =>
      names.map((name) => own[table.indexNames.indexOf(name)] ?? walkers.find((axis) => axis.name === name)),
    )
    .filter((axes) => axes.every(Boolean))
    .map((axes) => ({ axes, transposed: false }));
  const [first, second, ...rest] = own;
  const isNamed = problem.definitions[table.id].sizes.at(-1)!.kind === 'constant';
  const usual = (isNamed ? numberingsOf(rest) : [rest]).flatMap((rest): AxisOrder[] =>
    !second || places.length > 1
      ? [{ axes: own, transposed: false }]
      : [
          { axes: [first, second, ...rest], transposed: false },
          { axes: [second, first, ...rest], transposed: true },
          ...(rest.length ? [{ axes: [...rest, first, second], transposed: false }] : []),
        ],
  );
  return [usual[0], ...declared, ...usual.slice(1)];
}

const ORDERS_OF_THREE = [
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** Three states, such as a pipe's directions, are numbered as each person likes. Remainders are not. */
function numberingsOf(rest: Axis[]): Axis[][] {
  const [axis] = rest;
  if (rest.length !== 1 || axis.kind !== 'state' || axis.extent !== 3) return [rest];
  return [rest, ...ORDERS_OF_THREE.map((numbering) => [{ ...axis, numbering }])];
}
