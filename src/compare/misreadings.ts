// Mistakes in placing the walls, which Programmers' School Route gives as [column, row] from 1.

import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import type { Work } from '../work';
import type { Mistake } from './mistakes';
import { each } from './offsets';
import type { Reference } from './reference';
import { trySolve } from './references';

export function* misreadingsOf({ solution, table }: Reference): Work<Mistake[]> {
  const { grid, problem, turned } = solution;
  const { wall } = problem;
  if (table.goal !== 'count' || typeof wall !== 'number' || !grid.values.includes(wall)) return [];
  const moves: [string, (cell: Position) => Position][] = [
    [t('The blocked cells are not blocked in your table: routes run through them.'), () => [grid.rows, 0]],
    [t('The puddles’ x and y are swapped: a puddle is given as [column, row].'), ([row, col]) => [col, row]],
    [
      t('The puddles lie one row and one column too far: they are given from 1.'),
      ([row, col]) => [row + 1, col + 1],
    ],
  ];

  const walls: number[] = [];
  for (let at = grid.values.indexOf(wall); at >= 0; at = grid.values.indexOf(wall, at + 1)) walls.push(at);

  const mistakes: Mistake[] = [];
  for (const [cause, move] of moves) {
    const values = grid.values.slice();
    yield* each(walls, (at) => (values[at] = 0));
    yield* each(walls, (at) => {
      const [row, col] = move([Math.floor(at / grid.cols), at % grid.cols]);
      if (row < grid.rows && col < grid.cols) values[row * grid.cols + col] = wall;
    });
    const misread = yield* trySolve(
      solution,
      problem,
      { ...grid, values, min: Math.min(0, grid.min) },
      turned,
    );
    if (misread) mistakes.push({ cause, body: table.rule.body, solution: misread, everywhere: true });
  }
  return mistakes;
}
