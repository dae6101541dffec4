import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, show, solve } from './documents';

const DUNGEON = 'dungeon = [[‸-2, -3, 3], [-5, -10, 1], [10, 30, -5]]';
const compare = (args?) => vscode.commands.executeCommand('gridDp.compareTable', args);

describe('comparing with a printed table', () => {
  beforeEach(closeAll);

  for (const [form, text] of Object.entries({
    'a Python list with inf': '[[7, 5, 2, inf], [6, 11, 5, inf], [1, 1, 6, 1], [inf, inf, 1, inf]]',
    'a memo with None': '[[7, 5, 2], [6, 11, 5], [1, 1, None]]',
    'lines of numbers': '7 5 2\n6 11 5\n1 1 6\n',
    'NumPy’s floats': '[[ 7.  5.  2.]\n [ 6. 11.  5.]\n [ 1.  1.  6.]]',
    'a dict':
      '{(2, 2): 6, (1, 2): 5, (2, 1): 1, (1, 1): 11, (2, 0): 1, (1, 0): 6, (0, 2): 2, (0, 1): 5, (0, 0): 7}',
    'a row to a line': '[7, 6, 1]\n[5, 11, 1]\n[2, 5, 6]',
  })) {
    it(`takes ${form} for right`, async () => {
      await show(DUNGEON);
      assert.deepEqual(await compare({ text }), { firstWrong: null });
    });
  }

  it('gives the first wrong entry in the grid’s coordinates', async () => {
    await show('solution(‸4, 3, [[2, 1]])');
    const text = '0 0 0 0 0\n0 1 1 1 1\n0 0 1 2 3\n0 0 1 3 6';
    assert.deepEqual(await compare({ problem: 'school-route', text }), { firstWrong: [0, 1] });
  });

  it('reads Cherry Pickup’s table as blocks of lines', async () => {
    await show('[[‸0, 0, 0], [-1, -1, 0], [0, 1, 1]]');
    const zeros = '0 0 0\n0 0 0\n0 0 0\n\n';
    const text = `${zeros.repeat(3)}0 0 0\n0 0 1\n0 1 1\n\n0 0 0\n0 0 0\n0 0 2\n`;
    assert.deepEqual(await compare({ problem: 'cherry-pickup', text }), { firstWrong: [2, 0] });
  });

  it('takes the selection, and else the clipboard, against the panel’s grid', async () => {
    await show(DUNGEON);
    await solve();
    await vscode.env.clipboard.writeText('7 5 2\n6 11 5\n1 4 6');
    assert.deepEqual(await compare(), { firstWrong: [2, 1] });
    await show('output:\n‸7 5 2\n6 14 5\n1 1 6‸\n', 'plaintext');
    assert.deepEqual(await compare(), { firstWrong: [1, 1] });
    await show('‸for r in range(2, -1, -1): print(dp[r], end=" 3")‸');
    assert.deepEqual(await compare(), { firstWrong: [2, 1] });
  });

  it('takes the grid from the editor beside a selected table', async () => {
    await vscode.window.showTextDocument((await show(DUNGEON)).document, {
      viewColumn: vscode.ViewColumn.Two,
      selection: new vscode.Range(0, 13, 0, 13),
    });
    await show('‸7 5 2\n6 14 5\n1 1 6‸', 'plaintext');
    assert.deepEqual(await compare(), { firstWrong: [1, 1] });
  });

  it('makes no comparison with a table that is cut short, unrelated or missing', async () => {
    await show(DUNGEON);
    for (const text of ['[[7, 5, ...], [6, 11, ...], ...]', '40 41 42\n50 51 52\n60 61 62', 'hello', '']) {
      assert.equal(await compare({ text }), undefined, text);
    }
  });

  it('makes none when no program is paused', async () => {
    await show(DUNGEON);
    assert.equal(
      await vscode.commands.executeCommand('gridDp.compareVariable', { expression: 'dp' }),
      undefined,
    );
  });
});
