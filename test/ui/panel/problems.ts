import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './page.mjs';

export function problems(panel) {
  it('changes a parameter', async () => {
    await panel.solve('Paths in Matrix Whose Sum Is Divisible by K', '[[5,2,4],[3,0,5],[0,7,2]]\nk = 3');
    await panel.says('.answer', /of 3: 2,/);
    await panel.field('k').fill('1');
    await panel.keyboard.press('Enter');
    await panel.says('.answer', /of 1: 6,/);
  });

  it('switches between tables, and shows a block, counted cells and a triangle', async () => {
    await panel.solve('Maximal Rectangle', '[[1,0],[1,1]]');
    await panel.says('.legend', /Best block/);
    await panel.field('Table').selectOption('height');
    await panel.holds('table', ['1 none', '2 1']);
    await panel.solve('Count Square Submatrices with All Ones', '[[1,0],[1,1]]');
    await eventually(() => panel.find('[data-board=input] [aria-description=Shaded]').count(), 3);
    await panel.solve('Triangle', '[[2],[3,4],[6,5,7]]');
    await panel.holds('table', ['10', '8 9', '6 5 7']);
  });

  it('shows a user’s table that stands on no cell, no answer, and a run-time error', async () => {
    const lines = ['example: [[4, 2]]', 'f[i < 3] = 8 / (grid[0, 0] + i)', 'answer = f[3]'];
    writeFileSync(join(panel.editor.workspace, 'own.dp'), lines.join('\n'));
    await panel.toEditor();
    await panel.editor.open('own.dp');
    await panel.editor.command('Grid DP: Solve Grid Under Cursor');
    await panel.holds('table', ['2 1 1']);
    await panel.says('.answer', /no answer/);
    await panel.editor.goTo(1, 12);
    await panel.keyboard.press('Delete');
    await panel.keyboard.type('0');
    await panel.says('.notice', /Out of date.*f\[0\]/);
  });
}
