import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/setup.mjs';
import { DUNGEON } from './panel/grids';
import { eventually, PanelPage } from './panel/page.mjs';
import { startEditor } from './start-editor.mjs';

const SOLVE = 'Grid DP: Solve Grid Under Cursor';
const LINK = '[Click](command:workbench.action.files.newUntitledFile) $(bug)';
const OWN = 'title: Corner\nhints: corner\nt[r < rows, c < cols] = grid[r, c]\nanswer = t[0, 0]\n';
const files = {
  'dungeon.py': `dungeon = ${DUNGEON}\n`,
  'chosen.txt': 'costs = [[41, 2], [3, 4]]\n\ncorner = [[58, 2], [3, 4]]\n',
  'corner.dp': OWN,
  '$(bug) [a](command:b).dp': `title: ${LINK}\njudges: ${LINK}\nabout: ${LINK}\nparam: k in 1..9\nanswer = k\n`,
  'list.txt': 'coins = [1, 2, 5]\n',
};

describe('the editor that npm start opens', () => {
  const panel = new PanelPage();
  let editor, page;
  const tab = (name) => page.getByRole('tab', { name });
  const quickInput = () => page.locator('.quick-input-widget');
  const marks = () => page.locator('.view-overlays [class*="TextEditorDecorationType"]').count();
  const pickProblem = async (title, search = title) => {
    await page.getByPlaceholder(/problem/i).fill(search);
    await editor.pick(title);
  };
  const type = async (text) => {
    await quickInput().locator('.quick-input-box input').fill(text);
    await page.keyboard.press('Enter');
  };
  /** The panel and the workspace store their state a moment after it changes. */
  const reload = () => page.waitForTimeout(1000).then(() => editor.reload());

  before(async () => {
    const settings = { 'workbench.editorLargeFileConfirmation': 100, 'files.simpleDialog.enable': true };
    editor = panel.editor = await startEditor({
      files,
      settings,
      extensions: [join(root, 'scripts/welcome')],
    });
    page = editor.page;
  });
  afterEach(() => page.keyboard.press('Escape'));
  after(() => editor?.close());

  it('leads to the walkthrough', async () => {
    await page.getByRole('heading', { name: 'Get Started with Grid DP', level: 2 }).waitFor();
    await tab('dungeon.py').waitFor();
    await editor.command('View: Close Editor');
  });

  it('offers the grids of a file, and closes the hover whose link changed the problem', async () => {
    await editor.open('chosen.txt');
    await editor.goTo(2);
    await editor.command(SOLVE);
    await editor.pick('costs');
    await pickProblem('Dungeon Game');
    await panel.says('.answer', /needs 1 health/);
    const hover = await editor.hover('41', { expected: 'Dungeon Game' });
    await hover.getByText('Change problem').click();
    // The mouse stays where it is.
    await page.getByPlaceholder(/problem/i).fill('LeetCode 64');
    await quickInput().getByText('Minimum Path Sum').waitFor();
    await page.keyboard.press('Enter');
    await panel.says('.answer', /costs 47/);
    await hover.waitFor({ state: 'hidden' });
  });

  it('keeps the tabs, a choice and the workspace’s problems over a reload', async () => {
    await editor.command('View: Close All Editors');
    await editor.open('chosen.txt');
    await reload();
    assert.match(await (await editor.hover('58', { expected: 'row 0' })).innerText(), /^Corner/);
    await editor.hover('41', { expected: 'Minimum Path Sum' });
    assert.equal(await page.getByRole('heading', { name: 'Get Started with Grid DP', level: 2 }).count(), 0);
  });

  it('keeps the panel over a reload while its problem has a typo', async () => {
    await editor.click('58');
    await editor.command(SOLVE);
    await panel.says('.answer', /58/);
    writeFileSync(join(editor.workspace, 'corner.dp'), OWN.replace('t[0, 0]', 'u[0, 0]'));
    await reload();
    await editor.panel.getByText('corner.dp, line 4').waitFor({ timeout: 90_000 });
    writeFileSync(join(editor.workspace, 'corner.dp'), OWN.replace('t[0, 0]', 't[1, 1]'));
    await panel.says('.answer', /is 4/);
  });

  it('follows an untitled file as it is saved, and leads from its notice to a fault', async () => {
    await panel.toEditor();
    await editor.command('File: New Untitled Text File');
    await page.locator('.monaco-editor.focused[data-uri^="untitled"]').waitFor();
    await page.keyboard.insertText('[[21, 2], [3, 4]]');
    await editor.command(SOLVE);
    await pickProblem('Minimum Path Sum', 'LeetCode 64');
    await panel.says('.answer', /costs 27/);
    await editor.command('File: Save As');
    const path = quickInput().locator('.quick-input-box input');
    await eventually(() => path.inputValue(), /21/);
    await path.fill(join(editor.workspace, 'saved.txt'));
    await eventually(() => path.inputValue(), /saved\.txt$/);
    await page.waitForTimeout(500);
    await quickInput().getByRole('button', { name: 'OK' }).click();
    await panel.says('.origin', /saved\.txt/);
    await editor.click('21');
    await page.keyboard.type('1');
    await panel.says('.answer', /costs 127/);
    await editor.hover('121', { expected: 'Minimum Path Sum' });

    await editor.click('3, 4');
    await page.keyboard.type('9,');
    await panel.press('Show Where');
    await page
      .locator('.statusbar')
      .getByText(/\(\d+ selected\)/)
      .waitFor();
    await editor.command('File: Revert File');
  });

  it('undoes an edit while the panel has the focus', async () => {
    await editor.open('dungeon.py');
    await editor.command(SOLVE);
    await panel.says('.answer', /needs 7 health/);
    await panel.cell('input', 0, 0).dblclick();
    await panel.field('New value for row 0, column 0').fill('-20');
    await page.keyboard.press('Enter');
    await panel.says('.answer', /needs 25 health/);
    await page.keyboard.press('ControlOrMeta+z');
    await panel.says('.answer', /needs 7 health/);
    await page.locator('.editor-group-container.active').getByRole('tab', { name: 'Grid DP' }).waitFor();
  });

  it('gives nothing away during a practice, and says when one is cut short', async () => {
    await eventually(marks, 5);
    await panel.press('Practise', 'Show me');
    await eventually(marks, 0);
    assert.doesNotMatch(await (await editor.hover('10,', { expected: 'practise' })).innerText(), /\d/);
    await panel.toEditor();
    await editor.command(SOLVE);
    await panel.says('.question .count', '2 of 9');
    await editor.open('chosen.txt');
    await editor.click('41');
    await editor.command(SOLVE);
    await editor.notifications.getByText('Your practice has ended').waitFor();
  });

  it('asks for an input that the text lacks', async () => {
    await editor.open('list.txt');
    await editor.click('2, 5');
    await editor.command(SOLVE);
    await pickProblem('Knapsack');
    for (const [name, value] of [
      ['capacity', '3'],
      ['weights', '1, x'],
      ['weights', '[1, 2]'],
      ['values', '4 5'],
    ]) {
      await quickInput()
        .getByText(new RegExp(`value for ${name}|${name}\\[1\\]`))
        .waitFor();
      await type(value);
    }
    await panel.says('.answer', /worth 9/);
  });

  it('keeps a problem file’s text and name as text', async () => {
    const isPlain = async (part) => {
      await part
        .getByText(/\$\u200b\(bug\)/)
        .first()
        .waitFor();
      assert.equal(await part.locator('a[href^="command:"], .codicon-bug').count(), 0);
    };
    await editor.open('dungeon.py');
    await editor.command(SOLVE);
    await panel.press('Dungeon Game');
    await page.getByPlaceholder(/problem/i).fill('Click');
    await eventually(async () => (await quickInput().innerText()).split('$\u200b(bug)').length - 1, 4);
    await isPlain(quickInput());
    await page.keyboard.press('Enter');
    await quickInput().getByText('needs a value for k').waitFor();
    await isPlain(quickInput());
    await page.keyboard.press('Escape');

    writeFileSync(join(editor.workspace, '$(bug) [a](command:b).dp'), 'answer = nope');
    await panel.press('Dungeon Game');
    await page.getByPlaceholder(/problem/i).fill('command:b');
    await page.keyboard.press('Enter');
    await isPlain(editor.notifications);
  });

  it('refuses a file that VS Code keeps from extensions, and does not answer for the one beside it', async () => {
    writeFileSync(join(editor.workspace, 'huge.txt'), `${'1 '.repeat(500)}\n`.repeat(53_000));
    await panel.toEditor();
    await editor.command('View: Split Editor Down');
    await editor.open('huge.txt');
    await editor.command(SOLVE);
    await editor.notifications.getByText('huge.txt has 51 MB').waitFor();
  });
});
