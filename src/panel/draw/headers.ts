import type { Patch } from '../../protocol';
import { shortened } from './cells';
import type { Drawing } from './drawing';
import {
  LABEL_HEIGHT,
  LABEL_TYPE,
  NUMBERS_HEIGHT,
  SMALLEST_TYPE,
  CHARACTER,
  centreOf,
  clamp,
  headerHeight,
  labelWidth,
  namesLabels,
  showsNumbers,
} from './frame';
import { label, type Type } from './surface';

/** Numbers the rows and columns, and gives them the letters or items that they carry. */
export function drawHeaders(drawing: Drawing): void {
  const { board, frame } = drawing;
  drawNumbering(drawing);
  if (showsNumbers(board, frame.cell)) drawLabels(drawing);
}

function smallType({ palette }: Drawing, isCurrent = false): Type {
  return {
    size: 10,
    family: palette.codeFont,
    fill: isCurrent ? palette.ink : palette.muted,
    bold: isCurrent,
  };
}

/** Every number, or every 2nd, 5th, 10th and so on where the cells are small. */
function drawNumbering(drawing: Drawing): void {
  const { surface, frame, board, cells } = drawing;
  const { body, cell } = frame;
  const { first, rowsAre, rowLabels = [], ...names } = board.axes;
  const top = body.y - headerHeight(board) + NUMBERS_HEIGHT / 2;
  const right = body.x - 7 - rowLabels.reduce((sum, one) => sum + labelWidth(board, one), 0);
  const prefix = rowsAre === 'wrapped' ? '+' : '';
  const widest = 6 * `${prefix}${frame.right - 1 + first}`.length;

  const corner = rowsAre ? names.col : names.row && `${names.row}\\${names.col}`;
  if (corner && corner.length <= 4 && cell.width >= 12)
    label(surface, corner, right + (rowsAre ? 0 : 2), top, { ...smallType(drawing), align: 'end' });
  for (const col of ticks(
    frame.left,
    frame.right,
    first,
    (widest + (cell.width < 12 ? 18 : 7)) / cell.width,
  )) {
    const [x] = centreOf(frame, 0, col);
    if (x - (cell.width < 12 ? 0 : widest / 2) < body.x || x + widest / 2 > body.x + body.width + 2) continue;
    label(surface, `${prefix}${col + first}`, x, top, smallType(drawing, cells[0]?.[1] === col));
  }
  if (rowsAre === 'unnumbered') return;
  for (const row of ticks(frame.top, frame.bottom, first, (cell.height < 12 ? 26 : 12) / cell.height)) {
    const [, y] = centreOf(frame, row, 0);
    if (y < body.y || y + 4 > body.y + body.height) continue;
    const number = rowsAre === 'wrapped' ? row * board.cols : row + first;
    label(surface, String(number), right, y, { ...smallType(drawing, cells[0]?.[0] === row), align: 'end' });
  }
}

function drawLabels(drawing: Drawing): void {
  const { surface, frame, board, palette, detail, cells } = drawing;
  const { body, cell } = frame;
  const { rowLabels = [], colLabels = [] } = board.axes;
  const patch: Patch = board.overview.texts ? board.overview : (detail ?? board.overview);
  const top = body.y - headerHeight(board);
  const type = (size: number, bold: boolean): Type => ({
    size,
    bold,
    family: palette.codeFont,
    fill: palette.ink,
  });

  colLabels.forEach(({ name, longest }, line) => {
    const y = top + NUMBERS_HEIGHT + (line + 0.4) * LABEL_HEIGHT;
    const size = Math.floor(clamp((cell.width - 4) / (CHARACTER * longest), SMALLEST_TYPE, LABEL_TYPE + 1));
    if (namesLabels(board)) label(surface, name, body.x - 7, y, { ...smallType(drawing), align: 'end' });
    for (let col = frame.left; col < frame.right; col++) {
      const [x] = centreOf(frame, 0, col);
      const text = patch.colLabels[line]?.[col - patch.col];
      if (text && x > body.x + 3 && x < body.x + body.width - 3)
        label(surface, shortened(text, cell.width, size), x, y, type(size, cells[0]?.[1] === col));
    }
  });
  let left = body.x - rowLabels.reduce((sum, one) => sum + labelWidth(board, one), 0);
  rowLabels.forEach((one, column) => {
    const width = labelWidth(board, one);
    const x = left + width / 2 - 2;
    left += width;
    if (namesLabels(board)) label(surface, one.name, x, top + NUMBERS_HEIGHT / 2, smallType(drawing));
    for (let row = frame.top; row < frame.bottom; row++) {
      const [, y] = centreOf(frame, row, 0);
      const text = patch.rowLabels[column]?.[row - patch.row];
      if (text && y > body.y + 3 && y < body.y + body.height - 3)
        label(
          surface,
          shortened(text, width, LABEL_TYPE),
          x,
          y,
          type(LABEL_TYPE, board.name !== 'lists' && cells[0]?.[0] === row),
        );
    }
  });
}

/** The indices in the range whose numbers are round and at least `least` apart. */
function ticks(from: number, to: number, first: number, least: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  const every = [1, 2, 5, 10].find((factor) => factor * power >= least)! * power;
  const indices = [];
  for (let at = Math.ceil((from + first) / every) * every - first; at < to; at += every) indices.push(at);
  return indices;
}
