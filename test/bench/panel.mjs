// What can only be timed in the browser: redrawing, frames, cancelling and exports.
import { eventually, PanelPage } from '../ui/panel/page.mjs';
import { startEditor } from '../ui/start-editor.mjs';
import { randomGrid, seeded } from './inputs.mjs';
import { median, ms, pause, report, reports, timed, times } from './measure.mjs';

const literalOf = (grid) => JSON.stringify(grid).replaceAll('],', '],\n');

/** Resolves with the lines of the report. */
export async function measurePanel(seed) {
  const draw = seeded(seed);
  const editor = await startEditor({
    files: { 'notes.txt': '' },
    settings: { 'workbench.editorLargeFileConfirmation': 100, 'files.simpleDialog.enable': true },
  });
  const panel = new PanelPage(editor);
  const dungeon = (side) => randomGrid(draw, 'dungeon', side, side);
  const solve = (grid) => panel.solve('Dungeon Game', literalOf(grid));
  try {
    await editor.command('View: Close Primary Side Bar');
    const typed = dungeon(200);
    // The first cell is on every path, and so deep that the answer changes with it.
    typed[0][0] = -9000;
    await solve(typed);
    const lines = [await keystrokes(panel)];
    const small = await exportTimes(panel);
    await solve(dungeon(2000));
    const large = await exportTimes(panel);
    lines.push(...(await frames(panel)));
    for (const name of Object.keys(large)) {
      const figures = `${ms(small[name])}, ${ms(large[name])}: ${times(large[name] / small[name])} for 100× the cells`;
      lines.push(report(`Export as ${name}, 200×200 and 2000×2000`, figures));
    }
    return reports([...lines, await cancelling(panel)]);
  } finally {
    await editor.close();
  }
}

/** From the key going down in the editor to the end of the script that redraws the answer and the table. */
async function keystrokes(panel) {
  const { page } = panel.editor;
  await panel.editor.goTo(1, 5);
  // An editor that has just started is still busy starting other extensions.
  await pause(5000);
  await page.evaluate(() => addEventListener('keydown', () => (window.pressed = Date.now()), true));
  await panel.find('.answer').evaluate((answer) => {
    const note = () => queueMicrotask(() => (window.redrawn = Date.now()));
    new MutationObserver(note).observe(answer, { subtree: true, characterData: true, childList: true });
  });
  const delays = [];
  for (let count = 0; count < 30; count++) {
    const before = await panel.find('.answer').innerText();
    await page.keyboard.press(count % 2 ? 'Backspace' : '7');
    await pause(400);
    if ((await panel.find('.answer').innerText()) === before) throw new Error('A keystroke was not redrawn.');
    delays.push(
      (await panel.find('body').evaluate(() => window.redrawn)) - (await page.evaluate(() => window.pressed)),
    );
  }
  return report(
    'Keystroke to redrawn table, 200×200',
    `${ms(median(delays))}, at best ${ms(Math.min(...delays))}`,
    median(delays) < 50,
  );
}

async function frames(panel) {
  const table = panel.find('[data-board=table] .sheet');
  const moves = { Zoom: [], Pan: [] };
  // From the whole heat map down to numbers, panning at each level on the way.
  for (let level = 0; level < 6; level++) {
    moves.Zoom.push(
      ...(await table.evaluate(timeFrames, { count: 20, wheel: { ctrlKey: true, deltaY: -4.5 } })),
    );
    moves.Pan.push(...(await table.evaluate(timeFrames, { count: 40, wheel: { deltaX: 4, deltaY: 4 } })));
  }
  await panel.press('Fit', 'Fill');
  moves.Scrub = await panel.field('Position').evaluate(timeFrames, { count: 120 });
  await panel.press('Fill');
  return Object.entries(moves).map(([name, costs]) => {
    const slow = costs.toSorted((a, b) => a - b)[Math.floor(0.95 * costs.length)];
    return report(
      `${name}, script time a frame, 2000×2000`,
      `${ms(median(costs))}, 95% within ${ms(slow)}`,
      median(costs) < 8,
    );
  });
}

/**
 * Runs in the panel. Turns the wheel, or else moves the slider, once a frame, and gives each frame's
 * script time: that of the event, and of the editor's replies before the next frame.
 */
async function timeFrames(element, { count, wheel }) {
  const { x, y } = element.getBoundingClientRect();
  const rendered = async () => {
    for (let turn = 0; turn < 20; turn++) await undefined;
  };
  const costs = [0];
  const listening = new AbortController();
  let start;
  const { signal } = listening;
  addEventListener('message', () => (start = performance.now()), { capture: true, signal });
  addEventListener('message', () => (costs[costs.length - 1] += performance.now() - start), { signal });
  for (let frame = 1; frame <= count; frame++) {
    await new Promise(requestAnimationFrame);
    const begun = performance.now();
    if (!wheel) element.value = Math.floor((element.max * frame) / count);
    const options = { bubbles: true, cancelable: true, clientX: x + 150, clientY: y + 150, ...wheel };
    element.dispatchEvent(wheel ? new WheelEvent('wheel', options) : new Event('input'));
    await rendered();
    costs.push(performance.now() - begun);
  }
  listening.abort();
  return costs.slice(1);
}

/** From the click to the save dialog, or to the notice that the table is copied. */
async function exportTimes(panel) {
  const { editor } = panel;
  const costs = {};
  await panel.press('Export');
  for (const name of ['SVG', 'PNG', 'Markdown', 'CSV']) {
    const isPicture = name === 'SVG' || name === 'PNG';
    const sign = isPicture
      ? '.quick-input-widget:not([style*="display: none"])'
      : '.notification-toast [aria-label*=Copied]';
    [costs[name]] = await timed(async () => {
      await panel.button(name).dispatchEvent('click');
      await editor.page.waitForFunction((selector) => document.querySelector(selector), sign, {
        timeout: 60_000,
      });
    });
    await pause(500);
    await editor.command('Notifications: Clear All Notifications');
    await editor.page.locator('.notification-toast').first().waitFor({ state: 'detached' });
  }
  await panel.press('Export');
  return costs;
}

/** From the click on Cancel until the progress bar is gone. */
async function cancelling(panel) {
  await panel.solvePuddles(2000, 2000, '[[2, 2]]');
  await panel.press('Walk');
  const delays = [];
  for (let count = 0; count < 5; count++) {
    await eventually(() => panel.field('Shade all routes').isChecked(), false);
    await panel.field('Shade all routes').check();
    // The button fades in late, when the work may be nearly over, so it is pressed as soon as it is there.
    delays.push(
      await panel.find('.working button').evaluate(async (button) => {
        const start = performance.now();
        button.click();
        while (button.isConnected)
          await new Promise((resolve) => addEventListener('message', resolve, { once: true }));
        return performance.now() - start;
      }),
    );
  }
  return report('Cancelling long work, from the click to the panel', ms(median(delays)), median(delays) < 50);
}
