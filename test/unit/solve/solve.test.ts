import assert from 'node:assert/strict';
import { exactAnswer } from '../../../src/solve/explain/exact';
import { equationOf, explain } from '../../../src/solve/explain/explain';
import { playback } from '../../../src/solve/explain/playback';
import { project } from '../../../src/solve/explain/projection';
import { answerSentence } from '../../../src/solve/explain/sentence';
import { entryAt, labelOf } from '../../../src/solve/solution';
import { readLister } from '../../../src/solve/explain/trace';
import { walk } from '../../../src/solve/explain/walk';
import { finish } from '../../../src/work';
import { filled, pathsIn, routeOf, solved, valuesOf } from '../solving';

const DUNGEON = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];
const CHERRIES = [
  [0, 1, -1],
  [1, 0, -1],
  [1, 1, 1],
];
const open = (rows, cols) => filled(rows, cols, () => 0);
const choose = (n, k) => (k ? (choose(n - 1n, k - 1n) * n) / k : 1n);

describe('an expression', () => {
  const cases = {
    '7 / 2': 3,
    '-7 / 2': -4,
    '7 / -2': -4,
    '-7 % 3': 2,
    '7 % -3': 1,
    '-9007199254740993 / 2': -4503599627370497,
    '-9007199254740993 % 10': 7,
    '9007199254740991 + 2': 9007199254740993n,
    '94906267 * 94906267': 9007199515875289n,
    '0 * -1': 0,
    'gcd(-12, 18, none)': 6,
    'gcd(-5)': 5,
    'xor(5, 3)': 6,
    'xor(4294967296, 1, -1)': -4294967298,
    'none + 1': null,
    'min(none, 4, 2)': 2,
    'sum(i for i in 3..2)': null,
    'sum(i * j for i in 1..9, j in 1..i where j % 2 == 1)': 1 + 2 + 12 + 16 + 45 + 54 + 112 + 128 + 225,
    'grid[0, 1] ?? grid[-1, 0] ?? grid[0, 0]': 8,
    'if none == grid[1, 0] and not none < 1 then 1 else 0': 1,
    'if 1 < grid[0, 0] < 8 then 1 else 0': 0,
    'if grid[0, 0] == 8 or 1 / 0 == 1 then 1 else 1 / 0': 1,
  };
  for (const [text, value] of Object.entries(cases)) {
    it(`${text} is ${value ?? 'none'}`, () => assert.equal(solved(`answer = ${text}`, [[8]]).answer, value));
  }
});

