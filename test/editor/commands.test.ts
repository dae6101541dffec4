import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { BUILT_IN_IDS, builtInProblems } from '../../src/problems/built-in';
import { activate, closeAll, hoverAt, replace, show, solve, unasked, writeFile } from './documents';

const DUNGEON = '[[‸-2,-3,3],[-5,-10,1],[10,30,-5]]';
const { executeCommand } = vscode.commands;

describe('the commands', () => {
  after(closeAll);

  it('solve the three core problems by the names nearby, and leave the focus in the editor', async () => {
    const editor = await show(`dungeon = ${DUNGEON}`);
    assert.deepEqual(await solve(), {
      answer: '7',
      paths: [
        [
          [0, 0],
          [0, 1],
          [0, 2],
          [1, 2],
          [2, 2],
        ],
      ],
    });
    assert.equal(vscode.window.activeTextEditor.document, editor.document);
    await show('solution(4, 3, [[‸2,2]])');
    assert.equal((await solve()).answer, '4');
    await show('cherryPickup({{0,1,-1},{1,‸0,-1},{1,1,1}});', 'cpp');
    const { answer, paths } = await solve();
    assert.deepEqual([answer, paths.length], ['5', 2]);
  });

  it('tell the two Cherry Pickups apart by their cells', async () => {
    await show('cherryPickup([[3,1,1],[2,‸5,1],[1,5,5],[2,1,1]])');
    assert.equal((await solve()).answer, '24');
  });

  it('remember the problem last chosen for a grid, through edits', async () => {
    const { document } = await show(`# note\ndungeon = ${DUNGEON}`);
    assert.equal((await solve({ problem: 'min-path-sum' })).answer, '-21');
    await replace(document, '# note', '# a longer\n# note');
    await replace(document, '-10', '-20');
    assert.equal((await solve()).answer, '-31');
  });

  it('let the names decide again once another grid is pasted over the last', async () => {
    const editor = await show(`dungeon = ${DUNGEON}`);
    await solve();
    await editor.edit((edit) => edit.replace(editor.document.lineAt(0).range, 'minPathSum([[1,2],[3,4]])'));
    assert.match(await hoverAt(editor.document, new vscode.Position(0, 13)), /^\*\*Minimum Path Sum/);
  });

  it('take a selection as the grid', async () => {
    await show('3 2\n‸8 5\n1 9‸\n7 4\n', 'plaintext');
    assert.equal((await solve({ problem: 'min-path-sum' })).answer, '18');
  });

  it('take parameters from the text, unless they are given', async () => {
    await show('Input: grid = [[5,2,4],[3,‸0,5],[0,7,2]], k = 3', 'plaintext');
    assert.equal((await solve({ problem: 'divisible-paths' })).answer, '2');
    assert.equal((await solve({ problem: 'divisible-paths', params: { k: 1 } })).answer, '6');
    assert.equal((await solve()).answer, '2');
  });

  it('resolve with undefined on bad input', async () => {
    for (const text of [
      'no ‸grid',
      '[[1,‸2],[3]]',
      '[[0,‸2],[0,0]]',
      '[[0,‸1.5]]',
      'solution(2, 2, [[‸3,1]])',
    ]) {
      await show(text);
      assert.equal(await solve({ problem: 'cherry-pickup' }), undefined, text);
    }
  });

  it('solve the clipboard and the example', async () => {
    await vscode.env.clipboard.writeText('2 2\n1 2\n3 4\n');
    assert.equal((await executeCommand('gridDp.solveClipboard', { problem: 'min-path-sum' })).answer, '7');
    assert.equal((await executeCommand('gridDp.openExample')).answer, '7');
  });

  it('give each example on that page its own problem', async () => {
    await executeCommand('gridDp.openExample');
    const { document } = vscode.window.activeTextEditor;
    const sections = [
      ...document.getText().matchAll(/^## ([^\r\n]*).*?```python.*?(?:\["?(?=[-\d.])|= "|= (?=\d+\s))/gms),
    ];
    assert.deepEqual([sections.length, sections[0][1]], [BUILT_IN_IDS.length, 'Dungeon Game']);
    for (const { 0: text, 1: title, index } of sections) {
      const hover = await hoverAt(document, document.positionAt(index + text.length));
      assert.ok(hover?.replaceAll('\\', '').startsWith(`**${title}**`), `${title}: ${hover}`);
    }
  });

  it('solve from a name, a call, or anywhere in a file with one grid', async () => {
    const grid = DUNGEON.replace('‸', '');
    for (const text of [`dun‸geon = ${grid}`, `calculate‸MinimumHP(${grid})`, `dungeon = ${grid}\n\n‸`]) {
      await show(text);
      assert.equal((await solve())?.answer, '7', text);
    }
  });

  it('solve lists and strings', async () => {
    await show('Input: text1 = "ab‸cde", text2 = "ace"', 'plaintext');
    assert.equal((await solve({ problem: 'lcs' })).answer, '3');
    await show('coinChange([1, ‸2, 5], 11)');
    assert.equal((await solve()).answer, '3');
    await show('3 7\n6 ‸1\n5 2\n4 3\n', 'plaintext');
    assert.equal((await solve({ problem: 'knapsack' })).answer, '3');
  });

  it('keep the panel in one of two columns', async () => {
    for (const viewColumn of [2, 1, 2]) {
      const { document } = await show(`dungeon = ${DUNGEON}`);
      await solve();
      const other = await vscode.workspace.openTextDocument({
        language: 'python',
        content: document.getText(),
      });
      await vscode.window.showTextDocument(other, { viewColumn });
      assert.equal((await solve()).answer, '7');
      assert.equal(vscode.window.tabGroups.all.length, 2);
    }
  });

  it('copy every built-in problem, whose example then solves and whose names stay the original’s', async () => {
    const api = await activate();
    for (const { id, example, source } of builtInProblems()) {
      await unasked(executeCommand('gridDp.copyProblem', { problem: id }));
      const { document } = vscode.window.activeTextEditor;
      assert.deepEqual(await solve(), await api.solve(id, example), id);
      assert.deepEqual(document.getText().match(/^judge:.*/gm), source.match(/^judge:.*/gm), id);
      await executeCommand('workbench.action.closeActiveEditor');
    }
    for (const [text, title] of [
      ['solution(4, 3, [[‸2,2]])', 'School Route'],
      [`calculateMinimumHP(${DUNGEON})`, 'Dungeon Game'],
    ]) {
      const { document, selection } = await show(text);
      assert.ok((await hoverAt(document, selection.start)).startsWith(`**${title}**`), title);
    }
    for (const id of BUILT_IN_IDS)
      await vscode.workspace.fs.delete(
        vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, `my-${id}.dp`),
      );
  });

  it('start a new problem without touching an old one', async () => {
    const old = await writeFile('my-problem.dp', 'answer = 1');
    await executeCommand('gridDp.newProblem');
    assert.match(vscode.window.activeTextEditor.document.uri.path, /my-problem-2\.dp$/);
    assert.equal((await solve()).answer, '12');
    assert.equal(new TextDecoder().decode(await vscode.workspace.fs.readFile(old)), 'answer = 1');
  });
});

