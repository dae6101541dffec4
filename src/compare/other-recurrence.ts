import type { Work } from '../work';
import type { IndexMapping } from './layouts';
import { Mark, type Marks } from './marks';
import { each, select } from './offsets';

type Disguise = (offset: number) => number;

/** Whether the table holds the right values in a disguise, which its program takes off at the end. */
export function* isInDisguise(layout: IndexMapping, marks: Marks): Work<boolean> {
  const { reference, heldAt } = layout;
  const { table, order, readsOf } = reference;
  const { goal } = table;
  const rightAt: Disguise = (offset) => Number(table.get(offset));
  const beforeOwnCell: Disguise = (offset) => {
    const reads = readsOf(offset).filter((read) => table.get(read) !== null);
    if (!reads.length) return heldAt(offset) === 1 ? 1 : 0;
    return reads.map(rightAt).reduce((a, b) => (goal === 'min' ? Math.min(a, b) : Math.max(a, b)));
  };

  const filled = yield* select(
    order,
    (offset) => marks[offset] !== Mark.Absent && marks[offset] !== Mark.Idle,
  );
  const differing = yield* select(filled, (offset) => marks[offset] !== Mark.Same);
  const disguises: Disguise[] = [];
  // Zeros and ones alone are too easy to match.
  if (differing.some((offset) => Math.abs(Number(heldAt(offset))) > 1)) {
    disguises.push(
      (offset) => -rightAt(offset),
      (offset) => rightAt(offset) ** 2,
    );
    if (goal !== 'count') disguises.push(beforeOwnCell);
  }
  if (differing.length && usesZeroForUnreachable(layout)) disguises.push((offset) => rightAt(offset) + 1);
  for (const disguise of disguises) {
    if (yield* each(filled, (offset) => Number(heldAt(offset)) === disguise(offset))) return true;
  }
  return false;
}

/** Such a program with two walkers stores 1 more than each value. */
function usesZeroForUnreachable({ reference: { table, order }, user, heldAt }: IndexMapping): boolean {
  const offGrid = user.sizes.map((size, axis) => (axis === user.sizes.length - 1 ? size - 1 : 0));
  return (
    table.walkers.length > 1 &&
    user.get(offGrid) === 0 &&
    order.every((offset) => table.get(offset) !== null || !heldAt(offset))
  );
}
