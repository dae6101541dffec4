// Whether a problem can take a grid and its parameters.

import { t } from '@vscode/l10n';
import { cellOf, widthOf, type Cell, type Grid } from '../input/grid';
import type { Interval } from '../recurrence/expression';
import type { Problem } from '../recurrence/problem';
import { WALL_SYMBOLS } from '../recurrence/walls';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import type { Params } from './solution';

const CELLS_BETWEEN_PAUSES = 50_000;

/** The grid as the recurrence is to see it. Refuses a shape or a cell that the problem does not allow. */
export function* acceptGrid(problem: Problem, given: Grid): Work<Grid> {
  checkShape(problem, given);
  const grid =
    given.symbols && typeof problem.wall === 'number' ? yield* readWalls(given, problem.wall) : given;
  const { cells, readsSymbols } = problem;
  const allows = (cell: Cell): boolean =>
    cells?.some((allowed) => (typeof allowed === 'string' ? allowed === cell : within(allowed, cell))) ??
    (readsSymbols || typeof cell === 'number');

  if (grid.symbols ? !cells && readsSymbols : allowsEvery(cells, grid.min, grid.max)) return grid;
  for (let row = 0, seen = 0; row < grid.rows; row++) {
    for (let col = 0; col < widthOf(grid, row); col++) {
      if (!allows(cellOf(grid, row, col))) throw badCell(problem, cellOf(given, row, col), row, col);
      if (++seen % CELLS_BETWEEN_PAUSES === 0) yield;
    }
  }
  return grid;
}

function within({ low, high }: Interval, cell: Cell): boolean {
  return typeof cell === 'number' && low <= cell && cell <= high;
}

function allowsEvery(cells: Problem['cells'], from: number, to: number): boolean {
  if (!cells || from > to) return true;
  const range = cells.find(
    (allowed): allowed is Interval => typeof allowed !== 'string' && within(allowed, from),
  );
  return range !== undefined && allowsEvery(cells, range.high + 1, to);
}

function checkShape({ shape, title }: Problem, { rows, cols, triangle }: Grid): void {
  let message: string | undefined;
  if (shape === 'triangle' && !triangle && rows * cols > 1) {
    const [row, width] = cols > 1 ? [0, cols] : [1, 1];
    message = t(
      '{0} needs a triangle, each row one cell longer than the last, but row {1} has length {2}.',
      title,
      row,
      width,
    );
  } else if (shape !== undefined && shape !== 'triangle' && triangle) {
    message = t('{0} needs rows of equal length, but row 0 has 1 cell and row 1 has 2.', title);
  } else if (typeof shape === 'number' && cols !== shape) {
    message = t('{0} needs {1} columns, but this grid has {2}.', title, shape, cols);
  }
  if (message) throw new Refusal('bad-shape', message);
}

function* readWalls(grid: Grid, wall: number): Work<Grid> {
  const numbers = new Map(
    [...WALL_SYMBOLS].map(([symbol, isWall]) => [symbol.codePointAt(0), isWall ? wall : 0]),
  );
  const values = Math.abs(wall) < 128 ? grid.values.slice() : Float64Array.from(grid.values);
  let symbols: Uint32Array | undefined;
  for (let at = 0; at < values.length; at++) {
    const symbol = grid.symbols![at];
    const number = symbol ? numbers.get(symbol) : values[at];
    if (number === undefined) (symbols ??= new Uint32Array(values.length))[at] = symbol;
    else values[at] = number;
    if (at % CELLS_BETWEEN_PAUSES === 0) yield;
  }
  return { ...grid, values, symbols, min: Math.min(grid.min, wall), max: Math.max(grid.max, wall) };
}

function badCell({ title, cells }: Problem, cell: Cell, row: number, col: number): Refusal {
  const shown = typeof cell === 'string' ? `“${cell}”` : cell;
  const message = cells
    ? t(
        'Row {0}, column {1} holds {2}, but {3} allows only {4}.',
        row,
        col,
        shown,
        title,
        cells.map(describe).join(', '),
      )
    : t('Row {0}, column {1} holds {2}, but {3} needs a number there.', row, col, shown, title);
  return new Refusal('bad-cell', message, { cell: [row, col] });
}

function describe(allowed: Interval | string): string {
  if (typeof allowed === 'string') return `“${allowed}”`;
  const { low, high } = allowed;
  if (high === Infinity) return low === -Infinity ? t('any whole number') : t('{0} or more', low);
  if (low === -Infinity) return t('{0} or less', high);
  return low === high ? String(low) : t('{0} to {1}', low, high);
}

/** The value of each of the problem's parameters. Others are left out. */
export function acceptParams({ params, title }: Problem, given: Params): Params {
  return Object.fromEntries(
    params.map((param) => {
      const value = Object.hasOwn(given, param.name) ? given[param.name] : param.preset;
      if (value === undefined)
        throw new Refusal('missing-param', t('{0} needs a value for {1}.', title, param.name));
      if (Number.isSafeInteger(value) && within(param, value)) return [param.name, value + 0];
      const message = Number.isSafeInteger(value)
        ? t('{0} is {1}, but it must be {2}.', param.name, value, describe(param))
        : t('{0} must be a whole number of 15 digits at most.', param.name);
      throw new Refusal('bad-param', message);
    }),
  );
}
