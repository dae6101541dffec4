import type { Patch, BoardData } from '../../protocol';
import { GAP, sizeOf } from '../board/arrange';
import type { Overlay } from './drawing';
import { CHARACTER, clamp, fittedCell, frameWith, headerWidth, type Size } from './frame';
import { KEY_HEIGHT, keysOf, type Key } from './legend';
import type { Palette } from './palette';
import { drawBoard } from './board';
import { label, type Surface, type Type } from './surface';

export interface Plate {
  board: BoardData;
  /** The whole board, in more detail than its overview. */
  detail: Patch | null;
  overlay: Overlay;
}

export interface Figure extends Size {
  draw(surface: Surface): void;
}

const MARGIN = 24;
const LINE = 24;
/** Longer numbers are cut short even in a picture. */
const LONGEST_TEXT = 20;

/** Lays out a picture to export: a title, a sentence, the whole boards side by side and a legend. */
export function figureOf(title: string, sentence: string, plates: Plate[], palette: Palette): Figure {
  const type = (size: number, fill: string, bold = false): Type => ({
    size,
    fill,
    bold,
    family: palette.font,
    align: 'start',
  });
  const [titleType, sentenceType, keyType] = [
    type(12, palette.muted),
    type(16, palette.ink),
    type(11, palette.muted),
  ];
  const boards = plates.map(({ board }) => board);
  const cells = plates.map(cellOf);
  const sizes = boards.map((board, index) => sizeOf(board, cells[index]));
  const keys = keysOf(boards, plates[0].overlay, palette);
  const top = MARGIN + 3 * LINE + 4;
  const bottom = top + Math.max(...sizes.map(({ height }) => height));
  const widths = [
    sizes.reduce((sum, { width }) => sum + width + GAP, -GAP),
    keys.reduce((sum, key) => sum + widthOfKey(key, keyType), 0),
    widthOf(title, titleType),
    widthOf(sentence, sentenceType),
  ];
  const whole = {
    width: Math.ceil(Math.max(...widths)) + 2 * MARGIN,
    height: Math.ceil(bottom) + LINE + MARGIN,
  };

  function draw(surface: Surface): void {
    surface.box({ x: 0, y: 0, ...whole }, 0, { fill: palette.paper });
    label(surface, title, MARGIN, MARGIN + 6, titleType);
    label(surface, sentence, MARGIN, MARGIN + 6 + LINE, sentenceType);
    let x = MARGIN;
    plates.forEach(({ board, detail, overlay }, index) => {
      const frame = frameWith(board, cells[index], { x, y: top, ...sizes[index] });
      label(surface, board.title, x + headerWidth(board), top - 8, type(12, palette.ink, true));
      drawBoard({ ...overlay, surface, palette, board, detail, frame });
      x += sizes[index].width + GAP;
    });
    keys.reduce((left, key) => drawKey(surface, key, left, bottom + LINE, keyType), MARGIN);
  }
  return { ...whole, draw };
}

function cellOf({ board, detail }: Plate): Size {
  if (!(detail ?? board.overview).texts) return fittedCell(board, { width: 640, height: 640 });
  const height = clamp(Math.floor(480 / Math.max(board.rows, board.cols)), 28, 72);
  return { width: Math.max(height, Math.min(board.longest, LONGEST_TEXT) * CHARACTER * 13 + 10), height };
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

function widthOf(text: string, { size, family }: Type): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = `${size}px ${family}`;
  return context.measureText(text).width;
}
