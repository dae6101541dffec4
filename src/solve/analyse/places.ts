import { t } from '@vscode/l10n';
import { isGridCell, nodesOf, THE_GRID, variable, type Expr } from '../../recurrence/expression';
import type { Definition } from '../../recurrence/problem';
import { Refusal } from '../../refusal';
import { isEqual, linearOf, type Place } from '../linear';
import { specialise, turn, type Setting } from './specialise';

/** The file's `at`; else the indices that run over `rows` and `cols`; else the one or two cells that the body reads. */
export function placesOf(definition: Definition, body: Expr, setting: Setting): Place[] {
  const { at, sizes, span } = definition;
  const [down, across] = ['rows', 'cols'].map((name) =>
    sizes.flatMap((size, slot) =>
      size.kind === 'input' && size.name === name ? [variable(slot, span)] : [],
    ),
  );
  const given =
    at?.map(({ place }) => place) ??
    (down.length === 1 && across.length === 1 ? [[...down, ...across]] : undefined);
  if (given) {
    return given.map((written) => {
      const known = written.map((index) => specialise(index, setting));
      const place = placeOf(setting.turned ? turn(known, setting.grids[THE_GRID]) : known, sizes.length);
      if (place) return place;
      const message = t('“at” takes only sums of the indices and constants, such as (step - a, a).');
      throw new Refusal('bad-place', message, { recurrence: written[0].span });
    });
  }
  const moving = nodesOf(body)
    .map((node) => (isGridCell(node) ? placeOf(node.args, sizes.length) : undefined))
    .filter((place): place is Place => !!place?.every(({ factors }) => factors.length));
  const distinct = moving.filter(
    (place, at) => moving.findIndex((other) => isSamePlace(place, other)) === at,
  );
  return distinct.length <= 2 ? distinct : [];
}

export function placeOf(pair: Expr[], indexCount: number): Place | undefined {
  const [row, col] = pair.map(linearOf);
  return row && col && Math.max(row.factors.length, col.factors.length) <= indexCount
    ? [row, col]
    : undefined;
}

export function isSamePlace(a: Place, b: Place): boolean {
  return isEqual(a[0], b[0]) && isEqual(a[1], b[1]);
}
