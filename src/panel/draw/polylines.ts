import type { Polyline } from '../../protocol';
import { dotsIfCrowded } from './crowded-polyline';
import type { Drawing } from './drawing';
import { centreOf, clamp, isInSight, showsNumbers, sideOf } from './frame';
import { arrowhead, hopOf, lineThrough, towards, type Point } from './lines';
import type { Palette } from './palette';
import type { Paint } from './surface';

/** The first walker's line is whole, and the others' are dashed. */
export function paintOfWalker({ walkers }: Palette, walker: number, width: number): Paint {
  const stroke = walkers[Math.min(walker, walkers.length - 1)];
  return { stroke, width, dash: walker ? [width * walker, 1.8 * width] : undefined };
}

/** Draws each polyline as a line, which is faint beyond where the walk has reached. */
export function drawPolylines(drawing: Drawing): void {
  const { surface, frame, board, palette, polylines, reached } = drawing;
  const side = sideOf(frame);
  const width = clamp(side / 18, 2, polylines.length > 1 ? 3 : 4);

  polylines.forEach((polyline, walker) => {
    const paint = paintOfWalker(palette, walker, width);
    const dots = dotsIfCrowded(frame, polyline.points, width);
    if (dots) return surface.path(dots, { stroke: paint.stroke, width });
    const shift = (walker - (polylines.length - 1) / 2) * 1.9 * width;
    const walked = lineThrough(frame, polyline.points.subarray(0, 2 * reached + 2), shift);
    const ahead = lineThrough(frame, polyline.points.subarray(2 * reached), shift);
    if (ahead) surface.path(ahead, { ...paint, opacity: 0.3 });
    if (!showsNumbers(board, frame.cell))
      surface.path(walked, { stroke: palette.paper, width: width + 2, opacity: 0.7 });
    surface.path(walked, paint);
    if (side >= 28)
      surface.path(arrowheads(drawing, polyline, shift, Math.min(2.4 * width + 3, side / 4.5)), {
        fill: paint.stroke,
      });
  });
}

export function pointsInSight(
  { frame }: Drawing,
  { points }: Polyline,
): { index: number; row: number; col: number }[] {
  const seen = [];
  for (let at = 0; at < points.length; at += 2) {
    const row = points[at];
    const col = points[at + 1];
    if (isInSight(frame, row, col)) seen.push({ index: at / 2, row, col });
  }
  return seen;
}

function arrowheads(drawing: Drawing, polyline: Polyline, shift: number, size: number): string {
  const { points, backward } = polyline;
  const pointAt = (index: number): Point => {
    const [x, y] = centreOf(drawing.frame, points[2 * index], points[2 * index + 1]);
    return [x + shift, y - shift];
  };
  let data = '';
  for (const { index } of pointsInSight(drawing, polyline)) {
    if (index === 0 || index > drawing.reached) continue;
    const [from, to] = backward ? [pointAt(index), pointAt(index - 1)] : [pointAt(index - 1), pointAt(index)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [down, across] = [0, 1].map((axis) => points[2 * index + axis] - points[2 * index + axis - 2]);
    const hop = hopOf(drawing.frame, down, across) ?? [0, 0];
    const aside = ([x, y]: Point): Point => [x + hop[0], y + hop[1]];
    if (length) data += arrowhead(aside(from), aside(towards(from, to, (length + size) / 2)), size);
  }
  return data;
}
