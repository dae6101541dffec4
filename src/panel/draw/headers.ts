import type { Drawing } from './drawing';
import { HEADER_HEIGHT, centreOf } from './frame';
import { label, type Type } from './surface';

/** Numbers the rows and columns: every one, or every 2nd, 5th, 10th and so on where they are small. */
export function drawHeaders({ surface, frame, board, palette, cells }: Drawing): void {
  const { body, cell } = frame;
  const { first, ...names } = board.axes;
  const type = (current: boolean): Type => ({
    size: 10,
    family: palette.codeFont,
    fill: current ? palette.ink : palette.muted,
    bold: current,
  });
  const widest = 6 * String(frame.right - 1 + first).length;

  const corner = `${names.row}\\${names.col}`;
  if (names.row && corner.length <= 4 && cell.width >= 12)
    label(surface, corner, body.x - 5, body.y - HEADER_HEIGHT / 2, { ...type(false), align: 'end' });
  for (const col of ticks(
    frame.left,
    frame.right,
    first,
    (widest + (cell.width < 12 ? 18 : 7)) / cell.width,
  )) {
    const [x] = centreOf(frame, 0, col);
    if (x - (cell.width < 12 ? 0 : widest / 2) < body.x || x + widest / 2 > body.x + body.width + 2) continue;
    label(surface, String(col + first), x, body.y - HEADER_HEIGHT / 2, type(cells[0]?.[1] === col));
  }
  for (const row of ticks(frame.top, frame.bottom, first, (cell.height < 12 ? 26 : 12) / cell.height)) {
    const [, y] = centreOf(frame, row, 0);
    if (y < body.y || y + 4 > body.y + body.height) continue;
    label(surface, String(row + first), body.x - 7, y, { ...type(cells[0]?.[0] === row), align: 'end' });
  }
}

/** The indices in the range whose numbers are round and at least `least` apart. */
function ticks(from: number, to: number, first: number, least: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  const every = [1, 2, 5, 10].find((factor) => factor * power >= least)! * power;
  const indices = [];
  for (let at = Math.ceil((from + first) / every) * every - first; at < to; at += every) indices.push(at);
  return indices;
}