describe('solving', () => {
  it('gives the published dungeon its table and route', () => {
    const solution = solved('dungeon', DUNGEON);
    assert.deepEqual(valuesOf(solution.main), [7, 5, 2, 6, 11, 5, 1, 1, 6]);
    assert.deepEqual(pathsIn(solution), [
      [
        [0, 0],
        [0, 1],
        [0, 2],
        [1, 2],
        [2, 2],
      ],
    ]);
    assert.deepEqual([...finish(walk(solution, routeOf(solution))).figures], [5, 2, 5, 6, 1]);
  });

  it('finds both walkers in a bare recurrence, and what each picks', () => {
    const bare = `fruit(r, c) = if grid[r, c] == -1 then none else grid[r, c]
      best[s < rows + cols - 1, a < cols, b < cols] = fruit(s - a, a) + (if a == b then 0 else fruit(s - b, b))
        + (if s == rows + cols - 2 then 0 else max(best[s+1, a+i, b+j] for i in 0..1, j in 0..1))
      answer = best[0, 0, 0] ?? 0`;
    const solution = solved(bare, CHERRIES);
    assert.deepEqual(pathsIn(solution), pathsIn(solved('cherry-pickup', CHERRIES)));
    assert.deepEqual(
      finish(walk(solution, routeOf(solution))).collected.map((numbers) => [...numbers]),
      [
        [0, 1, 1, 1, 1],
        [0, 1, 0, 0, 0],
      ],
    );
  });

  it('shows a route where the remainder is 0, and none where the count is', () => {
    const source = `ways[r < rows, c < cols] = if grid[r, c] == 1 then 0 else (sum(ways[r-1, c], ways[r, c-1]) ?? 1) % 2
      answer = ways[rows-1, cols-1]`;
    assert.equal(solved(source, open(3, 3)).answer, 0);
    assert.equal(pathsIn(solved(source, open(3, 3)))[0].length, 5);
    assert.equal(
      routeOf(
        solved(source, [
          [0, 1],
          [1, 0],
        ]),
      ),
      undefined,
    );
  });

  it('ends a route where starting afresh wins, and draws none through prefix sums', () => {
    const anywhere =
      'best[r < rows, c < cols] = grid[r, c] + max(0, best[r-1, c], best[r, c-1])\nanswer = best[rows-1, cols-1]';
    assert.deepEqual(pathsIn(solved(anywhere, [[-9, 4, 1]])), [
      [
        [0, 1],
        [0, 2],
      ],
    ]);
    const prefix =
      's[r < rows, c < cols] = grid[r, c] + (s[r-1, c] ?? 0) + (s[r, c-1] ?? 0) - (s[r-1, c-1] ?? 0)\nanswer = s[rows-1, cols-1]';
    assert.equal(
      routeOf(
        solved(prefix, [
          [1, 2],
          [3, 4],
        ]),
      ),
      undefined,
    );
  });

  it('gives the exact count beside the remainder', () => {
    const solution = solved('school-route', open(100, 100));
    assert.equal(finish(exactAnswer(solution)), choose(198n, 99n));
    assert.equal(BigInt(solution.answer), choose(198n, 99n) % 1000000007n);
    assert.equal(solved('unique-paths', open(100, 100)).answer, choose(198n, 99n));
    assert.equal(finish(exactAnswer(solved('max-product-path', [[2]]))), undefined);
  });

  it('follows a chain of 250,000 entries', () => {
    const solution = solved(
      'longest-increasing-path',
      filled(500, 500, (r, c) => r * 500 + (r % 2 ? 499 - c : c)),
    );
    assert.equal(solution.answer, 250_000);
    assert.equal(pathsIn(solution)[0].length, 250_000);
  });

  it('reads any of the usual wall symbols', () => {
    for (const wall of ['#', '*', 'X', 1])
      assert.equal(
        solved('grid-paths', [
          ['.', '.', '.'],
          ['.', wall, 0],
          ['.', '.', '.'],
        ]).answer,
        2,
      );
  });

  it('says why there is no way through', () => {
    const solution = solved('cherry-pickup', [
      [1, -1],
      [-1, 1],
    ]);
    assert.match(answerSentence(solution, routeOf(solution)), /is 0: thorns block/);
  });

  const refusals = [
    [
      'a cell that is not allowed',
      'cherry-pickup',
      [
        [0, 1],
        [2, 0],
      ],
      /Row 1, column 0 holds 2, but Cherry Pickup allows only -1, 0, 1/,
    ],
    ['a symbol among numbers', 'dungeon', [[0, '#']], /Row 0, column 1 holds “#”/],
    [
      'a symbol in arithmetic',
      'answer = if grid[0, 0] == "S" then grid[0, 1] else 0',
      [['S', 'E']],
      /Row 0, column 1 holds “E”/,
    ],
    ['a triangle', 'dungeon', [[1], [2, 3]], /rows of equal length/],
    ['a rectangle', 'triangle', open(2, 2), /needs a triangle/],
    ['the wrong width', 'land-grab', open(2, 3), /needs 4 columns/],
    ['a missing parameter', 'divisible-paths', open(2, 2), /needs a value for k/],
    ['a cycle', 't[i < 3] = t[(i + 1) % 3]\nanswer = t[0]', [[0]], /t\[0\] → t\[1\] → t\[2\] → t\[0\]/],
    [
      'a long cycle',
      't[i < 9999] = t[(i + 1) % 9999]\nanswer = t[0]',
      [[0]],
      /t\[4\] → … → t\[9997\] → t\[9998\] → t\[0\]/,
    ],
    [
      'division by zero',
      't[r < rows, c < cols] = 6 / grid[r, c]\nanswer = 0',
      [[1, 0]],
      /t\[0, 1\] divides by zero/,
    ],
    ['too many entries', 'cherry-pickup', open(1000, 1000), /too large for this problem/],
    ['a size past 2^53', 't[i < 99999999999999999999] = 1\nanswer = 0', [[0]], /too large for this problem/],
    [
      'too many steps',
      't[i < 100000] = sum(t[j] for j in 0..i-1) % 7\nanswer = 0',
      [[0]],
      /limit of 10,000,000,000 steps/,
    ],
    ['an endless range', 'answer = sum(i for i in 0..999999999999999)', [[0]], /limit/],
    [
      'an endless range in an entry',
      't[i < 2] = sum(j for j in 0..grid[0, 0])\nanswer = 0',
      [[1e15]],
      /t\[0\] takes more than/,
    ],
    [
      'too many digits',
      't[i < 99] = t[i-1] * t[i-1] ?? 9\nanswer = 0',
      [[0]],
      /t\[13\] has more than 5,000 digits/,
    ],
  ];
  for (const [name, problem, rows, message] of refusals)
    it(`refuses ${name}`, () => assert.throws(() => solved(problem, rows), message));
});

describe('an explanation', () => {
  const explained = (id, rows, ...indices) => {
    const solution = solved(id, rows);
    return explain(solution, entryAt(solution.main, indices));
  };
  const roles = ({ reads }) => reads.map(({ entry, role }) => `${labelOf(entry)} ${role}`);

  it('fills in the numbers and marks the winner', () => {
    const explanation = explained('dungeon', DUNGEON, 0, 0);
    assert.equal(equationOf(explanation), 'max(1, min(6, 5) − (−2)) = 7');
    assert.deepEqual(roles(explanation), ['need[1, 0] loser', 'need[0, 1] winner']);
  });

  it('keeps the winner where a bound applies', () => {
    assert.deepEqual(roles(explained('dungeon', DUNGEON, 2, 1)), ['need[2, 2] winner']);
  });

  it('shows ties, terms and special cases', () => {
    assert.deepEqual(roles(explained('min-path-sum', open(2, 2), 1, 1)), [
      'cost[0, 1] tie',
      'cost[1, 0] tie',
    ]);
    assert.equal(equationOf(explained('school-route', open(2, 3), 1, 2)), '(1 + 2) mod 1000000007 = 3');
  });

  it('cuts a long reduction short, but keeps its winner', () => {
    const source = 't[r < 1] = max(grid[0, j] for j in 0..cols-1)\nanswer = 0';
    assert.equal(
      equationOf(
        explained(
          source,
          filled(1, 30, (_, c) => Number(c === 20)),
          0,
        ),
      ),
      'max(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …, 1, …) = 1',
    );
  });

  it('takes the best over the other walker for a cell', () => {
    const solution = solved('cherry-pickup', CHERRIES);
    const entryOn = finish(project(solution, solution.main));
    assert.deepEqual(
      filled(3, 3, (r, c) => solution.main.get(entryOn(r, c).offset)),
      [
        [5, 5, null],
        [5, 3, null],
        [3, 2, 1],
      ],
    );
  });
});

describe('playback', () => {
  const CASES = {
    dungeon: DUNGEON,
    'cherry-pickup': CHERRIES,
    'points-with-cost': DUNGEON,
    'longest-increasing-path': DUNGEON,
    'maximal-rectangle': [
      [1, 1],
      [0, 1],
    ],
  };
  const framesOf = (played) => Array.from({ length: played.length }, (_, step) => played.frame(step));

  for (const order of ['bottom-up', 'top-down']) {
    it(`${order} fills each entry once, after those that it reads`, () => {
      for (const [id, rows] of Object.entries(CASES)) {
        const solution = solved(id, rows);
        const played = finish(playback(solution, order));
        assert.ok(played.length >= 4);
        framesOf(played).forEach(({ kind, entry }, step) => {
          if (kind !== 'fill') return;
          assert.equal(played.filledAt(entry), step);
          for (const read of readLister(solution)(entry)) {
            const isSkipped = played.filledAt(read) < 0 && read.table.get(read.offset) === null;
            assert.ok(
              isSkipped || (played.filledAt(read) >= 0 && played.filledAt(read) < step),
              `${id} ${labelOf(entry)}`,
            );
          }
        });
      }
    });
  }

  it('top-down has the calls, hits and stack of a memoised function', () => {
    const [expected, stack, memo] = [[], [], new Set()];
    (function need(r, c) {
      if (r > 2 || c > 2) return;
      const label = `need[${r}, ${c}]`;
      if (memo.has(label)) return expected.push(['hit', label, [...stack]]);
      stack.push(label);
      expected.push(['call', label, [...stack]]);
      need(r + 1, c);
      need(r, c + 1);
      expected.push(['fill', label, [...stack]]);
      memo.add(stack.pop());
    })(0, 0);
    const frames = framesOf(finish(playback(solved('dungeon', DUNGEON), 'top-down')));
    assert.deepEqual(
      frames.map(({ kind, entry, stack }) => [kind, labelOf(entry), stack.map(labelOf)]),
      expected,
    );
    assert.equal(frames.at(-1).hits, 4);
  });
});
