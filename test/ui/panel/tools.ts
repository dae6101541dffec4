import assert from 'node:assert/strict';
import { DUNGEON, DUNGEON_TABLE } from './grids';
import { eventually } from './page.mjs';

export function tools(panel) {
  it('walks the path with its running figure', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.press('Walk');
    for (const health of ['5', '2', '5']) {
      await panel.says('.figure strong', health);
      await panel.press('Step forward');
    }
    await panel.press('Step back', 'Play');
    await panel.says('.count', '5 / 5');
    await panel.says('.figure strong', '1');
  });

  it('steps through equally good routes, and shades their cells', async () => {
    await panel.solve('Minimum Path Sum', '[[1,1,9],[1,1,1]]');
    await panel.press('Walk', 'Next route');
    await panel.says('.stepper', 'Route 2');
    await eventually(() => panel.button('Next route').isDisabled(), true);
    await panel.field('Shade all routes').check();
    await eventually(() => panel.find('[data-board=input] [aria-description=Shaded]').count(), 5);
  });

  it('plays the fill in both orders', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.press('Fill');
    await panel.holds('table', ['. . .', '. . .', '. . 6']);
    await panel.field('Position').fill('3');
    await panel.holds('table', ['. . .', '. . 5', '1 1 6']);
    await panel.press('Top-down');
    await panel.says('.figure', 'Calls need[0, 0]');
    await panel.says('.title h2', 'need[0, 0] = ?');
    assert.doesNotMatch(await panel.find('main').innerText(), /\b7\b/);
    await panel.press('Step forward');
    await panel.says('.calls li', 'need[1, 0]\nneed[0, 0]');
    await panel.field('Speed').selectOption('16');
    await panel.press('Play');
    await panel.holds('table', DUNGEON_TABLE);
    // Of the 12 reads between 9 entries, 8 are first calls.
    await panel.says('.calls', /Memo hits: 4/);
  });

  it('hides the values for practice, and marks each try at once', async () => {
    await panel.solve('Minimum Path Sum', '[[1,2],[30,4]]');
    await panel.press('Practise');
    await panel.holds('table', ['. .', '. .']);
    assert.doesNotMatch(await panel.find('main').innerText(), /costs 7/);
    const tries = [
      ['0, 0', '1', /Right/],
      ['0, 1', '2', /Wrong/],
      ['0, 1', '3', /Right/],
      ['1, 0', '31', /Right.*31/],
      ['1, 1', '7', /Right.*7/],
    ];
    for (const [entry, value, feedback] of tries) {
      await panel.field(`Your value for cost[${entry}]`).fill(value);
      await panel.keyboard.press('Enter');
      await panel.says('.feedback', feedback);
    }
    await panel.says('.figure', /3 of 4/);
    await panel.says('.answer', /costs 7/);
  });

  it('gives a question the entries that it needs from another slice, but no winner', async () => {
    await panel.solve('Cherry Pickup', '[[1,1]]');
    await panel.press('Practise');
    await panel.says('.title h2', 'best[1, 1, 1] = ?');
    await panel.press('Show me');
    await panel.says('.reads', /best\[1, 1, 1\] = 1$/);
  });

  it('opens a field on a double click with Edit on, and blocks the cell on a single one', async () => {
    await panel.solve('Cherry Pickup', '[[0,1],[0,0]]');
    await panel.press('Edit');
    await panel.cell('input', 0, 1).dblclick();
    await eventually(() => panel.field('New value for row 0, column 1').inputValue(), '1');
    await panel.keyboard.press('Escape');
    await panel.cell('input', 1, 0).click();
    await panel.holds('input', ['0 1', '-1 0']);
  });

  it('keeps a practice, the enlarged grid and its zoom over a reload', async () => {
    await panel.solvePuddles(60, 60, '[[2, 2]]');
    await panel.press('Practise', 'Show only ways[r, c]');
    await panel.field('Your value for ways[0, 0]').fill('1');
    await panel.keyboard.press('Enter');
    await panel.says('.question .count', '2 of 3600');
    await panel.press('Zoom in', 'Zoom in', 'Zoom in', 'Zoom in');
    const widthOfCell = () =>
      panel
        .find('[role=row]')
        .first()
        .evaluate((row) => row.style.getPropertyValue('--cell-width'));
    // The state is saved once it has stood still for a moment.
    await panel.editor.page.waitForTimeout(1000);
    const zoomed = await widthOfCell();

    await panel.editor.reload();
    await panel.says('.question .count', '2 of 3600');
    await panel.button('Show both grids').waitFor();
    await eventually(widthOfCell, zoomed);
    await panel.press('Show both grids');
  });
}
