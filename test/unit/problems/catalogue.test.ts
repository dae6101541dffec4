import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { BUILT_IN_IDS } from '../../../src/problems/built-in';
import { cellsOnRoutes } from '../../../src/solve/explain/on-routes';
import { nextRoute, pathsOf } from '../../../src/solve/explain/route';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { filled, routeOf, solved, valuesOf } from '../solving';
import { oracles } from './brute-force';
import { sequenceRules } from './sequence-rules';

const keys = readFileSync('test/cases/answers.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function grids({ cells, cols, triangle }) {
  const side = fc.integer({ min: 1, max: 4 });
  const pool = fc.array(fc.constantFrom(...cells), { minLength: 16, maxLength: 16 });
  return fc.tuple(side, side, pool).map(([rows, width, values]) => {
    const grid = filled(rows, triangle ? rows : (cols ?? width), (r, c) => values[r * 4 + c]);
    return triangle ? grid.map((row, r) => row.slice(0, r + 1)) : grid;
  });
}

function allRoutes(solution) {
  const routes = [];
  for (let route = routeOf(solution); route; route = finish(nextRoute(solution, route))) {
    routes.push(JSON.stringify(route.block ?? finish(pathsOf(route))));
  }
  return routes.sort();
}

describe('the built-in problems', () => {
  it('are those that have a brute-force rule', () =>
    assert.deepEqual(BUILT_IN_IDS.toSorted(), Object.keys({ ...oracles, ...sequenceRules }).sort()));

  for (const [id, oracle] of Object.entries(oracles)) {
    it(`${id} meets its answer keys, with the same tables from generated code and the plain evaluator`, () => {
      const own = keys.filter(({ problem }) => problem === id);
      assert.ok(own.length >= 10);
      for (const { rows, params, answer } of own) {
        const [fast, large, plain] = [{}, { asLarge: true }, { plain: true }].map((options) =>
          solved(id, rows, params, options),
        );
        assert.equal(String(fast.answer), answer, JSON.stringify(rows));
        for (const solution of [fast, large]) {
          assert.deepEqual(solution.tables.map(valuesOf), plain.tables.map(valuesOf));
          assert.equal(solution.answer, plain.answer);
          assert.deepEqual(finish(pathsOf(routeOf(solution))), finish(pathsOf(routeOf(plain))));
        }
      }
    });

    it(`${id} gives the answer and the routes that brute force finds`, () => {
      const agrees = (rows, k) => {
        const expected = oracle.solve(rows, { k });
        const good = expected.routes.map((route) => JSON.stringify(route)).sort();
        const solution = solved(id, rows, { k });
        const routes = allRoutes(solution);
        assert.equal(solution.answer, expected.answer);
        for (const { name, problem } of solution.problem.variants)
          assert.equal(finish(solve(problem, solution.inputs)).answer, expected.answer, name);
        assert.deepEqual(routes, [...new Set(good)]);
        assert.ok(routeOf(solution)?.listsAll ?? true);

        const onPaths = routes
          .map((route) => JSON.parse(route))
          .filter(Array.isArray)
          .flat(2);
        if (!onPaths.length) return;
        const marked = [...finish(cellsOnRoutes(solution))].flatMap((mark, at) => (mark ? [at] : []));
        assert.deepEqual(new Set(marked), new Set(onPaths.map(([r, c]) => r * solution.grid.cols + c)));
      };
      fc.assert(fc.property(grids(oracle), fc.integer({ min: 1, max: 4 }), agrees), {
        seed: Number(process.env.GRID_DP_SEED ?? 24),
        numRuns: 150,
      });
    });
  }
});
