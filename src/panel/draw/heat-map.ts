import type { Patch } from '../../protocol';
import type { Drawing } from './drawing';
import { boxOf } from './frame';
import { rampOf, type Ramp } from './palette';
import { lookOf } from './patches';

const bitmaps = new WeakMap<Patch, { canvas: HTMLCanvasElement; ramp: Ramp; filledTo: number }>();

/** Draws the overview, and over it the detail where that has arrived. */
export function drawHeatMap({ surface, frame, board, detail, palette, filledTo }: Drawing): void {
  for (const patch of detail ? [board.overview, detail] : [board.overview]) {
    if (!patch.looks.length) continue;
    const { x, y, width, height } = boxOf(frame, patch.row, patch.col);
    surface.image(bitmapOf(patch, rampOf(palette, board), patch.filledAt ? filledTo : 0), {
      x,
      y,
      width: width * patch.cols * patch.colStep,
      height: height * patch.rows * patch.rowStep,
    });
  }
}

function bitmapOf(patch: Patch, ramp: Ramp, filledTo: number): HTMLCanvasElement {
  const kept = bitmaps.get(patch);
  if (kept?.ramp === ramp && kept.filledTo === filledTo) return kept.canvas;

  const image = new ImageData(patch.cols, patch.rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = ramp.pixels[lookOf(patch, index, filledTo)];
  const canvas =
    kept?.canvas ??
    Object.assign(document.createElement('canvas'), { width: patch.cols, height: patch.rows });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  bitmaps.set(patch, { canvas, ramp, filledTo });
  return canvas;
}
