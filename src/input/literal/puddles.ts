// The judge's own form of School Route: a width m, a height n, and puddles as [column, row] from 1.
import { t } from '@vscode/l10n';
import type { Position, Span } from '../../basics';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { MAX_CELLS } from '../limits';
import { cannotHold, emptyGrid, puddleOffMap, ragged, tooLarge } from '../refusals';
import { fit, wholeOf } from '../cells/shape';
import { type ReaderInput, textBefore, touches } from '../reader-input';
import { REACH } from './assignments';
import { openerOf } from './brackets';
import { nameBefore } from './likely';
import { type MapSize, mapSizeNear, PUDDLES, sizeInFront } from './map-size';
import { Nest } from './nest';
import { addPair, removePairs } from './pair-edits';
import { refuseStrayBracket } from './stray-bracket';

/** By a cell's index in the map, the rows of the list that name it. */
type Listed = Map<number, number[]>;

const AHEAD = 160;
const NO_ROWS =
  /\bnew \w+ ?\[0(?:\]\[\d*|, ?\d+)\](?! *[[{])|\bempty(?:Array|List)\(\)|\[\[Int\]\]\(\)|\bVec::new\(\)|\bmake\(\[\]\[\]int, ?0\)/g;
const ADDITION = /\b(\w+)(?:\.(?:add|append|extend|push|push_back|emplace_back)\(| \+= | = append\()/gi;

function pairOf({ sheet }: Nest, row: number): Position {
  return [sheet.values[row * 2], sheet.values[row * 2 + 1]];
}

function puddleMap(
  source: ReaderInput,
  nest: Nest,
  { m, n }: MapSize,
  span: Span,
  listed: Listed,
): FoundGrid {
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
      const passed = nest.sheet.cellFrom(offset) >> 1;
      const isUnder = (row: number): boolean =>
        row >= 0 && row < nest.sheet.count / 2 && touches(nest.spanOfRow(row), offset);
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

/** Whether the list is only a part of the puddles, as more follow it or are added later. */
function isAddedTo({ text }: ReaderInput, { span }: Nest): boolean {
  const after = text.slice(span.end, span.end + REACH).split(/\bsolution\(/)[0];
  const name = nameBefore(text, span.start);
  return after.startsWith('[') || [...after.matchAll(ADDITION)].some(([, list]) => list === name);
}

/** While its first pair is being typed, a list of puddles is a column or a triangle. */
function refuseHalfPair({ text }: ReaderInput, nest: Nest): void {
  const { sheet } = nest;
  const size = sheet.rows <= 2 && sheet.widthOf(0) === 1 ? mapSizeNear(text, nest.span) : undefined;
  if (size?.isCertain && size.m * size.n !== sheet.count) throw ragged(0, 1, 2, nest.spanOfRow(0));
}

/** The map that a list of pairs stands for, if it is one of puddles and its size can be found. */
export function* puddlesOf(source: ReaderInput, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet } = nest;
  if (nest.stop || nest.height > 2) return undefined;
  const isEmpty = sheet.count === 0 && sheet.rows <= 1;
  const layout = nest.height === 2 && !sheet.marks ? fit(sheet, wholeOf(sheet)) : undefined;
  if (layout) refuseHalfPair(source, nest);
  const size =
    isEmpty || (layout?.width === 2 && !layout.triangle) ? mapSizeNear(source.text, nest.span) : undefined;
  if (!size || (isEmpty && size.isDoubtful) || isAddedTo(source, nest)) return undefined;
  const { m, n, isCertain } = size;
  // In `cost(3, 2, [[1, 2], [3, 1], [2, 2]])` the numbers are the size of the list itself.
  const mayBeOwnSize =
    m * n === sheet.count && (m === 2 || n === 2) && !PUDDLES.test(nameBefore(source.text, nest.span.start));
  if (!isCertain && (mayBeOwnSize || m * n === 0)) return undefined;

  if (nest.firstRow) refuseStrayBracket(source, nest);
  const listed: Listed = new Map();
  for (let row = 0; row < sheet.count / 2; row++) {
    const [x, y] = pairOf(nest, row);
    if (x < 1 || x > m || y < 1 || y > n) {
      if (mayBeOwnSize || !isCertain) return undefined;
      throw puddleOffMap([x, y], m, n, nest.spanOfRow(row));
    }
    const at = (y - 1) * m + x - 1;
    if (!listed.get(at)?.push(row)) listed.set(at, [row]);
    if (row % 10_000 === 9999) yield;
  }
  const span = { start: size.start ?? nest.span.start, end: nest.span.end };
  if (m * n === 0) throw emptyGrid(span);
  if (!(m * n <= MAX_CELLS)) throw tooLarge(span);
  return puddleMap(source, nest, size, span, listed);
}

/** A list that is made with no rows, as by `new int[0][]` or `emptyArray()`, around the offset or a little after it. */
function noRowsNear(source: ReaderInput, offset: number): Nest | undefined {
  const from = Math.max(0, offset - 30);
  for (const match of source.text.slice(from, offset + AHEAD).matchAll(NO_ROWS)) {
    const [start, end] = [from + match.index, from + match.index + match[0].length];
    if (end >= offset) return Nest.ofRows(source, { start, end, bracket: '[', named: true }, ',', end);
  }
  return undefined;
}

/** With the cursor on `m` or `n`, or between them and the list that they stand before. */
export function* puddlesAhead(source: ReaderInput, offset: number): Work<FoundGrid | undefined> {
  const { text } = source;
  const ahead = text.slice(offset, offset + AHEAD);
  const assigned = /\b[mn]["']? *[:=][ \d,]*$/i.test(textBefore(text, offset, 20))
    ? Number(/\d*$/.exec(textBefore(text, offset, 20))![0] + /^\d*/.exec(ahead)![0])
    : 0;
  const noRows = noRowsNear(source, offset);
  const isOnNoRows = noRows && (sizeInFront(text, noRows.span)?.start ?? noRows.span.start) <= offset;
  if (isOnNoRows) return yield* puddlesOf(source, noRows);
  for (const { index } of [...ahead.matchAll(/[[({]/g)].slice(0, 4)) {
    const start = offset + index;
    const sizeStart = sizeInFront(text, { start, end: start })?.start;
    if (sizeStart === undefined ? !assigned : sizeStart > offset) continue;
    const opener = openerOf(text, start);
    const found = opener && (yield* puddlesOf(source, yield* Nest.read(source, opener)));
    if (found && (sizeStart !== undefined || [found.grid.cols, found.grid.rows].includes(assigned)))
      return found;
  }
  return undefined;
}
