// Which entries can hold anything but `none`, so that a sweep can skip the states that are off the grid.

import type { Grid } from '../../input/grid';
import { ARITHMETIC, binary, isGridCell, type Expr } from '../../recurrence/expression';
import { fixed, isEqual, linearOf, plus, type Linear, type Place } from '../linear';
import { isSamePlace, placeOf } from './places';

/** A cell that must be on the grid for an expression to have a value, except where `unless` is 0. */
interface Need {
  place: Place;
  unless?: Linear;
}

/** Forms that are at least 0 for every entry that has a value. */
export function domainOf(body: Expr, sizes: number[], { rows, cols, triangle }: Grid): Linear[] {
  const needs = needsOf(body, sizes.length) ?? [];
  const bounds = needs
    .filter((need) => !need.unless || needs.some((other) => !other.unless && coincide(need, other.place)))
    .flatMap(({ place: [row, col] }) => [
      row,
      col,
      plus(fixed(rows - 1), row, -1),
      plus(triangle ? row : fixed(cols - 1), col, -1),
    ]);
  const least = ({ constant, factors }: Linear): number =>
    factors.reduce((sum, factor, slot) => sum + Math.min(0, factor * (sizes[slot] - 1)), constant);
  return bounds.filter(
    (form, at) => least(form) < 0 && bounds.findIndex((other) => isEqual(form, other)) === at,
  );
}

/** In `grid[r, a] + (if a == b then 0 else grid[r, b])`, the second cell goes unread only where it is the first. */
function coincide({ place, unless }: Need, other: Place): boolean {
  return place.every((form, axis) =>
    [0, 1, -1].some((times) => isEqual(plus(form, unless!, times), other[axis])),
  );
}

/** Undefined if the expression never has a value. */
function needsOf(expr: Expr, indexCount: number): Need[] | undefined {
  if (expr.kind === 'constant') return expr.value === null ? undefined : [];
  if (isGridCell(expr)) {
    const place = placeOf(expr.args, indexCount);
    return place ? [{ place }] : [];
  }
  if (expr.kind === 'unary' || (expr.kind === 'binary' && ARITHMETIC.some((op) => op === expr.op))) {
    return expr.args.flatMap((arg) => needsOf(arg, indexCount) ?? []);
  }
  if (expr.kind !== 'if') return [];

  const [test, ...branches] = expr.args;
  const [yes, no] = branches.map((branch) => needsOf(branch, indexCount)?.filter(({ unless }) => !unless));
  if (!yes || !no) return yes ?? no;
  const both = yes.filter(({ place }) => no.some((other) => isSamePlace(place, other.place)));
  if (test.kind !== 'binary' || (test.op !== '==' && test.op !== '!=')) return both;
  const unless = linearOf(binary('-', test.args[0], test.args[1]));
  return unless ? [...both, ...(test.op === '==' ? no : yes).map(({ place }) => ({ place, unless }))] : both;
}
