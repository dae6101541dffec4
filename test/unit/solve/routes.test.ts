import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsOnRoutes } from '../../../src/solve/explain/on-routes';
import { nextRoute, pathsOf } from '../../../src/solve/explain/route';
import { finish } from '../../../src/work';
import { filled, routeOf, solved } from '../solving';

function routesOf(solution) {
  const routes = [];
  for (let route = routeOf(solution); route; route = finish(nextRoute(solution, route)))
    routes.push(JSON.stringify(finish(pathsOf(route))[0]));
  return routes;
}

/** Every way from a cell down and right to the last one. */
const pathsFrom = (r, c, rows, cols) =>
  r >= rows || c >= cols
    ? []
    : r === rows - 1 && c === cols - 1
      ? [[[r, c]]]
      : [...pathsFrom(r + 1, c, rows, cols), ...pathsFrom(r, c + 1, rows, cols)].map((rest) => [
          [r, c],
          ...rest,
        ]);

const NEXT = (op) => `${op}(t[r+1, c], t[r, c+1])`;
const LAST = 'r == rows-1 and c == cols-1';

/** Each with whether it seeks the least or the greatest, and a path's worth from its first cell and the rest's. */
const RECURRENCES = {
  'two ways to one entry': [
    `if ${LAST} then 0 else min(t[r+1, c] + 1, t[r, c+1] + 1, abs(grid[r, c]) * t[r+1, c] + 1)`,
    'min',
    (cell, rest, isDown) =>
      rest === undefined ? 0 : Math.min(rest + 1, isDown ? Math.abs(cell) * rest + 1 : Infinity),
  ],
  'a floor': [
    `max(1, (${NEXT('min')} ?? 1) - grid[r, c])`,
    'min',
    (cell, rest = 1) => Math.max(1, rest - cell),
  ],
  'a ceiling': [
    `min(2, (${NEXT('min')} ?? 0) + grid[r, c])`,
    'min',
    (cell, rest = 0) => Math.min(2, rest + cell),
  ],
  'a tank': [
    `min(3, (${NEXT('max')} ?? 0) + grid[r, c])`,
    'max',
    (cell, rest = 0) => Math.min(3, rest + cell),
  ],
  'the highest cell': [`max(grid[r, c], ${NEXT('min')})`, 'min', (cell, rest = cell) => Math.max(cell, rest)],
  'the lowest cell': [`min(${NEXT('max')}, grid[r, c])`, 'max', (cell, rest = cell) => Math.min(cell, rest)],
  'a factor': [
    `if ${LAST} then 1 else max(2, abs(grid[r, c]) * ${NEXT('min')} - 1)`,
    'min',
    (cell, rest) => (rest === undefined ? 1 : Math.max(2, Math.abs(cell) * rest - 1)),
  ],
};

describe('equally good routes', () => {
  const side = fc.integer({ min: 1, max: 4 });
  const grids = fc
    .tuple(side, side, fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 16, maxLength: 16 }))
    .map(([rows, cols, pool]) => filled(rows, cols, (r, c) => pool[r * 4 + c]));

  for (const [name, [body, goal, worthOf]] of Object.entries(RECURRENCES)) {
    it(`are those of brute force for ${name}`, () => {
      const agrees = (rows) => {
        const solution = solved(`t[r < rows, c < cols] = ${body}\nanswer = t[0, 0]`, rows);
        const paths = pathsFrom(0, 0, rows.length, rows[0].length);
        const worths = paths.map((path) =>
          path.reduceRight((rest, [r, c], at) => worthOf(rows[r][c], rest, path[at + 1]?.[0] > r), undefined),
        );
        const good = paths.filter((_, at) => worths[at] === Math[goal](...worths));
        assert.deepEqual(routesOf(solution).sort(), good.map((path) => JSON.stringify(path)).sort());
        assert.ok(routeOf(solution).listsAll);
        const marks = finish(cellsOnRoutes(solution));
        const cells = new Set(good.flat().map(([r, c]) => r * rows[0].length + c));
        assert.deepEqual(
          [...marks],
          [...marks.keys()].map((at) => Number(cells.has(at))),
        );
      };
      fc.assert(fc.property(grids, agrees), { seed: Number(process.env.GRID_DP_SEED ?? 15), numRuns: 100 });
    });
  }

  it('include those with health to spare', () => {
    const dungeon = [
      [-2, -3, 3, -1, 4],
      [-5, -10, 1, -6, 2],
      [10, 30, -5, -2, -7],
      [1, -4, 2, -8, -3],
    ];
    assert.equal(routesOf(solved('dungeon', dungeon)).length, 5);
  });

  it('are not claimed to be all where a better part can make a worse whole', () => {
    for (const body of [
      `(grid[r, c] + (${NEXT('min')} ?? 0)) % 3`,
      `abs(grid[r, c] + (${NEXT('min')} ?? 0))`,
      `grid[r, c] - (${NEXT('max')} ?? 0)`,
      `grid[r, c] * (${NEXT('max')} ?? 1)`,
      `(grid[r, c] + (${NEXT('min')} ?? 0)) / 2`,
    ]) {
      const grid = filled(3, 3, (r, c) => r - c);
      assert.equal(
        routeOf(solved(`t[r < rows, c < cols] = ${body}\nanswer = t[0, 0]`, grid)).listsAll,
        false,
        body,
      );
    }
  });

  it('count once however many helper entries lead the same way', () => {
    const grid = filled(40, 3, (_, c) => (c === 1 ? 9 : 0));
    assert.equal(routesOf(solved('points-with-cost', grid)).length, 1);
  });

  it('are all listed where a remainder of 0 hides the first', () => {
    const source = 'w[r < rows, c < cols] = (sum(w[r-1, c], w[r, c-1]) ?? 1) % 2\nanswer = w[rows-1, cols-1]';
    const routes = routesOf(
      solved(
        source,
        filled(3, 2, () => 0),
      ),
    );
    assert.deepEqual(
      routes.sort(),
      pathsFrom(0, 0, 3, 2)
        .map((path) => JSON.stringify(path))
        .sort(),
    );
    const other = routesOf(
      solved(
        source,
        filled(2, 3, () => 0),
      ),
    );
    assert.deepEqual(
      other.sort(),
      pathsFrom(0, 0, 2, 3)
        .map((path) => JSON.stringify(path))
        .sort(),
    );
  });
});

describe('an answer that totals cells', () => {
  const GRID = [
    [3, 0],
    [2, 1],
  ];
  const TOTAL = 'sum(t[r, c] for r in 0..rows-1, c in 0..cols-1)';

  it('has no route, and marks the cells that add to it', () => {
    for (const [body, marks] of [
      ['grid[r, c] * 2', [1, 0, 1, 1]],
      ['grid[r, c] + (max(t[r-1, c], t[r, c-1]) ?? 0)', [1, 1, 1, 1]],
      ['sum(1, t[r-1, c], t[r, c-1])', [1, 1, 1, 1]],
    ]) {
      for (const answer of [TOTAL, `total % 1000\ntotal = ${TOTAL}`]) {
        const solution = solved(`t[r < rows, c < cols] = ${body}\nanswer = ${answer}`, GRID);
        assert.equal(routeOf(solution), undefined);
        assert.deepEqual([...finish(cellsOnRoutes(solution))], marks);
      }
    }
  });

  it('is not one that adds up the routes to the last row', () => {
    const source = `t[r < rows, c < cols] = sum(t[r-1, c], t[r-1, c-1]) ?? 1
      answer = sum(t[rows-1, c] for c in 0..cols-1)`;
    assert.equal(routesOf(solved(source, GRID)).length, 3);
  });
});
