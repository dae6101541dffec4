import assert from 'node:assert/strict';
import { gridFromRows } from '../../src/input/rows';
import { builtInProblem } from '../../src/problems/built-in';
import { checkProblem } from '../../src/recurrence/check';
import { firstRoute, pathsOf } from '../../src/solve/explain/route';
import { inputsFromPlain } from '../../src/solve/inputs';
import { solve } from '../../src/solve/solve';
import { finish } from '../../src/work';

/** A built-in problem by its id, or one made from the text of a .dp file. */
export function problemOf(idOrSource) {
  if (!idOrSource.includes('=')) return builtInProblem(idOrSource);
  const { problem, diagnostics } = checkProblem('test', idOrSource);
  assert.deepEqual(diagnostics, [], idOrSource);
  return problem;
}

export function solved(idOrSource, rows, params = {}, options = {}) {
  return finish(solve(problemOf(idOrSource), { ...params, grid: finish(gridFromRows(rows)) }, options));
}

/** Takes the inputs by name, as the API does. */
export function solvedWith(idOrSource, inputs, options = {}) {
  const problem = problemOf(idOrSource);
  return finish(solve(problem, finish(inputsFromPlain(problem, inputs)), options));
}

export const routeOf = (solution) => finish(firstRoute(solution));
export const pathsIn = (solution) => finish(pathsOf(routeOf(solution)));
export const valuesOf = (table) => Array.from({ length: table.length }, (_, offset) => table.get(offset));
export const filled = (rows, cols, cell) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => cell(r, c)));
