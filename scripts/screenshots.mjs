// Takes the pictures of the README and the walkthrough in a real editor, and draws the icon.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies, root } from './lib/setup.mjs';

installDependencies();
const { buildExtension } = await import('./lib/bundle.mjs');
const { startEditor } = await import('../test/ui/start-editor.mjs');

const files = {
  'examples.py': readFileSync(join(root, 'media/examples/dungeon.py'), 'utf8').replace(/^#.*\n\n/, ''),
  'school_route.py': readFileSync(join(root, 'media/examples/school_route.py'), 'utf8'),
  'route.txt': 'solution(4, 3, [[2, 1]])\n\nMy table:\n1 0 1 1\n1 1 2 3\n1 2 4 7\n',
};
const settings = { 'editor.minimap.enabled': false, 'breadcrumbs.enabled': false, 'editor.fontSize': 15 };

async function inEditor(options, scenes) {
  const editor = await startEditor({ files, settings, viewport: { width: 1560, height: 780 }, ...options });
  try {
    await editor.open('examples.py');
    await editor.command('View: Close Primary Side Bar');
    await scenes(editor, async (path, hovered) => {
      await editor.page.mouse.move(0, 0);
      if (hovered) await editor.hover(hovered, { expected: 'panel' });
      await editor.page.waitForTimeout(1500);
      await editor.page.locator('.part.editor').screenshot({ path: join(root, path) });
    });
  } finally {
    await editor.close();
  }
}

async function solveAt(editor, text, command, sentence) {
  await editor.click(text);
  await editor.command(command);
  await editor.panel.getByText(sentence).first().waitFor();
}

async function check(editor, lens) {
  await editor.open('school_route.py');
  await editor.clickLens(lens);
  await editor.panel.locator('[data-board=mine]').waitFor({ timeout: 60_000 });
}

const SOLVE = 'Grid DP: Solve Grid Under Cursor';
await buildExtension();

await inEditor({ scale: 1.5 }, async (editor, shoot) => {
  await editor.theme('dark');
  await check(editor, 'Check My Solution');
  await shoot('docs/images/check.png');
  await editor.open('examples.py');
  await solveAt(editor, '-2,', SOLVE, 'The knight needs');
  await shoot('docs/images/dungeon.png', '-5,');
  await editor.theme('light');
  await solveAt(editor, '0, 1, -1', SOLVE, 'Cherries picked');
  await shoot('docs/images/cherry-pickup.png');

  const icon = await editor.page
    .context()
    .browser()
    .newPage({ viewport: { width: 256, height: 256 } });
  await icon.setContent(
    `<body style="margin: 0">${readFileSync(join(root, 'docs/images/icon.svg'), 'utf8')}`,
  );
  await icon.screenshot({ path: join(root, 'media/icon.png'), omitBackground: true });
});

await inEditor({ viewport: { width: 1100, height: 700 } }, async (editor, shoot) => {
  await editor.theme('dark');
  await solveAt(editor, '-2,', SOLVE, 'The knight needs');
  await shoot('media/walkthrough/solve.png');

  await check(editor, 'Check My Solution');
  await shoot('media/walkthrough/check.png');

  await editor.open('route.txt');
  await solveAt(editor, '2, 1]]', SOLVE, 'Routes to school');
  await editor.goTo(4);
  await editor.page.keyboard.press('Control+Shift+End');
  await editor.command('Grid DP: Compare with My Table');
  await shoot('media/walkthrough/compare.png');

  await editor.command('Grid DP: New Problem');
  await editor.panel.getByText('The answer is 12').first().waitFor();
  await shoot('media/walkthrough/write.png');
});

await inEditor({ language: 'ko', scale: 1.5 }, async (editor, shoot) => {
  await editor.theme('light');
  await check(editor, '내 풀이');
  await shoot('docs/images/korean.png');
});
