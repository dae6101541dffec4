import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { activate, closeAll, replace, writeFile } from './documents';

const casesOf = (name) =>
  readFileSync(join(process.env.GRID_DP_ROOT, 'test/cases', name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('the API', () => {
  let api;
  before(async () => (api = await activate()));
  after(closeAll);

  it('meets every answer key, from rows and from text', async () => {
    for (const { problem, rows, params, answer } of casesOf('answers.jsonl')) {
      for (const grid of [rows, JSON.stringify(rows)])
        assert.equal((await api.solve(problem, grid, params)).answer, answer, `${problem} ${grid}`);
    }
  });

  it('reads every sample document', () => {
    for (const { id, language, text, expect } of casesOf('reader.jsonl')) {
      const found = api.read(text.replace('‸', ''), text.indexOf('‸'), language);
      if (expect.puddles) {
        const { m, n, at } = expect.puddles;
        const isPuddle = (row, col) => at.some(([x, y]) => x === col + 1 && y === row + 1);
        assert.deepEqual(
          found.rows,
          Array.from({ length: n }, (_, row) =>
            Array.from({ length: m }, (_, col) => Number(isPuddle(row, col))),
          ),
          id,
        );
      } else {
        assert.deepEqual(
          expect.error ? { error: found?.error } : found,
          expect.none ? undefined : expect,
          id,
        );
      }
    }
  });

  it('takes the judge’s puddles, and parameters from the text', async () => {
    assert.equal((await api.solve('school-route', 'solution(4, 3, [[2,1]])')).answer, '4');
    assert.deepEqual(await api.solve('school-route', 'solution(2, 2, [[1,1]])'), { answer: '0', paths: [] });
    assert.equal((await api.solve('divisible-paths', 'grid = [[5,2,4],[3,0,5],[0,7,2]], k = 3')).answer, '2');
  });

  it('takes inputs by name, and reads them from text', async () => {
    for (const { problem, input, answer } of casesOf('sequences.jsonl'))
      assert.equal((await api.solve(problem, input)).answer, answer, `${problem} ${JSON.stringify(input)}`);
    assert.equal((await api.solve('lcs', 'text1 = "abcde", text2 = "ace"')).answer, '3');
    assert.equal((await api.solve('coin-change', 'coins = [1, 2, 5]', { amount: 11 })).answer, '3');
    assert.equal(
      (
        await api.solve('matrix-chain', {
          grid: [
            [5, 3],
            [3, 2],
            [2, 6],
          ],
        })
      ).answer,
      '90',
    );
    assert.equal(
      (
        await api.solve('divisible-paths', {
          grid: [
            [5, 2],
            [3, 0],
          ],
          k: 7,
        })
      ).answer,
      '1',
    );
    await assert.rejects(api.solve('lcs', { a: 'abc' }), /needs a value for b/);
    await assert.rejects(api.solve('lis', { nums: [1, 2.5] }), /nums\[1\]/);
    await assert.rejects(api.solve('dungeon', null), /list of rows/);
  });

  it('does not read a huge .dp file', async () => {
    await writeFile('model.dp', `answer = 1${' '.repeat(300_000)}`);
    await assert.rejects(api.solve('model', [[1]]), /too large to be a problem/);
  });

  it('rejects bad input with its cause', async () => {
    await assert.rejects(api.solve('dungeon', [[1, 2], [3]]), /row 1/i);
    await assert.rejects(api.solve('dungeon', [[1, 2.5]]), /column 1/);
    await assert.rejects(api.solve('divisible-paths', [[1]], { k: 0 }), /k is 0, but it must be 1 or more/);
    await assert.rejects(api.solve('constructor', [[1]]), /no problem called/);
  });

  it('solves a workspace file as it is now, and never in place of a built-in problem', async () => {
    await writeFile('mine.dp', 'answer = grid[0, 0] + 1');
    assert.equal((await api.solve('mine', [[4]])).answer, '5');
    const uri = await writeFile('mine.dp', 'answer = grid[0, 0] + 2');
    assert.equal((await api.solve('mine', [[4]])).answer, '6');
    await replace((await vscode.window.showTextDocument(uri)).document, '+ 2', '+ nope');
    await assert.rejects(api.solve('mine', [[4]]), /mine.dp, line 1: “nope” is not defined/);

    await writeFile('dungeon.dp', 'answer = 99');
    assert.equal((await api.solve('dungeon', [[-4]])).answer, '5');
    assert.equal((await api.solve('dungeon.dp', [[-4]])).answer, '99');
  });
});
