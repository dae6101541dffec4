import { DUNGEON, DUNGEON_TABLE } from './grids';
import { eventually } from './page.mjs';

export function changing(panel) {
  it('edits a cell by one undoable edit, and refuses what is no cell', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    const type = async (text) => {
      await panel.cell('input', 0, 0).dblclick();
      await panel.field('New value for row 0, column 0').fill(text);
      await panel.keyboard.press('Enter');
    };
    await type('1.5');
    await panel.editor.notifications.getByText('whole number').waitFor();
    await panel.editor.command('Notifications: Clear All Notifications');
    await type('-20');
    await panel.says('.answer', /needs 25 health/);
    await eventually(() => panel.source(), DUNGEON.replace('-2', '-20'));
    await panel.toEditor();
    await panel.keyboard.press('ControlOrMeta+z');
    await panel.holds('table', DUNGEON_TABLE);
  });

  it('toggles a puddle with a click, as the judge writes it', async () => {
    await panel.solvePuddles(4, 3, '[[2,2]]');
    await panel.says('.answer', /school: 4,/);
    await panel.press('Edit');
    await panel.cell('input', 0, 2).click();
    await eventually(() => panel.source(), /^solution\(4, 3, \[\[2,2\], ?\[3,1\]\]\)/);
    await panel.says('.answer', /school: 1,/);
    await panel.says('.facts', /\[3, 1\] to the judge/);
  });

  it('is marked out of date while the literal is half typed', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.keyboard.type('4,');
    await panel.says('.notice', /Out of date/);
    await panel.keyboard.press('Backspace');
    await panel.keyboard.press('Backspace');
    await panel.says('.notice', '');
    await panel.holds('table', DUNGEON_TABLE);
  });

  it('changes the problem in one click', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.press('Dungeon Game');
    await panel.editor.page.getByPlaceholder(/problem/i).fill('LeetCode 64');
    await panel.editor.pick('Minimum Path Sum');
    await panel.says('.answer', /costs -21/);
  });
}
