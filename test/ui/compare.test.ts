import assert from 'node:assert/strict';
import { startEditor } from './start-editor.mjs';

const PROGRAM = `const dungeon = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];
function fill() {
  const dp = Array.from({ length: 4 }, () => Array(4).fill(Infinity));
  dp[3][2] = 1;
  for (let r = 2; r >= 0; r--) {
    for (let c = 2; c >= 0; c--) dp[r][c] = Math.max(1, Math.min(dp[r + 1][c], dp[r][c + 1]) - dungeon[r][c]) + (r === 1 && c === 1 ? 3 : 0);
    debugger;
  }
}
fill();
debugger;
`;

const files = {
  'school.py': 'solution(4, 3, [[2, 1]])  # puddles\n',
  'program.js': PROGRAM,
  '.vscode/launch.json': JSON.stringify({
    configurations: [
      { name: 'Run', type: 'node', request: 'launch', program: '${workspaceFolder}/program.js' },
    ],
  }),
};

describe('comparing, in the panel', () => {
  let editor;
  const notice = () => editor.panel.getByRole('region', { name: 'Comparison' });
  const says = (text) => notice().getByText(text).waitFor();
  const paste = async (text) => {
    await editor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await editor.command('Grid DP: Compare with My Table');
  };

  before(async () => (editor = await startEditor({ files })));
  after(() => editor?.close());

  it('names the first wrong entry, the cause and the layout, which can be changed', async () => {
    await editor.open('school.py');
    await editor.click('2, 1');
    await paste('0 0 0 0 0\n0 1 1 1 1\n0 0 1 2 3\n0 0 1 3 6\n');
    await says('first goes wrong at row 0, column 1');
    await says('x and y swapped');
    await notice().getByRole('button', { name: 'Line it up another way…' }).click();
    const layout = notice().getByRole('combobox');
    assert.equal(await layout.locator('option:checked').innerText(), '[row + 1][column + 1] · padded');
    await layout.selectOption({ label: '[row][column] · padded' });
    await notice().getByText('x and y swapped').waitFor({ state: 'detached' });
  });

  it('says so when no layout fits, and leaves no verdict for a text with no table', async () => {
    await editor.click('2, 1');
    await paste('10 11 12 13\n21 22 23 24\n32 33 34 35\n');
    await says('another recurrence');
    await paste('no table');
    await notice().waitFor({ state: 'detached' });
  });

  it('follows a variable from the Variables view at each stop and over a restart, until it goes out of scope', async () => {
    await editor.open('program.js');
    await editor.click('2, -3');
    await editor.command('Grid DP: Solve Grid Under Cursor');
    await editor.panel.getByText('The knight needs 7').first().waitFor();
    await editor.command('Debug: Start Debugging');
    const variable = editor.page.locator('.debug-variables .monaco-list-row', { hasText: /^\s*dp =/ });
    await editor.page.locator('.debug-variables .monaco-list-row', { hasText: 'Local' }).waitFor();
    if (!(await variable.count())) await editor.page.locator('.debug-variables').getByText('Local').click();
    await variable.click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Compare with Debugger Variable' }).click({ delay: 200 });
    await says('right so far');
    await editor.command('Debug: Continue');
    await says('first goes wrong at row 1, column 1');
    await editor.command('Debug: Restart');
    await says('right so far');
    await editor.command('Debug: Continue');
    await says('first goes wrong at row 1, column 1');
    await editor.command('Debug: Continue');
    await editor.page.waitForTimeout(500);
    await editor.command('Debug: Continue');
    await notice().waitFor({ state: 'detached' });
  });
});
