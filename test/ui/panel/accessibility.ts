import axe from 'axe-core';
import assert from 'node:assert/strict';
import { CHERRIES } from './grids';
import { eventually } from './page.mjs';

export async function violationsIn(panel) {
  await panel.find('body').evaluate((_, source) => void ('axe' in window || (0, eval)(source)), axe.source);
  const { violations } = await panel.find('body').evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

export function accessibility(panel) {
  const trays = { Walk: '.stepper, .figure', Fill: '.choice', Practise: 'form', Edit: '.tray p' };

  it('passes axe-core with each tool, and redraws, in all four themes', async () => {
    await panel.solve('Cherry Pickup', CHERRIES);
    await panel.press('Export');
    let before = await panel.colourAt('table', 0, 0, 0.15, 0.15);
    for (const theme of ['light', 'high-contrast', 'high-contrast-light', 'dark']) {
      await panel.editor.theme(theme);
      await eventually(() => panel.find('body').getAttribute('data-vscode-theme-kind'), `vscode-${theme}`);
      const colour = await panel.colourAt('table', 0, 0, 0.15, 0.15);
      assert.notDeepEqual(colour, before);
      before = colour;
      await eventually(() => violationsIn(panel), []);
      for (const [tool, selector] of Object.entries(trays)) {
        await panel.press(tool);
        await panel.find(selector).first().waitFor();
        await eventually(() => violationsIn(panel), []);
      }
      await panel.press('Edit');
      await panel.says('.caption h2', /by cell/);
    }
  });

  it('fits 400 pixels with each tool', async () => {
    await panel.solve('Cherry Pickup', CHERRIES);
    const { page } = panel.editor;
    const size = page.viewportSize();
    await page.setViewportSize({ ...size, width: 848 });
    await eventually(() => panel.find('body').evaluate(() => innerWidth <= 400), true);
    for (const [tool, selector] of Object.entries(trays)) {
      await panel.press(tool);
      await panel.find(selector).first().waitFor();
      await eventually(() => panel.find('html').evaluate((html) => html.scrollWidth - html.clientWidth), 0);
    }
    await page.setViewportSize(size);
  });

  it('runs no script but its own', async () => {
    const ran = await panel.find('body').evaluate((body) => {
      body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      return 'ran' in window;
    });
    assert.equal(ran, false);
  });
}
