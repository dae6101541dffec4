import { Look, type Patch } from '../../protocol';
import type { Drawing } from './drawing';
import { CHARACTER, SMALLEST_TYPE, boxOf, centreOf, clamp, showsNumbers, sideOf } from './frame';
import { drawHeatMap } from './heat-map';
import { rampOf } from './palette';
import { sampleAt, type Sample } from './patches';
import { inset, label, type Box } from './surface';
import { drawTileMarks, noMarks } from './tile-marks';

/** From this size each cell is a tile of its own. Smaller ones are pixels of a heat map. */
const SMALLEST_TILE = 13;
/** Where few cells are in sight there is time for smaller tiles, whose marks tell walls and differences apart. */
const FEW_CELLS = { count: 2500, smallestTile: 7 };
const SMALLEST_ROUND_TILE = 26;

/** The colour behind a tile's number. A wall is told by its hatching, so it can be quiet. */
export function toneOfTile(tone: number): number {
  return tone === Look.blocked ? Look.plain : tone;
}

export function sampleOf({ board, detail, filledTo }: Drawing, row: number, col: number): Sample | undefined {
  const from = (patch: Patch | null): Sample | undefined =>
    patch ? sampleAt(patch, row, col, filledTo) : undefined;
  return from(detail) ?? from(board.overview);
}

/** A cell's tile, and the radius of its corners. */
export function tileOf({ frame }: Drawing, row: number, col: number): [Box, number] {
  const side = sideOf(frame);
  const round = side >= SMALLEST_ROUND_TILE;
  return [inset(boxOf(frame, row, col), round ? clamp(side / 40, 1, 2) : 0.5), round ? side / 12 : 0];
}

function eachSample(drawing: Drawing, visit: (sample: Sample, row: number, col: number) => void): void {
  const { top, bottom, left, right } = drawing.frame;
  for (let row = top; row < bottom; row++)
    for (let col = left; col < right; col++) {
      const sample = sampleOf(drawing, row, col);
      if (sample && sample.tone !== Look.absent) visit(sample, row, col);
    }
}

export function drawCells(drawing: Drawing): void {
  const { surface, frame, board, palette } = drawing;
  const areFew = (frame.bottom - frame.top) * (frame.right - frame.left) <= FEW_CELLS.count;
  if (sideOf(frame) < (areFew ? FEW_CELLS.smallestTile : SMALLEST_TILE)) return drawHeatMap(drawing);
  const { fills } = rampOf(palette, board);
  const hasNumbers = showsNumbers(board, frame.cell);
  const marks = noMarks();
  eachSample(drawing, ({ tone, marked, wrong }, row, col) => {
    const [tile, radius] = tileOf(drawing, row, col);
    if (tone === Look.none) marks.none.push(tile);
    else
      surface.box(tile, radius, {
        fill: fills[hasNumbers ? toneOfTile(tone) : tone],
        stroke: palette.border,
        width: 0.5,
      });
    if (tone === Look.blocked) marks[board.walls?.arePuddles ? 'puddles' : 'blocked'].push(tile);
    if (tone === Look.unfilled) marks.unfilled.push(tile);
    // A tint would muddy the table's heat, so there the dot stands alone.
    if (marked && board.name !== 'table')
      surface.box(tile, radius, { fill: palette.walkers[0], opacity: 0.22 });
    if (marked) marks.marked.push(tile);
    if (wrong) marks[board.name === 'mine' ? 'wrong' : 'missed'].push(tile);
  });
  drawTileMarks(surface, palette, marks, tileOf(drawing, 0, 0)[1]);
}

/** One size of type for the whole board, so that numbers can be compared at a glance. */
export function typeSizeOf({ frame, board }: Drawing): number {
  const { width, height } = frame.cell;
  const forLongest = (0.8 * width - 2) / (CHARACTER * Math.min(board.longest, 12));
  return Math.floor(clamp(Math.min(6 + 0.2 * height, forLongest), SMALLEST_TYPE, 22));
}

/** The text as it fits a cell: cut short with an ellipsis, never rounded. */
export function shortened(text: string, width: number, size: number): string {
  const room = Math.floor((width - 4) / (CHARACTER * size));
  return text.length <= room ? text : `${text.slice(0, room - 1)}…`;
}

/** `reversed` has the cells, as `row × cols + col`, whose numbers stand on a walker's colour. */
export function drawNumbers(drawing: Drawing, reversed: Set<number>): void {
  const { surface, frame, board, palette } = drawing;
  if (!showsNumbers(board, frame.cell)) return;
  const { inks } = rampOf(palette, board);
  const size = typeSizeOf(drawing);
  eachSample(drawing, ({ tone, text }, row, col) => {
    if (!text || tone === Look.none || (tone === Look.blocked && text === 'none')) return;
    if (tone === Look.blocked && board.name === 'input' && board.walls?.arePuddles)
      return drawPair(drawing, text, row, col);
    const ink = tone === Look.blocked || tone === Look.unfilled ? palette.muted : inks[tone];
    const fill = reversed.has(row * board.cols + col) ? palette.paper : ink;
    const shown = shortened(text, frame.cell.width, size).replace(/^-(?=\d)/, '−');
    label(surface, shown, ...centreOf(frame, row, col), { size, family: palette.codeFont, fill });
  });
}

/** A puddle's pair, where it fits inside the puddle. */
function drawPair({ surface, frame, palette }: Drawing, text: string, row: number, col: number): void {
  const size = Math.floor(Math.min(14, (0.76 * frame.cell.width) / (CHARACTER * text.length)));
  if (size >= SMALLEST_TYPE)
    label(surface, text, ...centreOf(frame, row, col), { size, family: palette.codeFont, fill: palette.ink });
}
