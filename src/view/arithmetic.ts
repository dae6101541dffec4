// How one number in the table comes about, for the panel and the hover alike.
import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import { cellOf } from '../input/grid';
import type { Arithmetic, EntryId } from '../protocol';
import { equationOf, showValue, type Explanation, type Read } from '../solve/explain/explain';
import type { Totals } from '../solve/explain/projection';
import { isOnGrid } from '../solve/explain/route';
import { indicesOf, labelOf, type Entry, type Solution, type Table } from '../solve/solution';
import { textOf } from './board';
import { caseFor, recurrenceOf } from './textbook/recurrence';

const MOST_TERMS = 10;

export function idOf({ table, offset }: Entry): EntryId {
  return { table: table.id, offset };
}

export function arithmeticOf(solution: Solution, entry: Entry, explanation: Explanation): Arithmetic {
  const { value, parts, reads, trace } = explanation;
  const result = equationOf(explanation).slice(parts.reduce((length, { text }) => length + text.length, 0));
  const applying = caseFor(solution, entry, trace);
  const { cases } = recurrenceOf(solution, entry.table);
  const special = applying >= 0 && applying < cases.length - 1 ? cases[applying].when : null;
  return {
    ...pendingOf(solution, entry),
    value: textOf(value),
    case: value === null && special === null ? null : applying,
    parts: value === null ? [] : [...parts, { text: result }],
    reason: reasonFor(solution, entry, special),
    reads: reads.map((read) => readOf(solution, read)),
  };
}

/** An entry whose value may not be shown yet. */
export function pendingOf({ tables }: Solution, entry: Entry): Arithmetic {
  const reason = t('It has not been worked out.');
  return {
    label: labelOf(entry),
    value: null,
    table: tables.indexOf(entry.table),
    case: null,
    parts: [],
    reason,
    reads: [],
  };
}

/** A cell that shows the sum of its entries, as `ways[3, 3, *]`. Undefined if none of them has a value. */
export function totalOf(
  solution: Solution,
  table: Table,
  { termsAt, valueAt, modulus }: Totals,
  cell: Position,
): Arithmetic | undefined {
  const terms = termsAt(...cell, MOST_TERMS + 1);
  if (!terms.length) return undefined;
  const reads = terms
    .slice(0, MOST_TERMS)
    .map((entry) => readOf(solution, { entry, value: table.get(entry.offset), role: 'term' }));
  const sum = reads.flatMap(({ value }, read) => [
    ...(read ? [{ text: ' + ' }] : []),
    { text: value.replace('-', '−'), read },
  ]);
  if (terms.length > MOST_TERMS) sum.push({ text: ' + …' });
  const placed = table.rule.places[0];
  const indices = indicesOf(terms[0]).map((index, axis) =>
    placed.some(({ factors }) => factors[axis]) ? index : table.indexNames[axis],
  );
  const value = valueAt(...cell);
  return {
    ...pendingOf(solution, terms[0]),
    label: `Σ ${table.name}[${indices.join(', ')}]`,
    value: textOf(value),
    parts: [
      ...(modulus ? [{ text: '(' }, ...sum, { text: `) mod ${modulus}` }] : sum),
      { text: ` = ${showValue(value)}` },
    ],
    reason: null,
    reads,
  };
}

function readOf({ tables }: Solution, { entry, value, role }: Read): Arithmetic['reads'][number] {
  return {
    id: tables.includes(entry.table) ? idOf(entry) : null,
    label: labelOf(entry),
    value: textOf(value),
    role,
  };
}

/** `special` is when the entry's case applies, unless that is the last one. */
function reasonFor(
  { grid, problem }: Solution,
  { table, offset }: Entry,
  special: string | null,
): string | null {
  const cells = table.cellsOf(offset);
  const hasValue = table.get(offset) !== null;
  const wall = cells.find((cell) => isOnGrid(grid, cell) && cellOf(grid, ...cell) === problem.wall);
  if (wall && !table.get(offset)) {
    const blocked =
      wall !== cells[0] ? t('Row {0}, column {1} is blocked.', ...wall) : t('This cell is blocked.');
    return problem.wallLabel ? `${problem.wallLabel}: ${blocked}` : blocked;
  }
  if (hasValue) return special;
  if (special) return t('It has no value {0}.', special);
  if (cells.some((cell) => !isOnGrid(grid, cell))) return t('It has no value: it stands off the grid.');
  return cells.length && table.rule.hasRoutes
    ? t('It has no value: no route is possible here.')
    : t('It has no value: nothing that it needs has one.');
}
