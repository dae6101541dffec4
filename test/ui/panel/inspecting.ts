import assert from 'node:assert/strict';
import { CHERRIES, DUNGEON, DUNGEON_TABLE } from './grids';
import { eventually } from './page.mjs';

const PATH_COLOUR = [255, 176, 74];

export function inspecting(panel) {
  it('shows the answer, both grids and the path, and leaves the focus in the editor', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.says('.answer', /needs 7 health/);
    await panel.holds('input', ['-2 -3 3', '-5 -10 1', '10 30 -5']);
    await panel.holds('table', DUNGEON_TABLE);
    for (const board of ['input', 'table']) {
      await eventually(() => panel.colourAt(board, 0, 1, 0.9, 0.5), PATH_COLOUR);
      assert.notDeepEqual(await panel.colourAt(board, 1, 0, 0.9, 0.5), PATH_COLOUR);
    }
    assert.equal(await panel.editor.page.locator('.editor-instance .monaco-editor.focused').count(), 1);
  });

  it('explains the cell under the pointer, follows a read and jumps to the source', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.cell('table', 1, 1).hover();
    await panel.says('.arithmetic', 'max(1, min(1, 5) − (−10)) = 11');
    await panel.cell('table', 0, 0).click();
    await panel.says('.arithmetic', 'max(1, min(6, 5) − (−2)) = 7');
    await panel.press('need[0, 1] = 5 wins');
    await panel.says('.title', /need\[0, 1\] = 5\s+row 0, column 1 · input −3 · on the path/);
    await panel.press('Show in the source');
    await panel.editor.page.getByText('(2 selected)').waitFor();
    await panel.keyboard.type('0');
    await eventually(() => panel.source(), /^\[\[-2,0,3\]/);
  });

  it('follows the editor’s cursor, and works by keyboard', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.editor.click('30');
    await panel.says('.title h2', 'need[2, 1] = 1');
    const grid = panel.find('[data-board=table] [role=grid]');
    await grid.press('ArrowUp');
    await panel.says('.title h2', 'need[1, 1] = 11');
    assert.equal(
      await grid.getAttribute('aria-activedescendant'),
      await panel.cell('table', 1, 1).getAttribute('id'),
    );
    await grid.press('Control+Home');
    await panel.says('.title h2', 'need[0, 0] = 7');
    await grid.press('Enter');
    await panel.says('.title h2', 'need[0, 1] = 5');
  });

  it('shows Cherry Pickup’s two trips, and each step’s slice', async () => {
    await panel.solve('Cherry Pickup', CHERRIES);
    await panel.says('.legend', /Trip out\s+Trip back\s+Picked up\s+Thorn/);
    await panel.holds('table', ['5 5 none', '5 3 none', '3 2 1']);
    await panel.field('step').fill('1');
    await panel.holds('table', ['4 5 none', '5 3 none', 'none none none']);
    await panel.says('.facts', /^row 1, column 0 · row 0, column 1|^row 0, column 1 · row 1, column 0/);
  });
}
