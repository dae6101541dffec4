import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Position } from '../../basics';
import type { Area, Patch, BoardData } from '../../protocol';
import type { Overlay } from '../draw/drawing';
import { clamp, showsNumbers, type Frame } from '../draw/frame';
import { keyOf } from '../draw/patches';
import { pointsInSight } from '../draw/polylines';
import { useSettled } from '../hooks';
import { idOf, listCells } from './aria-rows';
import { useWatch } from './watch';

interface Props {
  board: BoardData;
  frame: Frame;
  detail: Patch | null;
  overlay: Overlay;
  cursor: Position | undefined;
  onKeyDown(event: KeyboardEvent): void;
}

/** A heat map has far too many cells in sight, so only a square of this side by the cursor is listed. */
const SPOKEN_SIDE = 10;

/** The cells in sight as an ARIA grid, unseen over the canvas. It catches up once panning or scrubbing stops. */
export function AriaGrid({ board, frame, detail, overlay, cursor, onKeyDown }: Props): JSX.Element {
  const { filledTo, polylines } = overlay;
  const choice = polylines.find(({ links }) => links?.length === 0);
  const whole = board.overview.texts !== null || showsNumbers(board, frame.cell);
  const area = whole ? null : squareBy(cursor ?? [frame.top, frame.left], board);
  const spoken = useWatch(board, 'spoken', area);
  const patch = board.overview.texts ? board.overview : whole ? detail : spoken;
  const { x, y, cell, body } = frame;
  const settled = useSettled(
    [x, y, cell.width, body.width, body.height, filledTo, keyOf(detail), detail?.boardId].join(),
  );
  // The first drawing does not wait for the list.
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  const { rows, ids } = useMemo(() => {
    const bounds = area
      ? { top: area.row, left: area.col, bottom: area.row + area.rows, right: area.col + area.cols }
      : frame;
    const marks = choice ? pointsInSight({ frame }, choice) : [];
    return listCells(
      board.name,
      isDrawn ? patch : null,
      bounds,
      frame,
      filledTo,
      new Set(marks.map(({ row, col }) => `${row} ${col}`)),
    );
  }, [board, spoken, settled, choice, isDrawn]);
  const active = cursor && idOf(board.name, cursor);

  return (
    <div
      role="grid"
      tabIndex={0}
      aria-label={board.title}
      aria-rowcount={board.rows}
      aria-colcount={board.cols}
      aria-busy={ids.size === 0}
      aria-activedescendant={active && ids.has(active) ? active : undefined}
      style={{ left: body.x, top: body.y, width: body.width, height: body.height }}
      onKeyDown={onKeyDown}
    >
      {rows}
    </div>
  );
}

function squareBy([row, col]: Position, board: BoardData): Area {
  const [rows, cols] = [Math.min(SPOKEN_SIDE, board.rows), Math.min(SPOKEN_SIDE, board.cols)];
  const half = SPOKEN_SIDE / 2;
  const start = (at: number, last: number): number => clamp((Math.round(at / half) - 1) * half, 0, last);
  return {
    row: start(row, board.rows - rows),
    col: start(col, board.cols - cols),
    rows,
    cols,
    rowStep: 1,
    colStep: 1,
    withTexts: true,
  };
}
