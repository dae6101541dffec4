import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardData, Picture } from '../../protocol';
import { drawBoard } from '../draw/board';
import { canvasSurface } from '../draw/canvas-surface';
import { boardsOf, overlayOf } from '../draw/drawing';
import { FITTED, frameOf, type Size } from '../draw/frame';
import { usePalette } from '../hooks';

const HEIGHT = 170;
const WIDEST = 360;
const GAP = 16;
/** Room for lines that spill over the last row and column. */
const SPILL = 3;

/** What a checked .dp file makes of the input: a still picture, above the right one. */
export function Idea({ picture }: { picture: Picture }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  const boards = boardsOf(picture);
  const room = { width: Math.min(WIDEST, width / boards.length - GAP), height: HEIGHT };
  return (
    <section ref={element} class="idea" aria-label={t('This file')}>
      <h2>{t('This file')}</h2>
      <p>{picture.summary!.sentence}</p>
      <div class="boards">
        {width > 0 &&
          boards.map((board) => <StillBoard key={board.name} picture={picture} board={board} room={room} />)}
      </div>
      <h2>{t('The right recurrence')}</h2>
    </section>
  );
}

function StillBoard({
  picture,
  board,
  room,
}: {
  picture: Picture;
  board: BoardData;
  room: Size;
}): JSX.Element {
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = frameOf(board, room, FITTED);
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
