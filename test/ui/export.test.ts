import { Resvg } from '@resvg/resvg-js';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, PanelPage } from './panel/page.mjs';
import { startEditor } from './start-editor.mjs';

const DUNGEON = '[[-2,-3,3],[-5,-10,1],[10,30,-5]]';
const SIX = JSON.stringify(
  Array.from({ length: 6 }, (_, r) => Array.from({ length: 6 }, (_, c) => ((r * 7 + c * 13) % 19) - 11)),
);

describe('exporting', () => {
  const panel = new PanelPage();
  before(async () => {
    panel.editor = await startEditor({
      files: { 'notes.txt': '' },
      settings: { 'files.simpleDialog.enable': true },
    });
    await panel.editor.command('View: Close Primary Side Bar');
    await panel.editor.theme('dark');
  });
  after(() => panel.editor?.close());

  async function saved(button, name) {
    const path = join(panel.editor.workspace, name);
    rmSync(path, { force: true });
    await panel.press(button);
    await eventually(() => panel.editor.page.locator('.quick-input-box input:visible').inputValue(), path);
    await panel.editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await panel.editor.notifications.getByText(`Saved ${name}`).waitFor();
    await panel.editor.command('Notifications: Clear All Notifications');
    assert.ok(existsSync(path));
    return readFileSync(path);
  }
  const svg = async () => String(await saved('SVG', 'dungeon.svg'));
  const textsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  const toggle = async (...names) => {
    for (const name of names) await panel.find('.export').getByLabel(name, { exact: true }).click();
  };

  it('saves an SVG that another renderer draws in the same colours, and a PNG of twice its size', async () => {
    await panel.solve('Dungeon Game', DUNGEON);
    await panel.press('Export');
    const text = await svg();
    assert.ok(
      ['The knight needs 7 health at the start.', '11', '−10', 'Path'].every((part) =>
        textsIn(text).includes(part),
      ),
    );

    // Each text becomes a square of its own colour, so that the test needs no font.
    const fills = [...text.matchAll(/<text[^>]* fill="([^"]*)"/g)].map(([, fill]) => fill);
    const squares = fills.map((fill, x) => `<rect x="${x}" width="1" height="1" fill="${fill}"/>`).join('');
    const inks = new Resvg(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${fills.length}" height="1">${squares}</svg>`,
    ).render().pixels;
    const { pixels, width } = new Resvg(text).render();
    assert.ok(pixels[1] < 50 && pixels[3] === 255, 'dark paper');
    assert.ok(inks[1] > 150, 'a light title');
    assert.ok(
      fills.every((_, at) => inks[4 * at] + inks[4 * at + 1] + inks[4 * at + 2] > 0),
      'no text falls back to black',
    );

    const png = await saved('PNG', 'dungeon.png');
    assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 2 * width]);
  });

  it('leaves out the input, the path and the answer, in light colours, from 1, with the arithmetic', async () => {
    await panel.cell('table', 0, 0).click({ force: true });
    await panel.says('.title h2', /need\[0, 0\]/);
    await toggle('Input', 'Path', 'Answer', 'Light colours', 'Count from 1');
    const text = await svg();
    const texts = textsIn(text);
    assert.deepEqual(
      texts.filter((part) => /knight|^Path$|^−10$|^0$/.test(part)),
      [],
    );
    assert.match(texts.join(' '), /row 1, column 1 = max\(1, min\(6, 5\) − \(−2\)\) = 7/);
    assert.deepEqual([...new Resvg(text).render().pixels.subarray(0, 3)], [255, 255, 255]);
    await toggle('Input', 'Path', 'Answer', 'Light colours', 'Count from 1');
  });

  it('copies the picture and the table', async () => {
    const { page, notifications } = panel.editor;
    await panel.press('Copy');
    await panel.says('.export [role=status]', 'Copied the picture.');
    assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
      'image/png',
    ]);
    await panel.press('CSV');
    await notifications.getByText('Copied need[r, c]').waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), '7,5,2\n6,11,5\n1,1,6\n');
  });

  it('gives nothing away during a practice', async () => {
    await panel.press('Practise');
    await panel.button('SVG').waitFor({ state: 'detached' });
    assert.equal(await panel.find('.export canvas').count(), 0);
  });

  it('plays the fill and the walk of a 6×6 grid as small GIFs, a frame to a step', async () => {
    await panel.solve('Dungeon Game', SIX);
    await panel.press('Export');
    for (const [button, steps] of [
      ['The fill', 36],
      ['The walk', 11],
    ]) {
      const gif = await saved(button, 'dungeon.gif');
      const frames = await panel.editor.page.evaluate(async (base64) => {
        const decoder = new ImageDecoder({
          type: 'image/gif',
          data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        });
        await decoder.tracks.ready;
        const looks = new Set();
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const bytes = new Uint8Array(image.allocationSize());
          await image.copyTo(bytes);
          looks.add(String(new Uint8Array(await crypto.subtle.digest('SHA-1', bytes))));
        }
        return looks.size;
      }, gif.toString('base64'));
      assert.equal(frames, steps);
      assert.ok(gif.length < 1_000_000, `${gif.length} bytes`);
    }
  });
});
