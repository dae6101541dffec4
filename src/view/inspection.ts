import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import type { Comparison } from '../compare/comparison';
import { cellOf, type Grid } from '../input/grid';
import type { Arithmetic, Arrow, EntryId, Inspection } from '../protocol';
import { equationOf, explain, showCell, type Explanation, type Read } from '../solve/explain/explain';
import { isOnGrid } from '../solve/explain/route';
import { isSame, labelOf, type Entry, type Route, type Solution } from '../solve/solution';
import type { Plane } from './plane';
import { textOf, type CellProvider } from './board';

/** What is on show around the inspected cell. */
export interface Context {
  solution: Solution;
  /** As the user wrote it. */
  grid: Grid;
  route: Route | undefined;
  plane: Plane | undefined;
  comparison: Comparison | undefined;
  mine: CellProvider | undefined;
}

/** An entry, a grid cell on which none stands, or both. */
export interface Target {
  entry?: Entry;
  cell?: Position;
  /** Or else a place in the user's table, where that could not be lined up. */
  own?: Position;
}

export function idOf({ table, offset }: Entry): EntryId {
  return { table: table.id, offset };
}

export function inspectionOf(context: Context, { entry, cell, own }: Target): Inspection | null {
  const { solution, grid, route, plane, comparison } = context;
  if (own && context.mine) return inspectionOfOwn(context.mine, own);
  if (!entry && !cell) return null;
  const standing = entry?.table.cellsOf(entry.offset) ?? [cell!];
  const cells = standing.every((place) => isOnGrid(grid, place)) ? standing : [];
  const explanation = entry && explain(solution, entry);
  const reads = explanation?.reads ?? [];

  // A read that the table's board does not hold is shown as its walkers' moves on the input.
  // With several walkers the losing moves would make a tangle.
  const place = entry ? plane?.placeOf(entry) : plane?.onGrid ? cell : undefined;
  const arrows = reads.map((read) => place && arrowOnPlane(plane!, read, place));
  const moves = reads.flatMap((read, at) =>
    arrows[at] || (read.role === 'loser' && cells.length > 1) ? [] : arrowsOnGrid(grid, read, cells),
  );
  const onTable = { cells: place ? [place] : [], arrows: arrows.filter((arrow) => arrow !== undefined) };
  const compared = entry && comparison?.table === entry.table && comparison.outcome !== 'unrelated';
  return {
    cells,
    input: cells.length === 1 ? showCell(cellOf(grid, ...cells[0])) : null,
    onRoute: entry !== undefined && !!route?.paths.length && route.steps.some((step) => isSame(step, entry)),
    marks: {
      input: { cells, arrows: strongest(moves) },
      table: onTable,
      mine: compared ? { ...onTable, arrows: [] } : undefined,
    },
    entry: explanation ? arithmeticOf(solution, entry, explanation) : null,
    own: compared
      ? ownValue(comparison.textAt(entry.offset), comparison.stateAt(entry.offset) === 'wrong')
      : null,
  };
}

function inspectionOfOwn({ rows, cols, valueAt }: CellProvider, at: Position): Inspection | null {
  if (at[0] >= rows || at[1] >= cols) return null;
  const own = ownValue(textOf(valueAt(...at)), false);
  return {
    cells: [],
    input: null,
    onRoute: false,
    marks: { mine: { cells: [at], arrows: [] } },
    entry: null,
    own,
  };
}

function ownValue(text: string, wrong: boolean): Inspection['own'] {
  if (!text) return { wrong, sentence: t('Your table has nothing here.') };
  return {
    wrong,
    sentence: wrong
      ? t('Your table has {0} here. The right value is worked out below.', text)
      : t('Your table has {0} here.', text),
  };
}

function arrowOnPlane(plane: Plane, { entry, role }: Read, to: Position): Arrow | undefined {
  const from = plane.placeOf(entry);
  return from && { from, to, role };
}

function arrowsOnGrid(grid: Grid, { entry, role }: Read, cells: Position[]): Arrow[] {
  return entry.table
    .cellsOf(entry.offset)
    .flatMap((from, walker) =>
      cells[walker] && isOnGrid(grid, from) ? { from, to: cells[walker], role } : [],
    );
}

/** Several entries can make the same move. It is drawn once, and as a loser only if all of them lost. */
function strongest(arrows: Arrow[]): Arrow[] {
  const losersFirst = arrows.toSorted((a, b) => Number(b.role === 'loser') - Number(a.role === 'loser'));
  return [...new Map(losersFirst.map((arrow) => [`${arrow.from} ${arrow.to}`, arrow])).values()];
}

function arithmeticOf({ tables }: Solution, entry: Entry, explanation: Explanation): Arithmetic {
  const { value, parts, conditions, reads } = explanation;
  const result = equationOf(explanation).slice(parts.reduce((length, { text }) => length + text.length, 0));
  return {
    label: labelOf(entry),
    value: textOf(value),
    means: entry.table.means ?? null,
    formula: entry.table.formula,
    parts: [...parts, { text: result }],
    conditions,
    reads: reads.map((read) => ({
      id: tables.includes(read.entry.table) ? idOf(read.entry) : null,
      label: labelOf(read.entry),
      value: textOf(read.value),
      role: read.role,
    })),
  };
}
