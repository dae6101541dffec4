import type { Position } from '../../basics';
import type { Camera } from '../../protocol';
import {
  FITTED,
  LARGEST_CELL,
  clamp,
  fittedCell,
  frameOf,
  showsNumbers,
  showsWholeNumbers,
  sideOf,
} from '../draw/frame';
import type { Shape, Size } from '../draw/frame';

/** A board, the room that it has, and the camera on it. */
export interface Shot {
  board: Shape;
  room: Size;
  camera: Camera;
}

/** Applied to the camera as it then is, since two boards may both move the one that they share. */
export type Move = (shot: Shot) => Camera;

export const ZOOM_STEP = 1.6;
const READABLE_SCALE = 28;

/** A board starts fitted, except that a long, thin one is a list, to be read from its start. */
export function firstCamera(board: Shape, room: Size): Camera {
  const isList = Math.min(board.rows, board.cols) <= 8 && !showsNumbers(board, fittedCell(board, room));
  return isList && Math.max(board.rows, board.cols) > 24 ? { ...FITTED, scale: READABLE_SCALE } : FITTED;
}

/** Whether the whole board is in sight and large enough that nobody needs to zoom. */
export function readsAtAGlance({ board, room, camera }: Shot): boolean {
  const cell = fittedCell(board, room);
  return !camera.scale && cell.height >= 36 && showsWholeNumbers(board, cell);
}

/**
 * At its edge a frame stops short of the camera. The camera can still go on that way, for the sake
 * of a board that shares it and has fewer cells in sight.
 */
export function panned({ board, room, camera }: Shot, right: number, down: number): Camera {
  const { body, cell, x, y } = frameOf(board, room, camera);
  const moved = (wanted: number, shown: number, by: number, count: number): number =>
    clamp(((shown - wanted) * by > 0 ? shown : wanted) + by, 0, count);
  return {
    scale: camera.scale,
    row: moved(camera.row, (body.y + body.height / 2 - y) / cell.height, down / cell.height, board.rows),
    col: moved(camera.col, (body.x + body.width / 2 - x) / cell.width, right / cell.width, board.cols),
  };
}

/** Keeps what lies at `point` in place, or else the centre. */
export function zoomed({ board, room, camera }: Shot, factor: number, point?: [number, number]): Camera {
  const before = frameOf(board, room, camera);
  const fitted = fittedCell(board, room);
  const scale = Math.min(sideOf(before) * factor, LARGEST_CELL);
  if (scale <= Math.min(fitted.width, fitted.height) * 1.001) return FITTED;

  const { body, cell } = frameOf(board, room, { ...camera, scale });
  const [x, y] = point ?? [before.body.x + before.body.width / 2, before.body.y + before.body.height / 2];
  return {
    scale,
    row: (y - before.y) / before.cell.height + (body.y + body.height / 2 - y) / cell.height,
    col: (x - before.x) / before.cell.width + (body.x + body.width / 2 - x) / cell.width,
  };
}

/** Moves as little as it takes to bring the cell, and a neighbour on each side, into sight. */
export function revealing({ board, room, camera }: Shot, [row, col]: Position): Camera {
  const { body, cell } = frameOf(board, room, camera);
  const near = (centre: number, target: number, extent: number): number => {
    const reach = Math.max(0, extent / 2 - 1.5);
    return clamp(centre, target + 0.5 - reach, target + 0.5 + reach);
  };
  return {
    scale: camera.scale,
    row: near(camera.row, row, body.height / cell.height),
    col: near(camera.col, col, body.width / cell.width),
  };
}

/** Centres on the cell, close enough to read it. */
export function closeUp({ board, room, camera }: Shot, [row, col]: Position): Camera {
  const frame = frameOf(board, room, camera);
  const readable = showsNumbers(board, frame.cell) && sideOf(frame) >= 18;
  return { scale: readable ? camera.scale : READABLE_SCALE, row: row + 0.5, col: col + 0.5 };
}
