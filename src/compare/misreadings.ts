// Mistakes in placing the walls.

import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import type { Work } from '../work';
import type { Mistake } from './mistakes';
import { each } from './offsets';
import type { Reference } from './reference';
import { trySolve } from './references';

const known = new WeakMap<Reference, Mistake[]>();

export function* misreadingsOf(reference: Reference): Work<Mistake[]> {
  if (!known.has(reference)) known.set(reference, yield* solveMisread(reference));
  return known.get(reference)!;
}

function* solveMisread({ solution, table }: Reference): Work<Mistake[]> {
  const { grid, problem, turned } = solution;
  const { wall } = problem;
  if (table.goal !== 'count' || typeof wall !== 'number' || !grid.values.includes(wall)) return [];
  const moves: [string, (cell: Position) => Position][] = [
    [t('The blocked cells are not blocked in your table: routes run through them.'), () => [grid.rows, 0]],
  ];
  // Some judges list the walls, each as [column, row] from 1.
  const items = problem.conventions.flatMap(({ call, stdin }) => call?.args ?? stdin?.flat() ?? []);
  if (items.some(({ form }) => form === 'walls')) {
    const label = (problem.wallLabel ?? t('Wall')).toLowerCase();
    moves.push(
      [
        t('Each {0} has its x and y swapped: it is given as [column, row].', label),
        ([row, col]) => [col, row],
      ],
      [
        t('Each {0} lies one row and one column too far: it is given from 1.', label),
        ([row, col]) => [row + 1, col + 1],
      ],
    );
  }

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
    if (misread)
      mistakes.push({
        cause,
        body: table.rule.body,
        solution: misread,
        family: 'walls',
        everywhere: true,
        inBaseCase: true,
      });
  }
  return mistakes;
}
