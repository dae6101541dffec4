import assert from 'node:assert/strict';
import { readWhole } from '../../../src/input/find';
import { builtInProblem, builtInProblems } from '../../../src/problems/built-in';
import { guessProblems } from '../../../src/problems/guess';
import { paramsBeside } from '../../../src/problems/params';
import { randomRows } from '../../../src/problems/random';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { routeOf, solved } from '../solving';

/** `§` stands for the grid. */
const spanIn = (text) => ({ start: text.indexOf('§'), end: text.indexOf('§') + 1 });
const GAP = '\n    pass\n'.repeat(40);

describe('the problem that names point to', () => {
  const cases = [
    ['dungeon = §', 'a.py', 'dungeon'],
    ['new Solution().calculateMinimumHP(new int[][]§);', 'Main.java', 'dungeon'],
    [`def calculate_minimum_hp(self, rooms: List[List[int]]):${GAP}rooms = §`, 'a.py', 'dungeon'],
    ['g = §', '/src/174.dungeon-game.py', 'dungeon'],
    ['g = §', 'C:\\boj\\1520.cpp', 'downhill-paths'],
    ['g = §', '/boj/1937.cpp', 'longest-increasing-path'],
    ['print(cherryPickup(§))', 'dungeon.py', 'cherry-pickup'],
    ['print(cherryPickup(§))', '1463.cherry-pickup-ii.py', 'cherry-pickup-2'],
    ['minFallingPathSum(§)', 'a.js', 'falling-path'],
    ['// 등굣길을 푼다\n§', 'a.js', 'school-route'],
    ['print(calculateMinimumHP(a))\nb = §\nprint(minPathSum(b))', 'a.py', 'min-path-sum'],
    [`def solution(triangle):${GAP}triangle = §`, 'a.py', 'max-triangle'],
    ['triangle = §', 'a.py', undefined],
    ['grid1 = §', 'base64.py', undefined],
    ['g = §', '1937.cpp', undefined],
    ['dungeon = [[1, 2], [3, 4]]\nother = §', 'a.py', undefined],
    [`def minPathSum(g):${GAP}def maximalSquare(g):${GAP}g = §`, 'a.py', undefined],
  ];
  for (const [text, path, id] of cases) {
    it(`${JSON.stringify(text.replaceAll(GAP, ' … '))} in ${path} is ${id ?? 'unknown'}`, () => {
      assert.equal(guessProblems(builtInProblems(), { text, grid: spanIn(text), path })[0]?.id, id);
    });
  }
});

describe('a parameter beside the grid', () => {
  const cases = [
    ['Input: grid = §, k = 3', 3],
    ['int k = 4;\nint[][] g = §;', 4],
    ['{ "grid": §, "k": 5 }', 5],
    ['numberOfPaths(§, 6)', 6],
    ['a = [[1]]\nk = 1\n\nb = §\nk = 7', 7],
    ['k = 8\nb = §\n\nk = 1', 8],
    ['g = §\nk = 3 + 4', undefined],
    ['g = §\nk = 2.5\nblock = 2', undefined],
    ['g = §;\nfor (int k = 0; k < 3; k++)', undefined],
    ['assertEquals(f(§), 3)', undefined],
  ];
  for (const [text, k] of cases) {
    it(`${JSON.stringify(text)} gives ${k}`, () =>
      assert.equal(paramsBeside(builtInProblem('divisible-paths'), text, spanIn(text)).k, k));
  }
});

describe('every built-in problem', () => {
  it('describes itself and solves its example', () => {
    for (const problem of builtInProblems().filter(({ grid }) => grid === 'grid')) {
      const { grid, span } = finish(readWhole(problem.example));
      const solution = finish(solve(problem, { ...paramsBeside(problem, problem.example, span), grid }));
      assert.ok(problem.judges && problem.about && problem.says && problem.shape, problem.id);
      assert.ok(solution.answer > 0 && solution.tables.every(({ means }) => means), problem.id);
    }
  });

  it('accepts its random grids, and walls leave a way through', () => {
    let state = 1;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    for (const problem of builtInProblems().filter(({ grid }) => grid === 'grid')) {
      for (const size of [1, 2, 9, 30]) {
        const rows = randomRows(
          problem,
          size,
          typeof problem.shape === 'number' ? problem.shape : size,
          random,
        );
        const solution = solved(problem.id, rows, { k: 2 });
        if (problem.wall !== undefined && problem.id !== 'pipe-move')
          assert.ok(routeOf(solution), problem.id);
      }
    }
  });
});
