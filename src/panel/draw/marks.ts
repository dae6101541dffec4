import type { Arrow } from '../../protocol';
import { tileOf } from './cells';
import type { Drawing } from './drawing';
import { boxOf, centreOf, clamp, sideOf } from './frame';
import { arrowhead, lineThrough, towards, type Point } from './lines';
import type { Palette } from './palette';
import { around, inset, type Box, type Paint } from './surface';
import { paintOfWalker } from './polylines';

/** An entry may read a whole row. Past this many reads, only those that count get an arrow. */
const MOST_ARROWS = 8;

export function drawBlock({ surface, frame, board, palette, block }: Drawing): void {
  if (!block) return;
  const [from, to] = [boxOf(frame, ...block.from), boxOf(frame, ...block.to)];
  const box = { ...from, width: to.x + to.width - from.x, height: to.y + to.height - from.y };
  const side = sideOf(frame);
  if (board.name === 'input') surface.box(box, side / 10, { fill: palette.walkers[0], opacity: 0.14 });
  surface.box(box, side / 10, { stroke: palette.walkers[0], width: clamp(side / 14, 2, 4) });
}

/** The calls that are waiting for their values, joined in the order in which they were made. */
export function drawStack({ surface, frame, board, palette, stack }: Drawing): void {
  if (!stack || board.name !== 'table') return;
  const width = clamp(sideOf(frame) / 4, 2, 14);
  surface.path(lineThrough(frame, stack), paintOfStack(palette, width));
}

export function paintOfStack({ walkers }: Palette, width: number): Paint {
  return { stroke: walkers[1], width, opacity: 0.55 };
}

/** Outlines the entries that the inspected one read. */
export function drawReads(drawing: Drawing): void {
  const { surface, palette } = drawing;
  for (const { from, role } of arrowsToDraw(drawing)) {
    const [tile, radius] = tileOf(drawing, ...from);
    const line = role === 'loser' ? { dash: [2, 4] } : { width: 1.5 };
    surface.box(inset(tile, 0.5), radius, { ...line, stroke: palette.ink, opacity: 0.7 });
  }
}

export function drawSelection(drawing: Drawing): void {
  const { surface, palette, board, cells } = drawing;
  const areWalkers = cells.length > 1 && board.onGrid;
  cells.forEach(([row, col], at) => {
    const walker = areWalkers ? at : 0;
    const [tile, radius] = visibleTile(drawing, row, col);
    const shared = walker > 0 && cells[0][0] === row && cells[0][1] === col;
    const box = inset(tile, shared ? 4 : 0);
    const stroke = areWalkers ? paintOfWalker(palette, walker, 2).stroke : palette.ink;
    surface.box(box, radius, { stroke: palette.paper, width: 4.5 });
    surface.box(box, radius, { stroke, width: 2.5, dash: walker ? [4, 5] : undefined });
  });
}

/** A cell's tile, grown where it would be too small to find. */
function visibleTile(drawing: Drawing, row: number, col: number): [Box, number] {
  const [{ width, height }, radius] = tileOf(drawing, row, col);
  return [around(...centreOf(drawing.frame, row, col), Math.max(width, 14), Math.max(height, 14)), radius];
}

export function drawArrows(drawing: Drawing): void {
  for (const arrow of arrowsToDraw(drawing)) drawArrow(drawing, arrow);
}

function arrowsToDraw({ arrows, frame }: Drawing): Arrow[] {
  if (sideOf(frame) < 14) return [];
  const losers = arrows.filter(({ role }) => role === 'loser');
  const others = arrows.filter(({ role }) => role !== 'loser');
  return arrows.length > MOST_ARROWS ? others : [...losers, ...others];
}

/** Bows to one side, to keep clear of the polyline and of the numbers between its ends. */
function drawArrow({ surface, frame, board, palette }: Drawing, { from, to, role }: Arrow): void {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(down, across);
  if (!length) return;
  /** Both distances are in cells. */
  const point = (along: number, aside: number): Point =>
    centreOf(
      frame,
      from[0] + (down * along - across * aside) / length,
      from[1] + (across * along + down * aside) / length,
    );
  const side = sideOf(frame);
  const clear = side < 44 ? 0.38 : 0.3;
  // Along a table of one index it keeps below the numbers, as the route hops above them.
  const turn = board.axes.rowsAre && across > 0 && !down ? -1 : 1;
  const [start, bend, end] = [
    point(0.16, turn * clear),
    point(
      length / 2,
      turn * (down ? clear + 0.08 * Math.min(length, 6) : Math.min(0.62, clear + 0.08 * length)),
    ),
    point(length - 0.25, turn * clear),
  ];

  const lost = role === 'loser';
  const width = clamp(side / 32, 1.25, 2.5) * (lost ? 0.8 : 1);
  const size = 2.6 * width + 3;
  const shaft = `M${start.join(' ')}Q${bend.join(' ')} ${towards(end, bend, size / 2).join(' ')}`;
  const head = arrowhead(bend, end, size);

  surface.path(shaft + head, { stroke: palette.paper, width: width + 2, opacity: 0.5 });
  surface.path(shaft, { stroke: palette.ink, width, dash: lost ? [width, 2.5 * width] : undefined });
  surface.path(head, { fill: lost ? palette.paper : palette.ink, stroke: palette.ink });
}
