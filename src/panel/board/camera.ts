import type { Position } from '../../basics';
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
import type { Camera, Shape, Size } from '../draw/frame';

/** A sheet, the room that it has, and the camera on it. */
export interface Shot {
  sheet: Shape;
  room: Size;
  camera: Camera;
}

/** Applied to the camera as it then is, since two sheets may both move the one that they share. */
export type Move = (shot: Shot) => Camera;

export const ZOOM_STEP = 1.6;
const READABLE_SCALE = 28;

/** A sheet starts fitted, except that a long, thin one is a list, to be read from its start. */
export function firstCamera(sheet: Shape, room: Size): Camera {
  const isList = Math.min(sheet.rows, sheet.cols) <= 8 && !showsNumbers(sheet, fittedCell(sheet, room));
  return isList && Math.max(sheet.rows, sheet.cols) > 24 ? { ...FITTED, scale: READABLE_SCALE } : FITTED;
}

/** Whether the whole sheet is in sight and large enough that nobody needs to zoom. */
export function readsAtAGlance({ sheet, room, camera }: Shot): boolean {
  const cell = fittedCell(sheet, room);
  return !camera.scale && cell.height >= 36 && showsWholeNumbers(sheet, cell);
}

/**
 * At its edge a frame stops short of the camera. The camera can still go on that way, for the sake
 * of a sheet that shares it and has fewer cells in sight.
 */
export function panned({ sheet, room, camera }: Shot, right: number, down: number): Camera {
  const { body, cell, x, y } = frameOf(sheet, room, camera);
  const moved = (wanted: number, shown: number, by: number, count: number): number =>
    clamp(((shown - wanted) * by > 0 ? shown : wanted) + by, 0, count);
  return {
    scale: camera.scale,
    row: moved(camera.row, (body.y + body.height / 2 - y) / cell.height, down / cell.height, sheet.rows),
    col: moved(camera.col, (body.x + body.width / 2 - x) / cell.width, right / cell.width, sheet.cols),
  };
}

/** Keeps what lies at `point` in place, or else the centre. */
export function zoomed({ sheet, room, camera }: Shot, factor: number, point?: [number, number]): Camera {
  const before = frameOf(sheet, room, camera);
  const fitted = fittedCell(sheet, room);
  const scale = Math.min(sideOf(before) * factor, LARGEST_CELL);
  if (scale <= Math.min(fitted.width, fitted.height) * 1.001) return FITTED;

  const { body, cell } = frameOf(sheet, room, { ...camera, scale });
  const [x, y] = point ?? [before.body.x + before.body.width / 2, before.body.y + before.body.height / 2];
  return {
    scale,
    row: (y - before.y) / before.cell.height + (body.y + body.height / 2 - y) / cell.height,
    col: (x - before.x) / before.cell.width + (body.x + body.width / 2 - x) / cell.width,
  };
}

/** Moves as little as it takes to bring the cell, and a neighbour on each side, into sight. */
export function revealing({ sheet, room, camera }: Shot, [row, col]: Position): Camera {
  const { body, cell } = frameOf(sheet, room, camera);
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
export function closeUp({ sheet, room, camera }: Shot, [row, col]: Position): Camera {
  const frame = frameOf(sheet, room, camera);
  const readable = showsNumbers(sheet, frame.cell) && sideOf(frame) >= 18;
  return { scale: readable ? camera.scale : READABLE_SCALE, row: row + 0.5, col: col + 0.5 };
}
