import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { canvasSurface } from '../draw/canvas-surface';
import type { Palette } from '../draw/palette';
import { drawOnPaper, type Figure } from './figure';

/** The index of a pixel that is as it was in the frame before. Long runs of it take almost no room. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
const MOST_PIXELS = 1_000_000;
const LAST_FRAME_MS = 2500;

/** A GIF that plays the figures in turn, and rests on the last. */
export async function gifOf(figures: Figure[], palette: Palette, frameMs: number): Promise<Uint8Array> {
  const size = {
    width: Math.max(...figures.map(({ width }) => width)),
    height: Math.max(...figures.map(({ height }) => height)),
  };
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (size.width * size.height)));
  const canvas = document.createElement('canvas');
  // An opaque canvas would have coloured fringes on its text.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  function pixelsOf(figure: Figure): Uint32Array {
    drawOnPaper(canvasSurface(canvas, size.width, size.height, scale), figure, palette, size);
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  }

  const colours = coloursOf([figures[figures.length >> 1], figures.at(-1)!].map(pixelsOf));
  const nearest = new Map<number, number>();
  const indices = new Uint8Array(canvas.width * canvas.height);
  const gif = GIFEncoder();
  let before: Uint32Array = new Uint32Array(indices.length);
  for (const [frame, figure] of figures.entries()) {
    const pixels = pixelsOf(figure);
    indices.fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at];
      if (pixel === before[at]) continue;
      let index = nearest.get(pixel);
      if (index === undefined) nearest.set(pixel, (index = nearestColorIndex(colours, channelsOf(pixel))));
      indices[at] = index;
    }
    gif.writeFrame(indices, canvas.width, canvas.height, {
      palette: frame ? undefined : colours,
      delay: frame < figures.length - 1 ? frameMs : LAST_FRAME_MS,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    before = pixels;
    if (frame % 8 === 7) await new Promise((resume) => setTimeout(resume));
  }
  gif.finish();
  return gif.bytes();
}

/** The commonest colours exactly, so that paper and tiles keep theirs, and the rest quantised. */
function coloursOf(frames: Uint32Array[]): number[][] {
  const counts = new Map<number, number>();
  for (const pixels of frames)
    for (let at = 0; at < pixels.length; at += 3) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  const distinct = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const exact = distinct.splice(0, 96).map(channelsOf);
  const colours = [
    ...exact,
    ...(distinct.length
      ? quantize(new Uint8Array(Uint32Array.from(distinct).buffer), UNCHANGED - exact.length)
      : []),
  ];
  // The table must be long enough to hold the index of an unchanged pixel.
  return Array.from({ length: UNCHANGED }, (_, at) => colours[at] ?? exact[0]);
}

function channelsOf(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}
