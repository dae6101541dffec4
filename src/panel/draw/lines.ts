import { centreOf, isInSight, sideOf, type Frame } from './frame';

export type Point = [x: number, y: number];

/**
 * Path data through the centres of the cells, which are given as row, column and so on. It leaves out
 * what is out of sight or too fine to see, so that its cost depends on the frame alone.
 */
export function lineThrough(frame: Frame, points: Int32Array, shift = 0): string {
  const { top, bottom, left, right } = frame;
  let data = '';
  let pen: Point | undefined;
  for (let at = 2; at < points.length; at += 2) {
    const [fromRow, fromCol, row, col] = [points[at - 2], points[at - 1], points[at], points[at + 1]];
    const hidden =
      Math.max(fromRow, row) < top ||
      Math.min(fromRow, row) >= bottom ||
      Math.max(fromCol, col) < left ||
      Math.min(fromCol, col) >= right;
    if (hidden) {
      pen = undefined;
      continue;
    }
    const straightOn = points[at + 2] - row === row - fromRow && points[at + 3] - col === col - fromCol;

    if (!pen) data += command('M', (pen = centreOf(frame, fromRow, fromCol)), shift);
    const next = centreOf(frame, row, col);
    const hop = hopOf(frame, row - fromRow, col - fromCol);
    if (hop) {
      data += command('Q', [(pen[0] + next[0]) / 2 + 2 * hop[0], (pen[1] + next[1]) / 2 + 2 * hop[1]], shift);
      data += command(' ', (pen = next), shift);
      continue;
    }
    if (straightOn && isInSight(frame, row, col)) continue;
    const far = Math.abs(next[0] - pen[0]) + Math.abs(next[1] - pen[1]) >= 2;
    if (far || at === points.length - 2) data += command('L', (pen = next), shift);
  }
  return data;
}

/** How far to the side a jump along a row or column bows, so as not to strike out the numbers under it. */
export function hopOf(frame: Frame, down: number, across: number): Point | undefined {
  if (down * across !== 0 || Math.abs(down + across) < 2 || sideOf(frame) < 14) return undefined;
  return down ? [0.44 * frame.cell.width, 0] : [0, -0.36 * frame.cell.height];
}

/** Lines that are shifted by different amounts run side by side, both across and down. */
function command(letter: string, [x, y]: Point, shift: number): string {
  return `${letter}${Math.round(10 * (x + shift)) / 10} ${Math.round(10 * (y - shift)) / 10}`;
}

/** Path data for a triangle whose tip is at `tip`, pointing away from `from`. */
export function arrowhead(from: Point, tip: Point, size: number): string {
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const corner = (turn: number): string =>
    `L${tip[0] - size * Math.cos(angle + turn)} ${tip[1] - size * Math.sin(angle + turn)}`;
  return `M${tip[0]} ${tip[1]}${corner(0.55)}${corner(-0.55)}z`;
}

export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
