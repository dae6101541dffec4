import assert from 'node:assert/strict';
import { draftOf } from '../../../src/check/generate/draft';
import { spaceOf } from '../../../src/check/generate/space';
import { entryOf, judgesFor } from '../../../src/check/judges';
import { answerIn, isRight } from '../../../src/check/output';
import { argumentList, declarations, judgeText } from '../../../src/check/write';
import { finish } from '../../../src/work';
import { problemOf, solvedWith } from '../solving';

function written(write, id, judge, plain, languageId?) {
  const { problem, inputs } = solvedWith(id, plain);
  const convention = problem.conventions.find((one) => one.judge.startsWith(judge));
  const space = spaceOf(problem, [convention]);
  return finish(write(space, convention, draftOf(space, inputs), languageId));
}

describe('inputs as text', () => {
  const grid = [
    [0, 1, 0],
    [0, 0, 0],
  ];

  it('are in the judge’s own form', () => {
    assert.deepEqual(written(judgeText, 'school-route', '', { grid }), {
      shown: 'm = 3, n = 2, puddles = [[2,1]]',
      copied: '3\n2\n[[2,1]]',
    });
    const copied = (...args) => written(judgeText, ...args).copied;
    assert.equal(copied('maximal-square', 'LeetCode', { grid }), '[["0","1","0"],["0","0","0"]]');
    assert.equal(copied('maximal-square', 'BOJ', { grid }), '2 3\n010\n000\n');
    assert.equal(copied('grid-paths', 'AtCoder', { grid }), '2 3\n.#.\n...\n');
    assert.equal(copied('max-triangle', 'BOJ', { grid: [[1], [2, 3]] }), '2\n1\n2 3\n');
    assert.equal(
      copied('knapsack', 'BOJ', { capacity: 7, weights: [6, 4], values: [1, 2] }),
      '2 7\n6 1\n4 2\n',
    );
    assert.equal(copied('coin-ways', 'LeetCode', { coins: [1, 2], amount: 5 }), '5\n[1,2]');
  });

  it('are code in the file’s language', () => {
    assert.equal(written(argumentList, 'school-route', '', { grid }, 'java'), '3, 2, new int[][] {{2, 1}}');
    assert.equal(
      written(declarations, 'lcs', 'LeetCode', { a: 'ab', b: 'b' }, 'cpp'),
      'string text1 = "ab";\nstring text2 = "b";',
    );
    assert.equal(
      written(declarations, 'maximal-square', 'LeetCode', { grid: [[1]] }, 'cpp'),
      "vector<vector<char>> matrix = {{'1'}};",
    );
  });
});

describe('a program’s output', () => {
  it('is right with debug prints before or after the answer', () => {
    for (const output of ['7', '7.0\r\n', '[1, 2]\n3 4\n7\n', '7\ntook 12 ms\n', '1 2 3 7'])
      assert.ok(isRight(output, '7'), output);
    assert.ok(isRight('True', '1') && isRight('-0', '0'));
  });

  it('is wrong if the number stands only inside a debug print, or is rounded', () => {
    for (const output of ['', '7 8\n9', 'dp = [7]', '7.5', '-7', '17'])
      assert.ok(!isRight(output, '7'), output);
    assert.ok(!isRight('9007199254740992', '9007199254740993'));
  });

  it('names the answer, or else its last line', () => {
    assert.deepEqual(['1 2\n5\n', '5\n[1, 2]', 'x\nNone\n'].map(answerIn), ['5', '5', 'None']);
  });
});

describe('a program’s form', () => {
  const { conventions } = problemOf('maximal-square');
  const judges = (source) => judgesFor(conventions, 'python', source).map(({ judge }) => judge.split(' ')[0]);

  it('tells the judges apart', () => {
    assert.deepEqual(judges('class Solution:\n  def maximalSquare(self, m): pass'), ['LeetCode']);
    assert.deepEqual(judges('def solution(board): pass  # no input()'), ['Programmers']);
    assert.deepEqual(judges('# my solution\nn = input()'), ['BOJ']);
    assert.deepEqual(judges('def solution(b): pass\nprint(solution(input()))'), ['BOJ', 'Programmers']);
  });

  it('tells a solution from a file that only mentions the problem', () => {
    assert.equal(entryOf(conventions, 'python', '# maximalSquare\nx = [[1]]'), undefined);
    assert.equal(entryOf(conventions, 'python', '# a\ndef solution(b): pass'), 8);
  });
});
