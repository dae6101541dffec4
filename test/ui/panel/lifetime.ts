import { DUNGEON, DUNGEON_TABLE } from './grids';
import { eventually } from './page.mjs';

export function lifetime(panel) {
  it('survives hiding, a reload of the window and the closing of its document', async () => {
    const { editor } = panel;
    const name = await panel.solve('Dungeon Game', DUNGEON);
    await panel.press('Walk', 'Step forward');
    await panel.says('.count', '2 / 5');

    await editor.page.getByRole('tab', { name: 'Grid DP' }).click();
    await editor.page
      .locator('.editor-group-container.active')
      .getByRole('tab', { name: 'Grid DP' })
      .waitFor();
    await editor.open('notes.txt');
    await editor.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });
    await editor.command('View: Close Editor');
    await panel.says('.count', '2 / 5');

    await editor.reload();
    await panel.says('.count', '2 / 5');
    await panel.holds('table', DUNGEON_TABLE);

    const tab = editor.page.getByRole('tab', { name });
    await tab.click({ button: 'middle' });
    await eventually(() => tab.count(), 0);
    await panel.cell('table', 1, 1).click();
    await panel.says('.title h2', 'need[1, 1] = 11');
  });
}
