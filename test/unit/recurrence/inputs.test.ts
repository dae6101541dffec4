import assert from 'node:assert/strict';
import { builtInProblems } from '../../../src/problems/built-in';
import { firstBreach } from '../../../src/solve/conditions';
import { finish } from '../../../src/work';
import { problemOf, solvedWith } from '../solving';

describe('a string’s characters', () => {
  const value = (expression, s = 'a7😀 ') =>
    solvedWith(`input: s: string[n]\nanswer = ${expression}`, { s }).answer;
  const cases = [
    ['n', 4],
    ['s[0] == "a"', 1],
    ['s[1] == "7" and s[2] == "😀" and s[3] == " "', 1],
    ['s[0] == s[1]', 0],
    ['"a" <= s[0] <= "z"', 1],
    ['s[1] < s[0]', 1],
    ['s[9] == none', 1],
    ['(s[9] ?? "x") == "x"', 1],
    ['(if n > 1 then s[0] else "b") < "b"', 1],
    ['digit(s[1]) * 2', 14],
    ['digit(s[0])', null],
    ['digit(s[-1]) ?? 5', 5],
  ];
  for (const [expression, expected] of cases)
    it(`${expression} is ${expected}`, () => assert.equal(value(expression), expected));
});

describe('inputs that a problem cannot take', () => {
  const cases = [
    ['lcs', { a: 'ab' }, /needs a value for b/],
    ['lcs', { a: 'ab', b: 3 }, /b must be a string/],
    ['lis', { nums: 'ab' }, /nums must be a list/],
    ['lis', { nums: [1, 2.5] }, /nums\[1\] must be a whole number/],
    ['lis', { nums: [1, 2 ** 53] }, /nums\[1\] must be a whole number/],
    ['coin-change', { coins: [2, 0], amount: 3 }, /coins\[1\] is 0, but .* only 1 or more/],
    ['coin-change', { coins: [2], amount: -3 }, /amount is -3, but it must be 0 or more/],
    [
      'knapsack',
      { capacity: 3, weights: [1, 2], values: [1] },
      /weights and values must be equally long.* 2 and 1/,
    ],
    [
      'matrix-chain',
      {
        sizes: [
          [2, 3],
          [3, 4],
          [5, 6],
        ],
      },
      /as many rows.* sizes\[1, 1\], sizes\[2, 0\]/,
    ],
    ['input: s: string[n] of "a".."z"\nanswer = n', { s: 'aB' }, /s\[1\] is “B”.* “a” to “z”/],
    ['input: a: int, b: int\nrequire: a < b\nanswer = a', { a: 2, b: 2 }, /needs a < b/],
  ];
  for (const [problem, inputs, message] of cases)
    it(`${JSON.stringify(inputs)} is refused by name and place`, () =>
      assert.throws(() => solvedWith(problem, inputs), message));
});

describe('a judge', () => {
  it('is declared for every built-in problem, with a limit on each size', () => {
    for (const { id, conventions, inputs, shape } of builtInProblems()) {
      const sizes = inputs.flatMap(({ kind, name, length }) =>
        kind !== 'grid' ? (length ?? name) : shape === 'rectangle' ? ['rows', 'cols'] : 'rows',
      );
      assert.ok(conventions.length, id);
      for (const { judge, limits } of conventions)
        assert.deepEqual(
          sizes.filter((size) => !limits.has(size)),
          [],
          judge,
        );
    }
  });

  it('has promises that name the cells that break them', () => {
    const breach = (id, inputs) =>
      finish(firstBreach(problemOf(id).conventions[0].promises, solvedWith(id, inputs)))?.cells;
    assert.equal(breach('coin-change', { coins: [1, 2, 3], amount: 4 }), undefined);
    assert.deepEqual(breach('coin-change', { coins: [1, 2, 1], amount: 4 }), [
      { input: 'coins', at: [0, 2] },
      { input: 'coins', at: [0, 0] },
    ]);
    assert.deepEqual(
      breach('cherry-pickup', {
        grid: [
          [0, 0],
          [0, -1],
        ],
      }),
      [{ input: 'grid', at: [1, 1] }],
    );
    assert.deepEqual(breach('cherry-pickup', { grid: [[0, 0]] }), []);
  });
});
