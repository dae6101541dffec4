import assert from 'node:assert/strict';
import { eventually } from './page.mjs';

export function large(panel) {
  const solveEmpty = (side) => panel.solvePuddles(side, side, '[[]]');
  const listedRows = () =>
    panel
      .find('[data-board=table] [role=row]')
      .evaluateAll((rows) => rows.map((row) => Number(row.ariaRowIndex) - 1));

  it('gives the exact count beside the remainder', async () => {
    await solveEmpty(100);
    await panel.says('.exact', /59 digits: 22750883079422934966181954039568885395604168260154104734000$/);
  });

  it('goes to a cell of 2000×2000, pans, zooms and fits, listing only cells in sight', async () => {
    await solveEmpty(2000);
    await panel.field('Go to cell').fill('1500, 1');
    await panel.keyboard.press('Enter');
    await panel.says('.title h2', 'ways[1500, 1] = 1501');
    await eventually(() => panel.cell('table', 1502, 1).textContent(), '1503');
    assert.ok((await panel.find('[role=gridcell]').count()) < 1000);

    await panel.cell('table', 1500, 1).hover();
    await panel.editor.page.mouse.wheel(0, 2000);
    await eventually(async () => (await listedRows())[0] > 1520, true);
    const before = (await listedRows()).length;
    await panel.press('Zoom in');
    await eventually(async () => (await listedRows()).length < before, true);
    await panel.press('Fit');
    await eventually(async () => (await listedRows()).includes(1500), true);
  });

  it('shows the progress of long work and cancels it, and says what is too large to play', async () => {
    await solveEmpty(2000);
    await panel.press('Walk');
    await panel.field('Shade all routes').check();
    // The bar fades in late, when a fast machine may have finished, so Cancel is pressed as soon as it is there.
    await panel.find('.working:has(progress) button').dispatchEvent('click');
    await eventually(() => panel.field('Shade all routes').isChecked(), false);
    await panel.press('Fill', 'Top-down');
    await panel.editor.notifications.getByText('entries at most').waitFor();
    await panel.editor.command('Notifications: Clear All Notifications');
    await panel.says('.answer', /Routes to school/);
  });
}
