import { reachedOn, type Drawing } from './drawing';
import { CHARACTER, boxOf, clamp, isInSight, sideOf } from './frame';
import type { Palette } from './palette';
import { label, type Box, type Surface } from './surface';

const SMALLEST_TAGGED = 10;

/** Writes each tag in its cell's top right corner, or draws it blank where the words do not fit. */
export function drawTags(drawing: Drawing): void {
  const { surface, frame, palette, polylines } = drawing;
  const side = sideOf(frame);
  if (side < SMALLEST_TAGGED) return;
  const size = Math.floor(clamp(side / 6.5, 9, 12));
  for (const polyline of polylines) {
    const { points, tags } = polyline;
    const reached = reachedOn(polyline, drawing);
    tags?.points.forEach((point, at) => {
      const [row, col] = points.subarray(2 * point, 2 * point + 2);
      if (point > reached || !isInSight(frame, row, col)) return;
      const cell = boxOf(frame, row, col);
      const wanted = tags.texts[at].length * CHARACTER * size + 6;
      const fits = side >= 28 && wanted <= cell.width - 2;
      const [width, height] = fits ? [wanted, size + 3] : [clamp(side / 4, 5, 12), clamp(side / 4, 5, 12)];
      const box = { x: cell.x + cell.width - width - 1, y: cell.y + 1, width, height };
      drawTag(surface, palette, box);
      if (fits)
        label(surface, tags.texts[at], box.x + width / 2, box.y + height / 2, {
          size,
          family: palette.codeFont,
          fill: palette.paper,
          bold: true,
        });
    });
  }
}

export function drawTag(surface: Surface, { ink, paper }: Palette, box: Box): void {
  surface.box(box, 3, { fill: ink, stroke: paper });
}
