// A map that is given as its size and a list of its walls, each as [column, row] from 1.
import { t } from '@vscode/l10n';
import type { Position, Span } from '../../basics';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { MAX_CELLS } from '../limits';
import { type ReaderInput, touches } from '../reader-input';
import { badCell, cannotHold, emptyGrid, puddleOffMap, ragged, tooLarge } from '../refusals';
import type { Nest } from './nest';
import { addPair, removePairs } from './pair-edits';

/** By a cell's index in the map, the rows of the list that name it. */
type Listed = Map<number, number[]>;

function pairOf({ buffer }: Nest, row: number): Position {
  return [buffer.values[row * 2], buffer.values[row * 2 + 1]];
}

function mapOf(source: ReaderInput, nest: Nest, [m, n]: number[], span: Span, listed: Listed): FoundGrid {
  const values = new Int8Array(m * n);
  for (const at of listed.keys()) values[at] = 1;
  const [min, max] = [listed.size === m * n ? 1 : 0, listed.size > 0 ? 1 : 0];
  const isOnMap = (row: number, col: number): boolean => row >= 0 && row < n && col >= 0 && col < m;
  return {
    grid: { rows: n, cols: m, triangle: false, values, min, max },
    span,
    form: 'puddles',
    notes: [t('Read as a map {0} wide and {1} high, with each puddle as [column, row] from 1.', m, n)],
    likely: true,
    cellAt(offset) {
      const passed = nest.buffer.cellFrom(offset) >> 1;
      const isUnder = (row: number): boolean =>
        row >= 0 && row < nest.buffer.count / 2 && touches(nest.spanOfRow(row), offset);
      const row = [passed + 1, passed].find(isUnder);
      if (row === undefined) return null;
      const [x, y] = pairOf(nest, row);
      return [y - 1, x - 1];
    },
    spanOf(row, col) {
      const rows = isOnMap(row, col) ? listed.get(row * m + col) : undefined;
      return rows && nest.spanOfRow(rows[0]);
    },
    edit(row, col, value) {
      if (!isOnMap(row, col) || (value !== 0 && value !== 1)) throw cannotHold(value, [row, col], span);
      if (value === values[row * m + col]) return { start: span.end, end: span.end, text: '' };
      const rows = listed.get(row * m + col);
      const edit = rows ? removePairs(source, nest, rows) : addPair(source, nest, col + 1, row + 1);
      if (!edit) throw cannotHold(value, [row, col], span);
      return edit;
    },
  };
}

/** The map of a list of pairs, which may be empty. `size` is the width and the height. */
export function* mapOfWalls(source: ReaderInput, nest: Nest, size: number[], span: Span): Work<FoundGrid> {
  const { buffer } = nest;
  const [m, n] = size;
  const listed: Listed = new Map();
  for (let row = 0; row < buffer.rows && buffer.count > 0; row++) {
    if (buffer.widthOf(row) !== 2) throw ragged(row, buffer.widthOf(row), 2, nest.spanOfRow(row));
    const bad = [0, 1].find((col) => !buffer.isNumber(row * 2 + col));
    if (bad !== undefined) throw badCell(buffer.textOf(row * 2 + bad), [row, bad], nest.spanOfRow(row));
    const [x, y] = pairOf(nest, row);
    if (x < 1 || x > m || y < 1 || y > n) throw puddleOffMap([x, y], m, n, nest.spanOfRow(row));
    const at = (y - 1) * m + x - 1;
    if (!listed.get(at)?.push(row)) listed.set(at, [row]);
    if (row % 10_000 === 9999) yield;
  }
  if (m < 1 || n < 1) throw emptyGrid(span);
  if (m * n > MAX_CELLS) throw tooLarge(span);
  return mapOf(source, nest, size, span, listed);
}
