// The stops of the polylines, as on a map of a railway: round for the first walker and square for the others.
import { Look, Stop } from '../../protocol';
import { sampleOf, toneOfTile, typeSizeOf } from './cells';
import { reachedOn, type Drawing } from './drawing';
import { CHARACTER, centreOf, clamp, showsNumbers, sideOf } from './frame';
import { rampOf } from './palette';
import { around, inset } from './surface';
import { paintOfWalker, pointsInSight } from './polylines';

/** In a smaller cell a ring would crowd the number, so the stop is filled instead. */
const SMALLEST_RING = 34;

/**
 * Where walkers pick things up, the stop is filled with the colour of the one who does, and the other
 * stops only clear the line from behind their numbers. Returns the filled stops, as `row × cols + col`.
 */
export function drawStops(drawing: Drawing): Set<number> {
  const { surface, frame, board, palette, polylines } = drawing;
  const filled = new Set<number>();
  if (!showsNumbers(board, frame.cell)) {
    drawPicks(drawing);
    return filled;
  }
  const { fills } = rampOf(palette, board);
  const size = typeSizeOf(drawing);
  const side = sideOf(frame);
  const height = Math.min(frame.cell.height - 2, Math.max(1.8 * size, 0.52 * frame.cell.height));
  const ringed = new Set<number>();

  for (const [walker, polyline] of polylines.entries()) {
    const reached = reachedOn(polyline, drawing);
    for (const { index, row, col } of pointsInSight(drawing, polyline)) {
      const cell = row * board.cols + col;
      if (ringed.has(cell)) continue;
      const { tone = Look.plain, text = '' } = sampleOf(drawing, row, col) ?? {};
      const width = Math.min(frame.cell.width - 1, Math.max(height, (text.length * CHARACTER + 0.8) * size));
      const box = around(...centreOf(frame, row, col), width, height);
      const radius = walker
        ? height / 8
        : clamp(1.5 * (width - text.length * CHARACTER * size), 3, height / 2);
      const { stroke } = paintOfWalker(palette, walker, 0);
      const solid =
        index <= reached && (polyline.picks ? polyline.picks[index] === Stop.picks : side < SMALLEST_RING);
      const passed = polyline.picks?.[index] === Stop.passes;
      surface.box(passed ? inset(box, 0.16 * height) : box, radius, {
        fill: solid ? stroke : fills[toneOfTile(tone)],
      });
      if (passed) continue;
      ringed.add(cell);
      if (solid) filled.add(cell);
      else
        surface.box(box, radius, {
          stroke,
          width: clamp(side / 24, 1.5, 2.5),
          opacity: index > reached ? 0.35 : 1,
        });
    }
  }
  return filled;
}

/** Too small for numbers: a bead for each pick, and for each stop that has no line to show it. */
function drawPicks(drawing: Drawing): void {
  const { surface, frame, board, palette, polylines } = drawing;
  for (const [walker, polyline] of polylines.entries()) {
    const { picks, links } = polyline;
    const hasNoLine = links?.length === 0 || board.axes.rowsAre === 'wrapped';
    const size = Math.max(0.8 * sideOf(frame), hasNoLine ? 4 : 0);
    if (size < 4 || !(picks || hasNoLine)) continue;
    const reached = reachedOn(polyline, drawing);
    const beads = new Map<string, string>();
    for (const { index, row, col } of pointsInSight(drawing, polyline)) {
      if ((picks && picks[index] !== Stop.picks) || index > reached) continue;
      const [x, y] = centreOf(frame, row, col);
      const bead = walker
        ? `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`
        : `M${x - size / 2} ${y}a${size / 2} ${size / 2} 0 1 0 0 -0.01z`;
      beads.set(`${Math.floor(x / 3)} ${Math.floor(y / 3)}`, bead);
    }
    surface.path([...beads.values()].join(''), { fill: paintOfWalker(palette, walker, 0).stroke });
  }
}
