import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../protocol';
import { canvasSurface } from '../draw/canvas-surface';
import { boardsOf } from '../draw/drawing';
import type { Palette } from '../draw/palette';
import { useAnswer } from '../hooks';
import { contentsOf, type Options } from './contents';
import { drawOnPaper, figureOf } from './figure';
import { detailsOf, showsNumbers } from './pictures';

const ROOM = { width: 260, height: 170 };

/** The figure as it would be saved, small. */
export function Preview({
  scene,
  options,
  palette,
}: {
  scene: Scene;
  options: Options;
  palette: Palette;
}): JSX.Element {
  const wanting = boardsOf(scene).filter((board) => !board.overview.texts && showsNumbers(board));
  const details = useAnswer(String(wanting.map(({ id }) => id)), () => detailsOf(wanting));
  const figure = figureOf(contentsOf(scene.heading!.title, scene, details ?? [], options), palette);
  const scale = Math.min(ROOM.width / figure.width, ROOM.height / figure.height);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() =>
    drawOnPaper(
      canvasSurface(canvas.current!, figure.width, figure.height, 2 * scale * devicePixelRatio),
      figure,
      palette,
    ),
  );
  return (
    <div class="preview" style={ROOM}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('Preview of the picture')}
        style={{ width: figure.width * scale, height: figure.height * scale }}
      />
    </div>
  );
}
