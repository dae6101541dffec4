import type { Palette } from './palette';
import { inset, type Box, type Surface } from './surface';

export type TileMarks = Record<
  'blocked' | 'puddles' | 'none' | 'marked' | 'wrong' | 'missed' | 'unfilled',
  Box[]
>;

/** `wrong` is for the user's table, and `missed` for the right entries in the same places. */
export function noMarks(): TileMarks {
  return { blocked: [], puddles: [], none: [], marked: [], wrong: [], missed: [], unfilled: [] };
}

/** Gives each kind of cell a shape of its own, so that none is told by colour alone. */
export function drawTileMarks(surface: Surface, palette: Palette, marks: TileMarks, radius: number): void {
  const { ink, muted, wrong, walkers } = palette;
  const all = (tiles: Box[], shape: (tile: Box) => string): string => tiles.map(shape).join('');
  if (marks.blocked.length) surface.path(all(marks.blocked, hatching), { stroke: ink, opacity: 0.3 });
  if (marks.puddles.length) {
    surface.path(all(marks.puddles, puddle), { fill: palette.water, opacity: 0.35 });
    surface.path(all(marks.puddles, puddle), { stroke: palette.water, width: 1.5 });
  }
  for (const tile of marks.none) surface.box(inset(tile, 0.5), radius, { stroke: ink, opacity: 0.14 });
  if (marks.none.length) surface.path(all(marks.none, dash), { stroke: muted, opacity: 0.8 });

  if (marks.marked.length) surface.path(all(marks.marked, dot), { fill: walkers[0] });
  for (const tile of marks.unfilled) surface.box(inset(tile, 0.5), radius, { stroke: muted, dash: [1, 3] });
  for (const tile of marks.missed)
    surface.box(inset(tile, 0.75), radius, { stroke: wrong, width: 1.5, dash: [3, 4] });
  for (const tile of marks.wrong) {
    surface.box(tile, radius, { fill: wrong, opacity: 0.2 });
    surface.box(inset(tile, 0.75), radius, { stroke: wrong, width: 1.5 });
  }
  if (marks.wrong.length) surface.path(all(marks.wrong, cross), { stroke: wrong, width: 1.5 });
}

function hatching(tile: Box): string {
  const { x, y, width, height } = inset(tile, 1);
  const spacing = Math.max(Math.min(5, height / 2.5), height / 7);
  let lines = '';
  for (let reach = spacing; reach < width + height; reach += spacing) {
    const [across, down] = [Math.min(reach, width), Math.min(reach, height)];
    lines += `M${x + across} ${y + reach - across}L${x + reach - down} ${y + down}`;
  }
  return lines;
}

/** A smooth, uneven blot: the curve through the midpoints of these corners. */
function puddle({ x, y, width, height }: Box): string {
  const reach = [0.54, 0.5, 0.3, 0.52, 0.52, 0.44, 0.4, 0.34];
  const corners = reach.map((radius, at) => {
    const angle = (2 * Math.PI * at) / reach.length;
    return [
      x + width * (0.5 + 0.95 * radius * Math.cos(angle)),
      y + height * (0.5 + 0.85 * radius * Math.sin(angle)),
    ];
  });
  const between = (at: number): string =>
    corners[at]
      .map((own, axis) => ((own + corners[(at + 1) % corners.length][axis]) / 2).toFixed(1))
      .join(' ');
  return `M${between(corners.length - 1)}${corners.map((corner, at) => `Q${corner.map((own) => own.toFixed(1)).join(' ')} ${between(at)}`).join('')}z`;
}

function dash({ x, y, width, height }: Box): string {
  const half = 1 + height / 16;
  return `M${x + width / 2 - half} ${y + height / 2}h${2 * half}`;
}

function dot({ x, y, height }: Box): string {
  const radius = 1.4 + height / 36;
  return `M${x + radius} ${y + 2 * radius}a${radius} ${radius} 0 1 0 0 -0.01z`;
}

function cross({ x, y, width, height }: Box): string {
  const size = 2 + height / 10;
  const margin = height / 10;
  return `M${x + width - margin} ${y + margin}l${-size} ${size}m${size} 0l${-size} ${-size}`;
}
