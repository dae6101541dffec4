import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { editCell, setInput } from '../../src/editor/actions';
import { showInputs } from '../../src/editor/open';
import { restoreSession } from '../../src/editor/restore';
import { saveSession, upgraded } from '../../src/editor/saved';
import { listOf } from '../../src/input/inputs';
import { builtInProblem } from '../../src/problems/built-in';
import { finish } from '../../src/work';
import { Model, randomSource } from '../unit/editor/edits';
import { activate, closeAll, replace, show, writeFile } from './documents';
import { applyChanges, comesToShow, newWorkspace, shown, solveIn } from './sessions';

const { executeCommand } = vscode.commands;
const DUNGEON = '[[-2,-3,3],[-5,-10,1],[10,30,-5]]';
const append = (document, text) =>
  applyChanges(document, [{ rangeOffset: document.getText().length, rangeLength: 0, text }]);

async function showFile(name, marked) {
  const document = await vscode.workspace.openTextDocument(await writeFile(name, marked.replace('‸', '')));
  const at = document.positionAt(Math.max(0, marked.indexOf('‸')));
  return vscode.window.showTextDocument(document, { viewColumn: 1, selection: new vscode.Range(at, at) });
}

async function rename(uri, name) {
  const [edit, target] = [new vscode.WorkspaceEdit(), vscode.Uri.joinPath(uri, '..', name)];
  edit.renameFile(uri, target);
  await vscode.workspace.applyEdit(edit);
  return vscode.workspace.openTextDocument(target);
}

