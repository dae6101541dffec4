import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Area, PictureFormat, Scene, BoardData } from '../../protocol';
import { sentenceOf } from '../answer';
import { host } from '../connection';
import { Button } from '../controls/button';
import { canvasSurface } from '../draw/canvas-surface';
import { boardsOf, overlayOf } from '../draw/drawing';
import { figureOf, type Figure } from '../draw/figure';
import { readPalette } from '../draw/palette';
import { drawSvg } from '../draw/svg-surface';

/** A board with a longer side is exported as a heat map of at most `MOST_SAMPLES` a side. */
const MOST_NUMBERS = 100;
const MOST_SAMPLES = 1000;
const MOST_PIXELS = 32e6;

export function Export({ scene }: { scene: Scene }): JSX.Element {
  const stale = scene.status.kind === 'stale';
  const noTable = stale || !scene.table;
  return (
    <div class="tray row wrapping">
      <span class="row" role="group" aria-label={t('Save the picture as')}>
        {t('Save the picture as')}
        <Button label="SVG" disabled={stale} onClick={() => void save(scene, 'svg')} />
        <Button label="PNG" disabled={stale} onClick={() => void save(scene, 'png')} />
      </span>
      <span class="row" role="group" aria-label={t('Copy the table as')}>
        {t('Copy the table as')}
        <Button label="Markdown" disabled={noTable} onClick={() => void host.copyTable('markdown')} />
        <Button label="CSV" disabled={noTable} onClick={() => void host.copyTable('csv')} />
        <Button label={t('Literal')} disabled={noTable} onClick={() => void host.copyTable('literal')} />
      </span>
    </div>
  );
}

async function save(scene: Scene, format: PictureFormat): Promise<void> {
  const plates = await Promise.all(
    boardsOf(scene).map(async (board) => ({
      board,
      detail: await host.patch(board.name, wholeOf(board)),
      overlay: overlayOf(scene, board),
    })),
  );
  // The grid changed meanwhile, and its new numbers do not belong under the old answer.
  if (plates.some(({ board, detail }) => detail?.boardId !== board.id)) return;
  const figure = figureOf(scene.heading!.title, sentenceOf(scene), plates, readPalette());
  const blob =
    format === 'png' ? await pngOf(figure) : new Blob([drawSvg(figure.width, figure.height, figure.draw)]);
  await host.savePicture(format, new Uint8Array(await blob.arrayBuffer()));
}

function wholeOf({ rows, cols }: BoardData): Area {
  const [rowStep, colStep] = [Math.ceil(rows / MOST_SAMPLES), Math.ceil(cols / MOST_SAMPLES)];
  const withTexts = Math.max(rows, cols) <= MOST_NUMBERS;
  return {
    row: 0,
    col: 0,
    rows: Math.ceil(rows / rowStep),
    cols: Math.ceil(cols / colStep),
    rowStep,
    colStep,
    withTexts,
  };
}

function pngOf({ width, height, draw }: Figure): Promise<Blob> {
  const canvas = document.createElement('canvas');
  draw(canvasSurface(canvas, width, height, Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)))));
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
