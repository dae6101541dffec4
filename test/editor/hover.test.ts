import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { activate, closeAll, hoverAt, replace, show, solve, writeFile } from './documents';

const DUNGEON = '[[‸-2,-3,3],[-5,-10,1],[10,30,-5]]';

async function hover(marked, language?) {
  const { document, selection } = await show(marked, language);
  return hoverAt(document, selection.start);
}

describe('the hover', () => {
  const setting = (value) => vscode.workspace.getConfiguration('gridDp').update('hover', value, true);
  afterEach(() => setting(undefined));
  after(closeAll);

  it('explains a cell with no command run first, and follows edits', async () => {
    const { document, selection } = await show(`dungeon = ${DUNGEON}`);
    const text = await hoverAt(document, selection.start);
    for (const part of [
      'Dungeon Game',
      'row 0, column 0',
      'least health',
      'max(1, min(6, 5) − (−2)) = 7',
      'On the optimal path',
    ]) {
      assert.ok(text.includes(part), `${part} in ${text}`);
    }
    await replace(document, '-3,3', '-9,3');
    assert.match(await hoverAt(document, selection.start), /min\(6, 11\) − \(−2\)\) = 8/);
  });

  it('says that Cherry Pickup’s value is the best over the other walker', async () => {
    assert.match(
      await hover('cherryPickup({{0,‸1,-1},{1,0,-1},{1,1,1}})', 'cpp'),
      /\*\*5\*\*.*the other walker is at/s,
    );
  });

  it('offers each core problem that accepts a nameless grid', async () => {
    const offered = (text) =>
      [...text.matchAll(/\[([\w ]+)\]\(command:\S+\): \*\*(\w+)/g)].map(
        ([, title, value]) => `${title} ${value}`,
      );
    assert.deepEqual(offered(await hover('board = [[0,0],[0,‸0]]\nprint(board)')), [
      'Dungeon Game 1',
      'School Route 2',
      'Cherry Pickup 0',
    ]);
    assert.deepEqual(offered(await hover(`g = ${DUNGEON}`)), ['Dungeon Game 7']);
  });

  it('stays silent where there is no grid, a broken one, or a table of offsets', async () => {
    for (const text of ['x = a[‸1][2]', 'g = [[1,‸2],[3]]', 'dirs = [[‸1,0],[0,1]]'])
      assert.equal(await hover(text), undefined, text);
  });

  it('shows by default only where there is a reason', async () => {
    const nameless = `import os\nsizes = ${DUNGEON}\nprint(sizes)\n`;
    assert.equal(await hover(nameless), undefined);
    await solve({ problem: 'dungeon' });
    assert.match(
      await hoverAt(vscode.window.activeTextEditor.document, new vscode.Position(1, 11)),
      /Dungeon Game/,
    );
    assert.equal(await hover('primes = [2, ‸3, 5]'), undefined);
    await setting('always');
    assert.ok(await hover(nameless));
  });

  it('explains an element of a list or a string whose problem is known', async () => {
    assert.match(await hover('lengthOfLIS([10, 9, 2, ‸5, 3])'), /Longest Increasing Subsequence/);
    assert.match(await hover('longestCommonSubsequence("ab‸cde", "ace")'), /Longest Common Subsequence/);
  });

  it('says why a known problem has no answer, and shows no other’s', async () => {
    assert.match(await hover('numberOfPaths([[5,‸2],[3,0]], f(x))'), /^\*\*Grid DP\*\* · .*k.*Solve it/s);
    assert.doesNotMatch((await hover('solution(f(x), 3, [[‸2,2]])  # puddles')) ?? '', /Dungeon|\*\*\d/);
  });

  it('does no costly work unasked', async () => {
    await writeFile('costly.dp', 'hints: costly\nt[i < 60000000] = (t[i-1] ?? 0) + 1\nanswer = t[59999999]');
    await (await activate()).solve('costly', 'none').catch(() => {});
    assert.match(await hover('costly = [[‸1,2],[3,4]]'), /does not solve an input this large unasked/);
  });

  it('obeys its setting', async () => {
    await setting('knownProblem');
    assert.equal(await hover(`g = ${DUNGEON}`), undefined);
    assert.ok(await hover(`dungeon = ${DUNGEON}`));
    await setting('off');
    assert.equal(await hover(`dungeon = ${DUNGEON}`), undefined);
  });

  it('works in a notebook cell', async () => {
    await activate();
    const cell = new vscode.NotebookCellData(
      vscode.NotebookCellKind.Code,
      'dungeon = [[-2,-3],[1,4]]',
      'python',
    );
    const notebook = await vscode.workspace.openNotebookDocument(
      'jupyter-notebook',
      new vscode.NotebookData([cell]),
    );
    await vscode.window.showNotebookDocument(notebook);
    assert.match(await hoverAt(notebook.cellAt(0).document, new vscode.Position(0, 13)), /= 3/);
  });

  it('keeps a problem file’s text as text', async () => {
    await writeFile(
      'marked.dp',
      'title: [a](command:b) <b>\nt[r < rows, c < cols] = 1\n  means: ![i](https://x.invalid/i.png)\nanswer = 1',
    );
    const { document, selection } = await show(`g = ${DUNGEON}`);
    await solve({ problem: 'marked' });
    const text = await hoverAt(document, selection.start);
    assert.ok(
      text.includes('\\[a\\](command:b) \\<b\\>') && text.includes('!\\[i\\](https\\://x\\.invalid'),
      text,
    );
  });
});