describe('the session', () => {
  let workspace, stored;
  const shows = async (expected) => assert.equal(await shown(workspace.session), expected);
  before(async () => (workspace = await newWorkspace((stored = {}))));
  after(async () => {
    await closeAll();
    workspace.dispose();
  });

  it('shows what a fresh Solve would after each of many random edits, with its problem', async () => {
    const api = await activate();
    for (let seed = 0; seed < 6; seed++) {
      const model = new Model(randomSource(seed));
      const { start } = model.span;
      const editor = await show(`${model.text.slice(0, start)}‸${model.text.slice(start)}`, 'plaintext');
      await solveIn(workspace, editor, { problem: 'max-path-sum' });
      for (let step = 0; step < 12; step++) {
        const [name, changes] = model.edit();
        await applyChanges(editor.document, changes);
        const { answer } = await api.solve('max-path-sum', model.target.rows);
        const expected = model.span ? `max-path-sum ${answer}` : 'The input is no longer there.';
        assert.equal(await shown(workspace.session), expected, `seed ${seed}, ${name}\n${model.text}`);
        if (model.span)
          assert.equal(workspace.choices.recall(editor.document, model.span)?.key, 'max-path-sum');
      }
    }
  });

  it('takes in what is typed at the ends of a selection', async () => {
    const editor = await show('‸-2 -3 3\n-5 -10 1\n10 30 -5‸', 'plaintext');
    await solveIn(workspace, editor, { problem: 'dungeon' });
    await append(editor.document, '0');
    await shows('dungeon 18');
    await applyChanges(editor.document, [{ rangeOffset: 0, rangeLength: 0, text: '-9 -9 -9\n' }]);
    await shows('dungeon 27');
  });

  it('follows Move Line Down, past its grid and of its grid', async () => {
    const editor = await show(`x = 1\ng = ‸${DUNGEON}\ny = 2\n`);
    await solveIn(workspace, editor, { problem: 'dungeon' });
    for (const line of [0, 0]) {
      editor.selection = new vscode.Selection(line, 0, line, 0);
      await executeCommand('editor.action.moveLinesDownAction');
      await shows('dungeon 7');
    }
    await replace(editor.document, '-2', '-3');
    await shows('dungeon 8');
  });

  it('guesses again when the names change, and keeps what the user chose', async () => {
    const editor = await show(`calculateMinimumHP(‸${DUNGEON})`);
    await solveIn(workspace, editor);
    await replace(editor.document, 'calculateMinimumHP', 'minPathSum');
    await shows('min-path-sum -21');
    await replace(editor.document, 'minPathSum', 'f');
    await shows('The text no longer says which problem this is. Choose one.');
    await solveIn(workspace, editor, { problem: 'dungeon' });
    await replace(editor.document, 'f(', 'minPathSum(');
    await shows('dungeon 7');
  });

  it('follows its file to a new name, on disk and through its deletion', async () => {
    const editor = await showFile('old.txt', `a = [[1]]\nb = ‸${DUNGEON}\n`);
    await solveIn(workspace, editor, { problem: 'dungeon' });
    const renamed = await rename(editor.document.uri, 'new.txt');
    await replace(renamed, '-2', '-3');
    await comesToShow(workspace, 'dungeon 8');
    assert.equal(workspace.session.origin.name, 'new.txt');
    await renamed.save();
    await writeFile('new.txt', `# top\na = [[1]]\nb = ${DUNGEON.replace('-2', '-4')}\n`);
    await comesToShow(workspace, 'dungeon 9');
    await vscode.workspace.fs.delete(renamed.uri);
    await comesToShow(workspace, 'new.txt has been moved or deleted.');
  });

  it('follows a .dp file to a new name, and its example when the file is retyped', async () => {
    const editor = await showFile('first.dp', 'example: [[4]]\nanswer = grid[0, 0] + 1');
    await solveIn(workspace, editor);
    const renamed = await rename(editor.document.uri, 'second.dp');
    await comesToShow(workspace, 'second 5');
    await replace(renamed, renamed.getText(), '');
    await append(renamed, '# again\nanswer = grid[0, 1]\nexample: [[1, 9]]');
    await comesToShow(workspace, 'second 9');
    await renamed.save();
  });

  it('keeps a choice, and its values, for the next window', async () => {
    const editor = await showFile('kept.txt', 'g = ‸[[5,2,4],[3,0,5],[0,7,2]]\n');
    await solveIn(workspace, editor, { problem: 'divisible-paths', params: { k: 3 } });
    const next = await newWorkspace(stored);
    try {
      assert.equal((await solveIn(next, editor)).answer, '2');
      const restored = await restoreSession(next, JSON.parse(JSON.stringify(saveSession(workspace.session))));
      assert.equal(await shown(restored), 'divisible-paths 2');
      restored.dispose();
    } finally {
      next.dispose();
    }
  });

  it('opens what version 1 saved', async () => {
    const uri = String(await writeFile('v1.py', `# k is not here\ng = [[5,2,4],[3,0,5],[0,7,2]]\n`));
    const own = String(await writeFile('v1.dp', 'example: [[4]]\nanswer = grid[0, 0] * 2'));
    const place = (uri, start, end, isSelection = false) => ({ uri, span: { start, end }, isSelection });
    for (const [saved, expected] of [
      [
        { name: 'v1.py', problem: 'divisible-paths', params: { k: 3 }, place: place(uri, 20, 45) },
        'divisible-paths 2',
      ],
      [
        { name: 'v1.py', problem: 'min-path-sum', params: {}, place: place(uri, 20, 45, true) },
        'min-path-sum 14',
      ],
      [{ name: 'v1.dp', problem: own, params: {}, place: place(own, 9, 14), grid: '[[4]]' }, 'v1 8'],
      [{ name: 'Clipboard', problem: 'dungeon', params: {}, grid: DUNGEON }, 'dungeon 7'],
      [
        {
          name: 'gone.py',
          problem: 'grid-paths',
          params: {},
          place: place(`${uri}x`, 0, 9),
          grid: '[[".","."],["#","."]]',
        },
        'grid-paths 1',
      ],
    ]) {
      const session = await restoreSession(workspace, upgraded(saved));
      assert.equal(await shown(session), expected);
      session.dispose();
    }
  });

  it('never writes a value that the problem forbids, and undoes one that it wrote', async () => {
    const editor = await show('cherryPickup(‸[[0,-1],[1,0]])');
    await solveIn(workspace, editor);
    const cell = { input: 'grid', at: [0, 0] };
    await assert.rejects(editCell(workspace.session, cell, 5), /Nothing was changed.*holds 5/);
    await editCell(workspace.session, cell, 1);
    assert.equal(editor.document.getText(), 'cherryPickup([[1,-1],[1,0]])');
    await shows('cherry-pickup 2');
    await workspace.session.origin.step('undo');
    await comesToShow(workspace, 'cherry-pickup 1');
  });

  it('edits lists and strings in their text, or else holds the value', async () => {
    const strings = await show('longestCommonSubsequence("a‸bcde", "ace")');
    await solveIn(workspace, strings);
    await editCell(workspace.session, { input: 'b', at: [0, 1] }, '7');
    await shows('lcs 2');
    await setInput(workspace.session, 'a', 'xa7e');
    await shows('lcs 3');
    assert.equal(strings.document.getText(), 'longestCommonSubsequence("xa7e", "a7e")');

    const counted = await show('3\n‸10 20 10\n', 'plaintext');
    await solveIn(workspace, counted, { problem: 'lis' });
    await setInput(workspace.session, 'nums', '1, 2, 3, 4');
    await shows('lis 4');
    assert.equal(counted.document.getText(), '3\n10 20 10\n');
  });

  it('edits, undoes and restores inputs that have no text', async () => {
    const session = await showInputs(
      workspace,
      builtInProblem('coin-change'),
      { coins: listOf([1, 5]), amount: 7 },
      'Test',
    );
    await editCell(session, { input: 'coins', at: [0, 0] }, 2);
    await shows('coin-change 2');
    const restored = await restoreSession(workspace, JSON.parse(JSON.stringify(saveSession(session))));
    assert.equal(await shown(restored), 'coin-change 2');
    restored.dispose();
    await session.origin.step('undo');
    await shows('coin-change 3');
  });

  it('takes the row that Show Where selects for a cursor, and says so of any other part', async () => {
    const editor = await show('g = ‸[[1, 2, 3], [4, 5], [6, 7, 8]]');
    const { fault } = finish(workspace.sites.at(editor.document, 6));
    editor.selection = new vscode.Selection(
      ...[fault.place.span.start, fault.place.span.end].map((at) => editor.document.positionAt(at)),
    );
    assert.equal(await solveIn(workspace, editor, { problem: 'dungeon' }), undefined);
    await solveIn(workspace, await show('1 2\n‸3 4\n5 6‸\n', 'plaintext'), { problem: 'dungeon' });
    assert.deepEqual(workspace.session.solved.found.notes, ['Only the selected text was read.']);
  });
});
