import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import type { Comparison } from '../compare/comparison';
import { cellOf, type Grid } from '../input/grid';
import type { Arithmetic, Arrow, InputCell, Inspection } from '../protocol';
import { explain, showCell, type Read } from '../solve/explain/explain';
import { isOnGrid } from '../solve/explain/route';
import type { Entry, Route, Solution } from '../solve/solution';
import { arithmeticOf, pendingOf, totalOf } from './arithmetic';
import { textOf, type CellProvider } from './board';
import { describeElement, elementsOf } from './element';
import type { ListBoard } from './lists';
import type { Plane } from './plane';
import type { Written } from './solved';

/** What is on show around the inspected cell. */
export interface Context {
  solution: Solution;
  written: Written;
  route: Route | undefined;
  plane: Plane | undefined;
  lists: ListBoard | undefined;
  comparison: Comparison | undefined;
  mine: CellProvider | undefined;
  /** During a fill, tells the entries that it has not come to. */
  isPending: ((entry: Entry) => boolean) | undefined;
}

/** An entry, a place in the input, or both. */
export interface Target {
  entry?: Entry;
  cell?: Position;
  element?: InputCell;
  /** The cell shows the sum of its entries. */
  isTotal?: boolean;
  /** Or else a place in the user's table, where that could not be lined up. */
  own?: Position;
}

export function inspectionOf(context: Context, target: Target): Inspection | null {
  const {
    solution,
    written: { grid },
    route,
    plane,
    lists,
    comparison,
    isPending,
  } = context;
  const { entry, cell, element, own } = target;
  if (own && context.mine) return inspectionOfOwn(context.mine, own);
  if (!entry && !cell && !element) return null;
  // Where a cell has no entry with a value, the other walker of the one that stands for it means nothing.
  const isWalked = !!entry?.table.walkers.length && !(cell && entry.table.get(entry.offset) === null);
  const standing = isWalked ? entry.table.cellsOf(entry.offset) : cell ? [cell] : [];
  const cells = standing.every((place) => isOnGrid(grid, place)) ? standing : [];
  const elements = element ? [element] : entry && !cell ? elementsOf(solution, entry) : [];
  const inGrid = elements.flatMap(({ input, at }) => (input === solution.problem.grid ? [at] : []));
  const marked = [...cells, ...inGrid];
  const explanation = entry && !isPending?.(entry) ? explain(solution, entry) : undefined;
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
    facts: [...factsOf(context, cells), ...elements.map((one) => describeElement(solution, one))],
    source: marked.length ? { at: marked[0] } : (elements.at(0) ?? null),
    onRoute: entry !== undefined && !!route && !route.block && route.entries.indexOf(entry) >= 0,
    marks: {
      lists: {
        cells: elements.flatMap((one) => [lists?.placeOf(one)].filter((at) => at !== undefined)),
        arrows: [],
      },
      input: { cells: marked, arrows: strongest(moves) },
      table: onTable,
      mine: compared ? { ...onTable, arrows: [] } : undefined,
    },
    entry: explanation ? arithmeticOf(solution, entry!, explanation) : unexplained(context, target),
    own: compared ? ownValue(comparison, entry.offset) : null,
  };
}

function unexplained({ solution, plane }: Context, { entry, cell, isTotal }: Target): Arithmetic | null {
  if (isTotal) return totalOf(solution, plane!.table, plane!.totals!, cell!) ?? null;
  return entry ? pendingOf(solution, entry) : null;
}

function factsOf({ written: { grid, form } }: Context, cells: Position[]): string[] {
  const places = [...new Set(cells.map(([row, col]) => t('row {0}, column {1}', row, col)))];
  if (cells.length !== 1) return places;
  const [[row, col]] = cells;
  const held =
    form === 'puddles'
      ? t('[{0}, {1}] to the judge', col + 1, row + 1)
      : t('input {0}', showCell(cellOf(grid, row, col)));
  return [...places, held];
}

function inspectionOfOwn({ rows, cols, valueAt }: CellProvider, at: Position): Inspection | null {
  if (at[0] >= rows || at[1] >= cols) return null;
  const own = { wrong: false, sentence: ownSentence(textOf(valueAt(...at)), false) };
  return {
    cells: [],
    facts: [],
    source: null,
    onRoute: false,
    marks: { mine: { cells: [at], arrows: [] } },
    entry: null,
    own,
  };
}

function ownValue({ textAt, stateAt, program }: Comparison, offset: number): Inspection['own'] {
  const [text, wrong, label] = [textAt(offset), stateAt(offset) === 'wrong', program?.labelAt(offset)];
  return { wrong, sentence: ownSentence(text && label ? `${label} = ${text}` : text, wrong) };
}

function ownSentence(text: string, wrong: boolean): string {
  if (!text) return t('Your table has nothing here.');
  return wrong
    ? t('Your table has {0} here. The right value is worked out below.', text)
    : t('Your table has {0} here.', text);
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
