import type { Position } from '../../basics';
import type { AxisLabel, BoardData, Camera } from '../../protocol';
import type { Box } from './surface';

export type Shape = Pick<BoardData, 'rows' | 'cols' | 'longest' | 'axes'>;

export interface Size {
  width: number;
  height: number;
}

/** Where a board's cells fall on a surface. */
export interface Frame {
  /** The part that shows cells: all but the row and column numbers. */
  body: Box;
  cell: Size;
  /** The top left corner of the first cell, which may be out of sight. */
  x: number;
  y: number;
  /** The cells in sight; `bottom` and `right` are exclusive. */
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const FITTED: Camera = { scale: 0, row: 0, col: 0 };
export const LARGEST_CELL = 100;
export const NUMBERS_HEIGHT = 20;
export const LABEL_HEIGHT = 18;
export const LABEL_TYPE = 12;
/** A monospaced character's width, as a share of the font's size. */
export const CHARACTER = 0.6;
export const SMALLEST_TYPE = 9;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The room left of the cells, for the rows' numbers and labels. */
export function headerWidth(shape: Shape): number {
  const { rows, cols, axes } = shape;
  const last = axes.rowsAre === 'wrapped' ? (rows - 1) * cols : rows - 1 + axes.first;
  const numbers = axes.rowsAre === 'unnumbered' ? 0 : Math.max(26, 10 + 6.5 * String(last).length);
  const labels = (axes.rowLabels ?? []).reduce((sum, label) => sum + labelWidth(shape, label), 0);
  const names = namesLabels(shape) ? (axes.colLabels ?? []).map(({ name }) => 6 * name.length + 10) : [];
  return Math.ceil(Math.max(26, numbers + labels, ...names));
}

export function headerHeight({ axes }: Shape): number {
  return NUMBERS_HEIGHT + LABEL_HEIGHT * (axes.colLabels?.length ?? 0);
}

/** The corner has room for the names of one axis's labels. Where both have some, the input above tells them. */
export function namesLabels({ axes }: Shape): boolean {
  return !axes.rowLabels?.length || !axes.colLabels?.length;
}

export function labelWidth(shape: Shape, { name, longest }: AxisLabel): number {
  return (
    Math.max(Math.min(longest, 16) * CHARACTER * LABEL_TYPE, namesLabels(shape) ? 6 * name.length : 0) + 10
  );
}

/** The width that the board's numbers would like in a row of this height. */
function comfortableWidth(shape: Shape, height: number): number {
  const longest = Math.max(shape.longest, ...(shape.axes.colLabels ?? []).map((label) => label.longest));
  const type = clamp(0.3 * height, 11, 15);
  return Math.max(height, Math.min(longest, 12) * CHARACTER * type + 10);
}

export function showsNumbers({ longest }: Shape, cell: Size): boolean {
  return holds(cell, Math.min(longest, 3));
}

export function showsWholeNumbers({ longest }: Shape, cell: Size): boolean {
  return holds(cell, longest);
}

function holds(cell: Size, characters: number): boolean {
  return cell.height >= 14 && cell.width >= Math.max(2, characters) * CHARACTER * SMALLEST_TYPE + 4.5;
}

/** Cells are square, but widen as their numbers come into view. */
function cellAtScale(shape: Shape, scale: number): Size {
  const widening = clamp((scale - 8) / 10, 0, 1);
  return { width: scale + widening * (comfortableWidth(shape, scale) - scale), height: scale };
}

/** The largest cell with which the whole board fits. A long, thin board is stretched to stay visible. */
export function fittedCell(shape: Shape, room: Size): Size {
  const across = Math.max(1, room.width - headerWidth(shape)) / shape.cols;
  const down = Math.max(1, room.height - headerHeight(shape)) / shape.rows;
  const side = Math.min(across, down, LARGEST_CELL);
  return {
    width: Math.min(across, Math.max(cellAtScale(shape, side).width, Math.min(40, 160 / shape.cols))),
    height: Math.min(down, Math.max(side, Math.min(24, 96 / shape.rows))),
  };
}

export function frameOf(shape: Shape, room: Size, camera: Camera): Frame {
  const fitted = fittedCell(shape, room);
  const zoomed =
    camera.scale > Math.min(fitted.width, fitted.height) ? cellAtScale(shape, camera.scale) : fitted;
  // Cells give up a little width if that keeps every column in sight.
  const across = (room.width - headerWidth(shape)) / shape.cols;
  const width =
    zoomed.width < 1.4 * across && zoomed.height <= across ? Math.min(zoomed.width, across) : zoomed.width;
  const cell = { width: Math.max(fitted.width, width), height: Math.max(fitted.height, zoomed.height) };
  return frameWith(shape, cell, { x: 0, y: 0, ...room }, camera);
}

export function frameWith(shape: Shape, cell: Size, room: Box, camera = FITTED): Frame {
  const body = {
    x: room.x + headerWidth(shape),
    y: room.y + headerHeight(shape),
    width: clamp(room.width - headerWidth(shape), 1, shape.cols * cell.width),
    height: clamp(room.height - headerHeight(shape), 1, shape.rows * cell.height),
  };
  const [left, right] = stretchAround(camera.col, body.width / cell.width, shape.cols);
  const [top, bottom] = stretchAround(camera.row, body.height / cell.height, shape.rows);
  const slack = 1e-6;
  return {
    body,
    cell,
    x: body.x - left * cell.width,
    y: body.y - top * cell.height,
    top: Math.floor(top + slack),
    left: Math.floor(left + slack),
    bottom: Math.ceil(bottom - slack),
    right: Math.ceil(right - slack),
  };
}

function stretchAround(centre: number, extent: number, count: number): [from: number, to: number] {
  const from = clamp(centre - extent / 2, 0, count - extent);
  return [from, from + extent];
}

export function boxOf({ x, y, cell }: Frame, row: number, col: number): Box {
  return { x: x + col * cell.width, y: y + row * cell.height, width: cell.width, height: cell.height };
}

export function centreOf({ x, y, cell }: Frame, row: number, col: number): [x: number, y: number] {
  return [x + (col + 0.5) * cell.width, y + (row + 0.5) * cell.height];
}

export function cellAt({ body, cell, ...first }: Frame, x: number, y: number): Position | null {
  if (x < body.x || y < body.y || x >= body.x + body.width || y >= body.y + body.height) return null;
  return [Math.floor((y - first.y) / cell.height), Math.floor((x - first.x) / cell.width)];
}

export function isInSight({ top, bottom, left, right }: Frame, row: number, col: number): boolean {
  return row >= top && row < bottom && col >= left && col < right;
}

/** The shorter side of a cell. */
export function sideOf({ cell }: Frame): number {
  return Math.min(cell.width, cell.height);
}
