import { accessibility } from './panel/accessibility';
import { changing } from './panel/changing';
import { comparing } from './panel/comparing';
import { inspecting } from './panel/inspecting';
import { large } from './panel/large';
import { lifetime } from './panel/lifetime';
import { lists } from './panel/lists';
import { PanelPage } from './panel/page.mjs';
import { problems } from './panel/problems';
import { tools } from './panel/tools';
import { startEditor } from './start-editor.mjs';

// The parts share one editor, and each test solves a grid of its own.
describe('the panel', () => {
  const panel = new PanelPage();
  before(async () => {
    const settings = { 'workbench.editorLargeFileConfirmation': 100, 'files.simpleDialog.enable': true };
    panel.editor = await startEditor({ files: { 'notes.txt': '' }, settings });
    await panel.editor.command('View: Close Primary Side Bar');
    await panel.editor.theme('dark');
  });
  after(() => panel.editor?.close());

  for (const part of [
    inspecting,
    tools,
    lists,
    changing,
    comparing,
    problems,
    large,
    accessibility,
    lifetime,
  ])
    part(panel);
});