describe('a .dp document', () => {
  after(closeAll);

  it('has live diagnostics and completion', async () => {
    const { document } = await show('best[r < rows] = 1\nanswer = ‸bets[0]', 'grid-dp');
    const underlined = () =>
      vscode.languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));
    assert.deepEqual(underlined(), ['bets']);
    const { items } = await executeCommand(
      'vscode.executeCompletionItemProvider',
      document.uri,
      new vscode.Position(1, 11),
    );
    assert.ok(items.some(({ label, kind }) => label === 'best' && kind === vscode.CompletionItemKind.Struct));
    await replace(document, 'bets', 'best');
    assert.deepEqual(underlined(), []);
  });

  it('underlines the fault in its example', async () => {
    for (const [head, expected] of [
      ['example: [[1, 2.5]]', '2.5'],
      ['cells: 0, 1\nexample: [[1, 7]]', '7'],
      ['example: none here', 'none here'],
    ]) {
      const { document } = await show(`${head}\n‸answer = 1`, 'grid-dp');
      const underlined = () =>
        vscode.languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));
      while (!underlined().length) await new Promise((resume) => setTimeout(resume, 10));
      assert.deepEqual(underlined(), [expected]);
    }
  });

  it('shows a cycle on the table that has it', async () => {
    const { document } = await show('example: [[1, 2]]\n‸t[i < 2] = t[1 - i]\nanswer = t[0]', 'grid-dp');
    assert.equal(await solve(), undefined);
    const [{ message, range }] = vscode.languages.getDiagnostics(document.uri);
    assert.deepEqual([message, range.start.line], ['An entry depends on itself: t[0] → t[1] → t[0].', 1]);
  });
});
