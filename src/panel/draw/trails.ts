import { Look, type Trail } from '../../protocol';
import { sampleOf, toneOfTile, typeSizeOf } from './cells';
import type { Drawing } from './drawing';
import { CHARACTER, centreOf, clamp, showsNumbers, sideOf } from './frame';
import { arrowhead, lineThrough, towards, type Point } from './lines';
import { rampOf, type Palette } from './palette';
import { around, type Paint } from './surface';

/** The first walker's line is whole and its stops are round. The others' are dashed and square. */
export function paintOfWalker({ walkers }: Palette, walker: number, width: number): Paint {
  const stroke = walkers[Math.min(walker, walkers.length - 1)];
  return { stroke, width, dash: walker ? [width * walker, 1.8 * width] : undefined };
}

/** Draws each trail as a line with a stop around each number, like a map of a railway. */
export function drawTrails(drawing: Drawing): void {
  const { surface, frame, sheet, palette, trails, reached } = drawing;
  const side = sideOf(frame);
  const width = clamp(side / 18, 2, trails.length > 1 ? 3 : 4);
  const numbered = showsNumbers(sheet, frame.cell);

  trails.forEach((trail, walker) => {
    const paint = paintOfWalker(palette, walker, width);
    const shift = (walker - (trails.length - 1) / 2) * 1.9 * width;
    const walked = trail.points.subarray(0, 2 * reached + 2);
    const line = lineThrough(frame, walked, shift);
    if (walked.length < trail.points.length)
      surface.path(lineThrough(frame, trail.points.subarray(2 * reached), shift), { ...paint, opacity: 0.3 });
    if (!numbered) surface.path(line, { stroke: palette.paper, width: width + 2, opacity: 0.7 });
    surface.path(line, paint);
    if (side >= 36) surface.path(arrowheads(drawing, trail, shift, 2.4 * width + 3), { fill: paint.stroke });
  });
  if (numbered) drawStops(drawing, Math.min(width, 2.5) - (side < 30 ? 0.5 : 0));
}

function* pointsInSight(
  { frame }: Drawing,
  { points }: Trail,
): Generator<[index: number, row: number, col: number]> {
  for (let at = 0; at < points.length; at += 2) {
    const [row, col] = [points[at], points[at + 1]];
    if (row >= frame.top && row < frame.bottom && col >= frame.left && col < frame.right)
      yield [at / 2, row, col];
  }
}

function arrowheads(drawing: Drawing, trail: Trail, shift: number, size: number): string {
  const { points, backward } = trail;
  const pointAt = (index: number): Point => {
    const [x, y] = centreOf(drawing.frame, points[2 * index], points[2 * index + 1]);
    return [x + shift, y - shift];
  };
  let data = '';
  for (const [index] of pointsInSight(drawing, trail)) {
    if (index === 0 || index > drawing.reached) continue;
    const [from, to] = backward ? [pointAt(index), pointAt(index - 1)] : [pointAt(index - 1), pointAt(index)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length) data += arrowhead(from, towards(from, to, (length + size) / 2), size);
  }
  return data;
}

/** Clears the lines from behind each number, then rings it: where walkers pick things up, only if one does. */
function drawStops(drawing: Drawing, width: number): void {
  const { surface, frame, sheet, palette, trails, reached } = drawing;
  const { fills } = rampOf(palette, sheet);
  const size = typeSizeOf(drawing);
  const height = Math.min(frame.cell.height - 3, Math.max(1.9 * size, 0.52 * frame.cell.height));
  const stops = trails.flatMap((trail, walker) =>
    Array.from(pointsInSight(drawing, trail), ([index, row, col]) => {
      const { tone = Look.plain, text = '' } = sampleOf(drawing, row, col) ?? {};
      const across = clamp(text.length * CHARACTER * size + 0.7 * size, height, frame.cell.width - 1.5);
      const box = around(...centreOf(frame, row, col), across, height); const radius = walker || across > frame.cell.width - 4 ? height / 5 : height / 2;
// Where walkers meet, the first one's ring stands for them all.
const met = walker > 0 && trails[0].points[2 * index] === row && trails[0].points[2 * index + 1] === col;
return met ? [] : { walker, index, box, radius, tone, picks: trail.picks?.[index] };
    }).flat(), ); for (const { box, radius, tone } of stops) surface.box(box, radius, { fill: fills[toneOfTile(tone)] });
  for (const { walker, index, box, radius, picks } of stops) {
    if (picks === 0) continue;
    const { stroke } = paintOfWalker(palette, walker, width);
    if (picks && index <= reached) surface.box(box, radius, { fill: stroke, opacity: 0.3 });
    surface.box(box, radius, { stroke, width, opacity: index > reached ? 0.3 : 1 });
  }
}
