import type { Polyline } from '../../protocol';
import { dotsIfCrowded } from './crowded-polyline';
import { reachedOn, type Drawing } from './drawing';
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
  const { surface, frame, board, palette, polylines } = drawing;
  const side = sideOf(frame);
  const width = clamp(side / 18, 2, polylines.length > 1 ? 3 : 4);

  polylines.forEach((polyline, walker) => {
    const paint = paintOfWalker(palette, walker, width);
    if (polyline.links || board.axes.rowsAre === 'wrapped') return drawLinks(drawing, polyline, paint);
    const dots = dotsIfCrowded(frame, polyline.points, width);
    if (dots) return surface.path(dots, { stroke: paint.stroke, width });
    const reached = Math.max(0, reachedOn(polyline, drawing));
    const shift = (walker - (polylines.length - 1) / 2) * 1.9 * width;
    const walked = lineThrough(frame, polyline.points.subarray(0, 2 * reached + 2), shift);
    const ahead = lineThrough(frame, polyline.points.subarray(2 * reached), shift);
    if (ahead) surface.path(ahead, { ...paint, opacity: 0.3 });
    if (!showsNumbers(board, frame.cell))
      surface.path(walked, { stroke: palette.paper, width: width + 2, opacity: 0.7 });
    surface.path(walked, paint);
    if (side < 28) return;
    const heads = pointsInSight(drawing, polyline)
      .filter(({ index }) => index > 0 && index <= reached)
      .map(({ index }) => headOn(drawing, polyline, [index - 1, index], shift, width));
    surface.path(heads.join(''), { fill: paint.stroke });
  });
}

/** Joins points pair by pair: an interval to its parts, or the stops of a wrapped row, faintly from row to row. */
function drawLinks(drawing: Drawing, polyline: Polyline, paint: Paint): void {
  const { surface, frame, board } = drawing;
  const { points, links } = polyline;
  if (!links && !showsNumbers(board, frame.cell)) return;
  const reached = reachedOn(polyline, drawing);
  let [bold, faint, heads] = ['', '', ''];
  for (let link = 0; link < (links ?? points).length / 2 - (links ? 0 : 1); link++) {
    const [from, to] = links ? [links[2 * link], links[2 * link + 1]] : [link, link + 1];
    const [fromRow, fromCol, row, col] = [
      points[2 * from],
      points[2 * from + 1],
      points[2 * to],
      points[2 * to + 1],
    ];
    if (Math.max(fromRow, row) < frame.top || Math.min(fromRow, row) >= frame.bottom) continue;
    const crosses = !links && fromRow !== row && Math.abs(fromCol - col) > 1;
    if (crosses && (row - fromRow) * board.cols + col - fromCol === 1) continue;
    const line = lineThrough(frame, Int32Array.of(fromRow, fromCol, row, col));
    if (crosses || to > reached) faint += line;
    else bold += line;
    if (!crosses && to <= reached && line && sideOf(frame) >= 28)
      heads += headOn(drawing, polyline, [from, to], 0, paint.width!);
  }
  if (faint) surface.path(faint, { ...paint, opacity: 0.3 });
  if (bold) surface.path(bold, paint);
  if (heads) surface.path(heads, { fill: paint.stroke });
}

export function pointsInSight(
  { frame }: Pick<Drawing, 'frame'>,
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

/** An arrowhead half way between two of the polyline's points, on a line of this width. */
function headOn(
  { frame }: Drawing,
  { points, backward }: Polyline,
  ends: number[],
  shift: number,
  width: number,
): string {
  const size = Math.min(2.4 * width + 3, sideOf(frame) / 4.5);
  const [from, to] = (backward ? ends.toReversed() : ends).map((index): Point => {
    const [x, y] = centreOf(frame, points[2 * index], points[2 * index + 1]);
    return [x + shift, y - shift];
  });
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [down, across] = [0, 1].map((axis) => points[2 * ends[1] + axis] - points[2 * ends[0] + axis]);
  const hop = hopOf(frame, down, across) ?? [0, 0];
  const aside = ([x, y]: Point): Point => [x + hop[0], y + hop[1]];
  return length ? arrowhead(aside(from), aside(towards(from, to, (length + size) / 2)), size) : '';
}
