import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardData, Picture } from '../../protocol';
import { drawBoard } from '../draw/board';
import { canvasSurface } from '../draw/canvas-surface';
import { boardsOf, overlayOf } from '../draw/drawing';
import { FITTED, frameOf } from '../draw/frame';
import { usePalette } from '../hooks';

const ROOM = { width: 260, height: 190 };
/** Room for lines that spill over the last row and column. */
const SPILL = 3;

/** What a checked .dp file makes of the input: a still picture, above the right one. */
export function Idea({ picture }: { picture: Picture }): JSX.Element {
  return (
    <section class="idea" aria-label={t('This file')}>
      <p>
        <strong>{t('This file')}</strong> · {picture.summary!.sentence}
      </p>
      <div class="boards">
        {boardsOf(picture).map((board) => (
          <StillBoard key={board.name} picture={picture} board={board} />
        ))}
      </div>
    </section>
  );
}

function StillBoard({ picture, board }: { picture: Picture; board: BoardData }): JSX.Element {
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = frameOf(board, ROOM, FITTED);
  const width = Math.ceil(frame.body.x + frame.body.width) + SPILL;
  const height = Math.ceil(frame.body.y + frame.body.height) + SPILL;
  useLayoutEffect(() => {
    const surface = canvasSurface(canvas.current!, width, height, devicePixelRatio);
    drawBoard({
      ...overlayOf(picture, board),
      cells: [],
      arrows: [],
      surface,
      palette,
      board,
      detail: null,
      frame,
    });
  });
  return (
    <figure>
      <figcaption>{board.title}</figcaption>
      <canvas
        ref={canvas}
        role="img"
        aria-label={board.overview.texts?.join(' ')}
        style={{ width, height }}
      />
    </figure>
  );
}
