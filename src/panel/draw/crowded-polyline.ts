// A polyline that winds through nearly every pixel would be a blot as a line, so it is drawn as dots.
import { centreOf, isInSight, sideOf, type Frame } from './frame';

const MOST_DOTS = 1000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Path data for an even sample of the points in sight, or undefined if a line of this width will do. */
export function dotsIfCrowded(frame: Frame, points: Int32Array, width: number): string | undefined {
  const { cell, body } = frame;
  if (sideOf(frame) >= 2 * width) return undefined;
  let [length, seen] = [0, 0];
  for (let at = 2; at < points.length; at += 2) {
    if (!isInSight(frame, points[at], points[at + 1])) continue;
    length += Math.abs(points[at] - points[at - 2]) * cell.height;
    length += Math.abs(points[at + 1] - points[at - 1]) * cell.width;
    seen++;
  }
  if (length * width < 0.7 * body.width * body.height) return undefined;

  let data = '';
  const stride = Math.ceil(seen / MOST_DOTS);
  for (let dot = 0; dot * stride < points.length / 2; dot++) {
    // Even strides would fall in step with a regular polyline, and draw lines that are not there.
    const at = 2 * Math.floor((dot + ((dot * GOLDEN_RATIO) % 1)) * stride);
    if (!isInSight(frame, points[at], points[at + 1])) continue;
    const [x, y] = centreOf(frame, points[at], points[at + 1]);
    data += `M${Math.round(x)} ${Math.round(y)}h0.1`;
  }
  return data;
}
