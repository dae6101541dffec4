import type { Position } from '../basics';
import { cellOf, type Cell } from '../input/grid';
import type { Solved } from './solved';

/** What the cell becomes when it is blocked or opened, spelt as the user's grid spells its other cells. */
export function toggled({ found, solution }: Solved, [row, col]: Position): Cell {
  const { grid, problem } = solution;
  const wall = problem.wall!;
  if (cellOf(grid, row, col) === wall) return typeof cellOf(found.grid, row, col) === 'string' ? '.' : 0;
  const { symbols } = found.grid;
  if (!symbols) return typeof wall === 'number' ? wall : 1;
  const other = symbols.findIndex((symbol, at) => symbol > 0 && cellOf(grid, 0, at) === wall);
  return other >= 0 ? String.fromCodePoint(symbols[other]) : typeof wall === 'string' ? wall : '#';
}
