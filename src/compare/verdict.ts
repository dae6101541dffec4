import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import { labelOf } from '../solve/solution';
import type { Work } from '../work';
import type { Alignment } from './alignment';
import { Mark } from './marks';
import { select } from './offsets';
import type { Reference } from './reference';
import { textOf } from '../input/user-table';

/** The first wrong entry in the order of filling that reads no wrong one. */
export function firstWrongOf({ layout, marks }: Alignment): number | undefined {
  const { order, readsOf, coordinates, table } = layout.reference;
  const isFirst = (offset: number): boolean =>
    marks[offset] === Mark.Wrong && readsOf(offset).every((read) => marks[read] !== Mark.Wrong);
  const first = order.find(isFirst);
  if (first === undefined || table.walkers.length < 2) return first;
  // Of one step's entries, that with both walkers on one cell shows which cell is at fault.
  const [step] = coordinates;
  const isShared = (offset: number): boolean => new Set(table.cellsOf(offset).map(String)).size === 1;
  return order.find((offset) => step[offset] === step[first] && isShared(offset) && isFirst(offset)) ?? first;
}

export function* verdictOf({ layout, marks, note }: Alignment, firstWrong: number | undefined): Work<string> {
  const { reference } = layout;
  const { table, order } = reference;
  if (firstWrong !== undefined) {
    const count = (yield* select(order, (offset) => marks[offset] === Mark.Wrong)).length;
    const right = table.get(firstWrong);
    const facts = [placeOf(reference, firstWrong), textOf(layout.heldAt(firstWrong)), textOf(right)];
    const first =
      right === null
        ? t('Your table first goes wrong at {0}: it holds {1}, but no route reaches that state.', ...facts)
        : t('Your table first goes wrong at {0}: it holds {1}, where {2} is right.', ...facts);
    return `${first} ${count === 1 ? t('No other entry differs.') : t('{0} entries differ in all.', grouped(count))}`;
  }

  const isUnfilled = (offset: number): boolean =>
    marks[offset] === Mark.Blank || marks[offset] === Mark.Absent;
  const unfilled = yield* select(
    order,
    (offset) =>
      isUnfilled(offset) &&
      (!!table.get(offset) || layout.heldAt(offset) === 1) &&
      !reference.blocked[offset],
  );
  const hasBegun = order.some((offset) => marks[offset] === Mark.Same && table.get(offset));
  const verdict = !unfilled.length
    ? t('Your table is right.')
    : hasBegun
      ? t(
          'Your table is right as far as it is filled. Entries not filled: {0}, the first at {1}.',
          grouped(unfilled.length),
          placeOf(reference, unfilled[0]),
        )
      : t(
          'Nothing is filled in yet. If your program has finished, check how it starts at {0}.',
          placeOf(reference, unfilled[0]),
        );
  return note ? `${verdict} ${note}` : verdict;
}

function placeOf({ table }: Reference, offset: number): string {
  const cells = table.cellsOf(offset);
  if (cells.length === 1 && table.sizes.length === 2) return t('row {0}, column {1}', ...cells[0]);
  const places = [...new Set(cells.map((cell) => `(${cell.join(', ')})`))];
  if (cells.length !== 2) return labelOf({ table, offset });
  return places.length === 1
    ? t('row {0}, column {1}, with both walkers there', ...cells[0])
    : t('the state with the walkers on {0} and {1}', ...places);
}
