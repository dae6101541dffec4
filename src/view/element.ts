// One element of a list or a string, or a cell of a grid that no walker crosses.
import { t } from '@vscode/l10n';
import { cellOf } from '../input/grid';
import type { InputCell } from '../protocol';
import { chosenOn, type Chosen } from '../solve/explain/chosen';
import { showCell } from '../solve/explain/explain';
import { readByAnswer } from '../solve/explain/projection';
import { entryAt, indicesOf, type Entry, type Route, type Solution, type Table } from '../solve/solution';
import type { Work } from '../work';
import { carriedBy } from './carried';
import { elementText, listsOf } from './lists';

/** As in `a[2] = c`. */
export function describeElement(solution: Solution, { input, at }: InputCell): string {
  const list = listsOf(solution).find(({ name }) => name === input);
  if (!list) return `${input}[${at.join(', ')}] = ${showCell(cellOf(solution.grid, ...at))}`;
  return `${input}[${at[1]}] = ${list.isString ? t('“{0}”', elementText(list, at[1])) : elementText(list, at[1])}`;
}

/** The route's first choice that names the element. */
export function* choiceOf(
  solution: Solution,
  route: Route | undefined,
  { input, at }: InputCell,
): Work<Chosen | undefined> {
  const chosen = route ? yield* chosenOn(solution, route) : [];
  return chosen.find(({ cells }) =>
    cells.some((cell) => cell.input === input && cell.at[0] === at[0] && cell.at[1] === at[1]),
  );
}

/**
 * The entry that decides about the element: its own in a table of one index; else where the route chooses it, or else
 * passes it; or else that with the answer's other indices.
 */
export function* entryForElement(
  solution: Solution,
  table: Table,
  route: Route | undefined,
  element: InputCell,
): Work<Entry | undefined> {
  const indices = carriedBy(solution, table).map((carried) =>
    carried.map(({ indexOf }) => indexOf(element)).find((index) => index !== undefined),
  );
  const axis = indices.findIndex((index) => index !== undefined);
  if (axis === 0 && indices.length === 1) return entryAt(table, [indices[0]!]);
  const choice = yield* choiceOf(solution, route, element);
  if (choice || axis < 0) return choice?.entry;
  for (const entry of route?.entries ?? []) {
    if (entry.table === table && indicesOf(entry)[axis] === indices[axis]) return entry;
    yield;
  }
  const { best } = yield* readByAnswer(solution, table);
  return best && entryAt(table, indicesOf(best).with(axis, indices[axis]!));
}

/** The elements that the entry's indices stand for. */
export function elementsOf(solution: Solution, entry: Entry): InputCell[] {
  const indices = indicesOf(entry);
  const cells = carriedBy(solution, entry.table).flatMap((carried, axis) =>
    carried.flatMap(({ cellAt }) => cellAt(indices[axis]) ?? []),
  );
  return [...new Map(cells.map((cell) => [`${cell.input} ${cell.at}`, cell])).values()];
}
