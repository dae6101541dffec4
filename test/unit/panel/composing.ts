import { compose } from '../../../src/view/compose';
import { ViewCache } from '../../../src/view/view-cache';
import { gridFromRows } from '../../../src/input/rows';
import { FIRST_VIEW } from '../../../src/protocol';
import { finish } from '../../../src/work';
import { routeOf, solved, solvedWith } from '../solving';

export const DUNGEON = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];
export const CHERRIES = [
  [0, 1, -1],
  [1, 0, -1],
  [1, 1, 1],
];

export function cacheOf(problem, rows, params = {}, options = {}) {
  const solution = solved(problem, rows, params, options);
  const found = { grid: finish(gridFromRows(rows)), form: 'cells', notes: [] };
  return new ViewCache({ found, solution, route: routeOf(solution) });
}

/** Takes the inputs by name. */
export function cacheWith(problem, inputs) {
  const solution = solvedWith(problem, inputs);
  return new ViewCache({
    found: { grid: solution.grid, form: 'cells', notes: [] },
    solution,
    route: routeOf(solution),
  });
}

export const composed = (cache, view = {}) => finish(compose(cache, { ...FIRST_VIEW, ...view }));
export const pictureOf = (cache, view = {}) => composed(cache, view).picture;

export function inRows(list, cols) {
  return Array.from({ length: list.length / cols }, (_, row) => [
    ...list.slice(row * cols, (row + 1) * cols),
  ]);
}

export const textsOf = ({ overview }) =>
  inRows(overview.texts, overview.cols).map((row) => row.join(' ').trim());
