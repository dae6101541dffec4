import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writePackage } from '../../scripts/lib/package.mjs';
import { root } from '../../scripts/lib/setup.mjs';
import { startEditor } from './start-editor.mjs';

/** `cell` is text that starts at a cell, and `hover` is what its hover must say. */
const EXAMPLES = [
  {
    file: 'a.py',
    text: 'dungeon = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]\n',
    cell: '2, -3',
    hover: 'max(1, min(6, 5) − (−2)) = 7',
    command: 'Grid DP: Solve as Dungeon Game',
    answer: 'The knight needs 7 health',
  },
  {
    file: 'b.py',
    text: 'puddles = solution(4, 3, [[2, 2]])\n',
    cell: '2, 2',
    hover: 'School Route',
    command: 'Grid DP: Solve as School Route',
    answer: 'Routes to school: 4',
  },
  {
    file: 'c.cpp',
    text: 'int cherries[3][3] = {{0, 1, -1}, {1, 0, -1}, {1, 1, 1}};\n',
    cell: '0, 1, -1',
    hover: 'Cherry Pickup',
    command: 'Grid DP: Solve as Cherry Pickup',
    answer: 'out and back: 5',
  },
];

const files = Object.fromEntries(EXAMPLES.map(({ file, text }) => [file, text]));

async function solves(editor, { file, cell, hover, command, answer }) {
  await editor.open(file);
  await editor.hover(cell, { expected: hover });
  await editor.click(cell);
  await editor.command(command);
  await editor.panel.getByText(answer).first().waitFor();
  assert.equal(await editor.notifications.count(), 0);
}

describe('everywhere that VS Code runs', () => {
  let folder, vsix, editor;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'grid-dp-package-'));
    await writePackage((vsix = join(folder, 'grid-dp.vsix')));
  });
  afterEach(async () => {
    await editor?.close();
    editor = undefined;
  });
  after(() => rmSync(folder, { recursive: true }));

  it('the package’s README has no link or picture that needs the repository', () => {
    const readme = readFileSync(join(root, 'dist/README.md'), 'utf8');
    assert.match(readme, /^# Grid DP\n[^]*Solve/);
    assert.doesNotMatch(readme, /\]\((?!#)|<img/);
  });

  it('the package, installed in a clean profile, solves the three core examples', async () => {
    editor = await startEditor({ files, vsix });
    for (const example of EXAMPLES) await solves(editor, example);
  });

  it('the package works in Restricted Mode', async () => {
    editor = await startEditor({ files, vsix, restricted: true });
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await solves(editor, EXAMPLES[0]);
  });

  it('the bundle works in the web worker host', async () => {
    editor = await startEditor({ files, webWorker: true });
    await solves(editor, EXAMPLES[2]);
  });
});
