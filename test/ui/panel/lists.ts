import { violationsIn } from './accessibility';
import { eventually } from './page.mjs';

export function lists(panel) {
  const chosen = () => panel.find('[data-board=lists] [aria-description=Chosen]').allTextContents();

  it('shows two strings and their common letters, and edits a letter and a whole string', async () => {
    await panel.solveNamed('longestCommonSubsequence("abcde", "ace")', 'abcde');
    await panel.holds('lists', ['a b c d e', 'a c e']);
    await eventually(chosen, [...'aceace']);
    await panel.press('Edit');
    await eventually(() => violationsIn(panel), []);

    await panel.cell('lists', 1, 1).click();
    await panel.field('New value for b[1]').fill('d');
    await panel.keyboard.press('Enter');
    await panel.says('.chosen', 'Common letters: ade');
    await panel.field('b').fill('xbcdy');
    await panel.keyboard.press('Enter');
    await eventually(() => panel.source(), /"abcde", "xbcdy"/);
    await eventually(chosen, [...'bcdbcd']);

    await panel.cell('table', 1, 1).click();
    await panel.keyboard.press('ControlOrMeta+z');
    await panel.says('.chosen', 'Common letters: ade');
  });
}
