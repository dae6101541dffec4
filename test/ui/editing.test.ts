import assert from 'node:assert/strict';
import { startEditor } from './start-editor.mjs';

const SOLVE = 'Grid DP: Solve Grid Under Cursor';
const files = {
  'grids.py':
    'tolls = [[11, 3, 1],\n         [1, 55, 1],\n         [4, 2, 1]]\n\nbroken = [[71, 2], [3]]\n\nlater = [[5, 2, 4], [3, 0, 5], [0, 77, 2]]\n',
  'empty.js': '',
  'mine.dp':
    'example: [[1, 2], [6, 4]]\nbest[r < rows, c < cols] = grid[r, c] + (min(best[r-1, c], best[r, c-1]) ?? 0)\nanswer = best[rows-1, cols-1]\n',
};

describe('working in the editor', () => {
  let editor;
  const seen = (text) => editor.panel.getByText(text).first().waitFor();
  const type = async (text) => {
    await editor.page.locator('.quick-input-box input').fill(text);
    await editor.page.keyboard.press('Enter');
  };
  before(async () => {
    editor = await startEditor({ files });
    await editor.open('grids.py');
  });
  after(() => editor?.close());

  it('asks for the problem of a nameless grid, by judge’s number too, and marks the path', async () => {
    await editor.click('55');
    await editor.command(SOLVE);
    await editor.page.getByText('Fit this input').waitFor();
    await editor.page.locator('.quick-input-box input').fill('LeetCode 64');
    await editor.pick('Minimum Path Sum');
    await seen('The cheapest route costs 17');
    const marks = editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]');
    await marks.nth(4).waitFor();
    assert.equal(await marks.count(), 5);
  });

  it('opens the panel at a cell from the hover', async () => {
    const hover = await editor.hover('55', { expected: 'Minimum Path Sum' });
    await hover.getByText('Show this cell in the panel').click();
    await seen('55 + min(14, 12) = 67');
  });

  it('names the cause of a broken grid, and leads to it', async () => {
    await editor.click('71');
    await editor.command(SOLVE);
    await editor.notifications.filter({ hasText: /row 1/i }).waitFor();
    await editor.page.getByRole('button', { name: 'Show Where' }).click();
    await editor.page
      .locator('.statusbar')
      .getByText(/Ln 5, Col 2\d \(\d selected\)/)
      .waitFor();
  });

  it('asks for a parameter that the text lacks', async () => {
    await editor.click('77');
    await editor.command(SOLVE);
    await editor.page.getByText('Fit this input').waitFor();
    await editor.page.locator('.quick-input-box input').fill('2435');
    await editor.pick('Divisible by K');
    await editor.page.getByText('needs a value for k').waitFor();
    await type('0');
    await editor.page.getByText('k is 0, but it must be 1 or more').waitFor();
    await type('1');
    await seen('a multiple of 1: 6');
  });

  it('redraws the panel as a recurrence is edited', async () => {
    await editor.open('mine.dp');
    await editor.command(SOLVE);
    await seen('The answer is 7');
    await editor.click('min(');
    await editor.page.keyboard.press('Control+d');
    await editor.page.keyboard.type('ma');
    await seen('“ma” is not defined');
    await editor.page.keyboard.type('x');
    await seen('The answer is 11');
  });

  it('colours a .dp file and toggles its comments', async () => {
    await editor.page.keyboard.press('Escape');
    const colours = await editor.page
      .locator('.editor-instance .view-line span span')
      .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
    assert.ok(new Set(colours).size >= 6);
    await editor.command('Toggle Line Comment');
    await editor.pointOf('# best[');
  });

  it('inserts a random grid that solves with no further question', async () => {
    await editor.open('empty.js');
    await editor.command('Grid DP: Insert Random Grid');
    await editor.pick('Cherry Pickup');
    await editor.page.getByText('How many rows and columns').waitFor();
    await type('4 x 6');
    await editor.pointOf('],');
    await editor.command(SOLVE);
    await seen('Cherries picked on the way out and back');
    await seen('4×6');
  });

  it('moves the panel over to a copy of its problem', async () => {
    await editor.command('Grid DP: Copy Problem to Workspace');
    await editor.pick('Cherry Pickup');
    await seen('Cherry Pickup (copy)');
    await seen('4×6');
  });
});
