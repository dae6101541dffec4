// Lays out a figure from the top: title, sentence, boards, legend and captions.
import { GAP, sizeOf } from '../board/arrange';
import { drawBoard } from '../draw/board';
import { CHARACTER, clamp, fittedCell, frameWith, headerWidth, type Size } from '../draw/frame';
import { KEY_HEIGHT, keysOf, type Key } from '../draw/legend';
import type { Palette } from '../draw/palette';
import { label, type Surface, type Type } from '../draw/surface';
import type { Contents, Plate } from './contents';

export interface Figure extends Size {
  /** Leaves the paper to the caller, as the frames of an animation share the largest. */
  draw(surface: Surface): void;
}

/** A strip across the figure. */
interface Band extends Size {
  draw(surface: Surface, top: number): void;
}

const MARGIN = 24;
/** Text wraps at the boards' width, or at this. */
const LEAST_WIDTH = 420;
/** Longer numbers are cut short even in a picture. */
const LONGEST_TEXT = 20;

let ruler: OffscreenCanvasRenderingContext2D | undefined;

export function figureOf({ title, sections, notes, captions }: Contents, palette: Palette): Figure {
  const type = (size: number, fill: string, family = palette.font): Type => ({
    size,
    fill,
    family,
    align: 'start',
  });
  const rows = sections.map(({ plates }) =>
    plates.map((row) => boardsBand(row, palette, { ...type(12, palette.ink), bold: true })),
  );
  const room = Math.max(LEAST_WIDTH, ...rows.flat().map(({ width }) => width));
  const text = (words: string | null, style: Type): Band[] =>
    words ? wrapped(words, style, room).map((line) => textBand(line, style)) : [];
  const all = sections.flatMap(({ plates }) => plates.flat());
  const { overlay } = all.at(-1)!;
  const bands = [
    ...text(title, type(12, palette.muted)),
    ...sections.flatMap(({ sentence }, at) => [...text(sentence, type(16, palette.ink)), ...rows[at]]),
    ...legendBands(
      keysOf(
        all.map(({ board }) => board),
        overlay,
        palette,
      ),
      type(11, palette.muted),
      room,
    ),
    ...notes.flatMap((note) => text(note, type(13, palette.ink))),
    ...captions.flatMap((caption) => text(caption, type(14, palette.ink, palette.codeFont))),
  ];
  return {
    width: Math.ceil(Math.max(...bands.map(({ width }) => width))) + 2 * MARGIN,
    height: Math.ceil(bands.reduce((sum, { height }) => sum + height, 0)) + 1.5 * MARGIN,
    draw: (surface) =>
      void bands.reduce((top, band) => (band.draw(surface, top), top + band.height), 0.75 * MARGIN),
  };
}

export function drawOnPaper(
  surface: Surface,
  figure: Figure,
  { paper }: Palette,
  { width, height }: Size = figure,
): void {
  surface.box({ x: 0, y: 0, width, height }, 0, { fill: paper });
  figure.draw(surface);
}

function textBand(line: string, type: Type): Band {
  const height = 1.6 * type.size;
  return {
    width: widthOf(line, type),
    height,
    draw: (surface, top) => label(surface, line, MARGIN, top + height / 2, type),
  };
}

function boardsBand(plates: Plate[], palette: Palette, titleType: Type): Band {
  const [titleHeight, below] = [28, 10];
  const cells = plates.map(cellOf);
  const sizes = plates.map(({ board }, at) => sizeOf(board, cells[at]));
  const widths = plates.map(({ board }, at) =>
    Math.max(sizes[at].width, headerWidth(board) + widthOf(board.title, titleType)),
  );
  return {
    width: widths.reduce((sum, width) => sum + width + GAP, -GAP),
    height: titleHeight + Math.max(...sizes.map(({ height }) => height)) + below,
    draw(surface, top) {
      let x = MARGIN;
      plates.forEach(({ board, detail, overlay }, at) => {
        const frame = frameWith(board, cells[at], { x, y: top + titleHeight, ...sizes[at] });
        label(surface, board.title, x + headerWidth(board), top + titleHeight - 8, titleType);
        drawBoard({ ...overlay, surface, palette, board, detail, frame });
        x += widths[at] + GAP;
      });
    },
  };
}

function cellOf({ board, detail }: Plate): Size {
  if (!(detail ?? board.overview).texts) return fittedCell(board, { width: 640, height: 640 });
  const height = clamp(Math.floor(400 / Math.max(board.rows, board.cols)), 28, 72);
  return { width: Math.max(height, Math.min(board.longest, LONGEST_TEXT) * CHARACTER * 13 + 10), height };
}

function legendBands(keys: Key[], type: Type, room: number): Band[] {
  const widthOfAll = (line: Key[]): number => line.reduce((sum, key) => sum + widthOfKey(key, type), 0);
  return linesOf(keys, (line) => widthOfAll(line) <= room).map((line) => ({
    width: widthOfAll(line),
    height: 24,
    draw: (surface, top) =>
      void line.reduce((left, key) => drawKey(surface, key, left, top + 12, type), MARGIN),
  }));
}

/** Returns where the next key starts. */
function drawKey(surface: Surface, key: Key, left: number, y: number, type: Type): number {
  const x = left + (key.before ? widthOf(key.before, type) + 5 : 0);
  if (key.before) label(surface, key.before, left, y, type);
  key.draw(surface, { x, y: y - KEY_HEIGHT / 2, width: key.width, height: KEY_HEIGHT });
  label(surface, key.text, x + key.width + 5, y, type);
  return left + widthOfKey(key, type);
}

function widthOfKey({ before = '', text, width }: Key, type: Type): number {
  return widthOf(before + text, type) + width + 26;
}

function wrapped(text: string, type: Type, room: number): string[] {
  return linesOf(text.split(' '), (words) => widthOf(words.join(' '), type) <= room).map((words) =>
    words.join(' '),
  );
}

/** Fills each line with as many items as fit, and one at least. */
function linesOf<T>(items: T[], fits: (line: T[]) => boolean): T[][] {
  const lines: T[][] = [];
  for (const item of items) {
    if (lines.length && fits([...lines.at(-1)!, item])) lines.at(-1)!.push(item);
    else lines.push([item]);
  }
  return lines;
}

function widthOf(text: string, { size, family, bold }: Type): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = `${bold ? 600 : 400} ${size}px ${family}`;
  return ruler.measureText(text).width;
}
