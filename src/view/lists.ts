// The board of a problem's lists and strings: one to a row, or a long one alone over several rows.
import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import type { Grid } from '../input/grid';
import { elementAt, type InputCell } from '../protocol';
import { showValue } from '../solve/explain/explain';
import type { Solution } from '../solve/solution';
import type { CellProvider } from './board';

export interface List {
  name: string;
  isString: boolean;
  /** One row, of code points for a string. */
  row: Grid;
}

const LONGEST_TYPED = 1000;
/** Up to each length, the width of a row. They are round, so that a row's number and a column's add up at a glance. */
const WRAPS = [
  [170, 10],
  [600, 20],
  [4000, 50],
  [15_000, 100],
  [60_000, 200],
  [400_000, 500],
  [Infinity, 1000],
];
const LONGEST_ROW = 16;

export function wrapWidth(length: number): number {
  return length <= LONGEST_ROW ? Math.max(1, length) : WRAPS.find(([most]) => length <= most)![1];
}

/** In the order of `Solution.grids`, from its second on. */
export function listsOf({ problem, grids }: Solution): List[] {
  return problem.inputs
    .filter((input) => 'length' in input)
    .map(({ name, kind }, at) => ({ name, isString: kind === 'string', row: grids[at + 1] }));
}

/** Empty past either end. A space is drawn as ␣. */
export function elementText({ isString, row }: List, index: number): string {
  if (index < 0 || index >= row.cols) return '';
  return isString ? String.fromCodePoint(row.values[index]).replace(/\s/, '␣') : showValue(row.values[index]);
}

export function typedText({ isString, row }: List): string | null {
  if (row.cols > LONGEST_TYPED) return null;
  return isString ? String.fromCodePoint(...row.values) : row.values.join(', ');
}

export interface ListBoard extends CellProvider {
  placeOf(element: InputCell): Position | undefined;
}

/** A lone list wraps if the table beside it is wrapped too, and at the same width. */
export function listsSource(solution: Solution): ListBoard | undefined {
  const lists = listsOf(solution);
  if (!lists.length) return undefined;
  const longest = Math.max(1, ...lists.map(({ row }) => row.cols));
  const line = lists.length === 1 && solution.main?.sizes.length === 1 ? solution.main.length : 0;
  const isWrapped = line > LONGEST_ROW && Math.abs(line - longest) <= 2;
  const cols = isWrapped ? wrapWidth(line) : longest;
  const inputs = lists.map(({ name }) => name);
  const rowLabels = isWrapped ? [] : [{ name: '', longest: Math.max(...inputs.map(({ length }) => length)) }];
  const axes = {
    row: '',
    col: '',
    first: 0,
    rowsAre: isWrapped ? 'wrapped' : 'unnumbered',
    rowLabels,
  } as const;
  return {
    ...{ cols, axes, inputs },
    name: 'lists',
    title: isWrapped ? inputs[0] : t('Input'),
    means: null,
    caption: null,
    rows: isWrapped ? Math.ceil(longest / cols) : lists.length,
    rowLabels: rowLabels.map(() => (row) => inputs[row]),
    onGrid: false,
    sliders: [],
    canProject: false,
    counts: false,
    valueAt(row, col) {
      const list = lists[isWrapped ? 0 : row];
      const [, index] = elementAt({ inputs, axes, cols }, [row, col]).at;
      if (index >= list.row.cols) return undefined;
      return list.isString ? elementText(list, index) : list.row.values[index];
    },
    placeOf({ input, at: [, index] }) {
      const row = inputs.indexOf(input);
      if (row < 0 || index >= lists[row].row.cols) return undefined;
      return isWrapped ? [Math.floor(index / cols), index % cols] : [row, index];
    },
  };
}
