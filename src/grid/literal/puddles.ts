// The judge's own form of School Route: a width m, a height n, and puddles as [column, row] from 1.
import { t } from '@vscode/l10n';
import type { Span } from '../../basics';
import type { Work } from '../../work';
import type { FoundGrid, TextEdit } from '../grid';
import { MAX_CELLS } from '../limits';
import { cannotHold, emptyGrid, puddleOffMap, tooLarge } from '../refusals';
import { fit, wholeOf } from '../sheet/layout';
import { type Source, textBefore, touches } from '../source';
import { CLOSERS, openerOf } from './brackets';
import { nameBefore } from './likely';
import { mapSizeNear, sizeInFront } from './map-size';
import { Nest } from './nest';

/** The text of a first pair, in the style that the empty list's own brackets call for. */
function firstPair({ text, languageId }: Source, { opener }: Nest, pair: string): string {
  const before = textBefore(text, opener.start, 40);
  const call = opener.bracket === '(' ? /[\w.]+(?=(?:<.*>)?$)/.exec(before)?.[0] : undefined;
  const name = call === 'arrayOf' ? 'intArrayOf' : (call ?? /\w+!$/.exec(before)?.[0] ?? '');
  const isJagged = languageId === 'csharp' && /\[\]\[\]\s*$/.test(before);
  return `${isJagged ? 'new[] ' : name}${opener.bracket}${pair}${CLOSERS[opener.bracket]}`;
}

function addPair(source: Source, nest: Nest, x: number, y: number): TextEdit {
  const { sheet, span } = nest;
  const insert = (at: number, text: string): TextEdit => ({ start: at, end: at, text });
  if (sheet.count === 0) {
    const pair = `${x}, ${y}`;
    return nest.height === 1
      ? insert(span.end - 1, firstPair(source, nest, pair))
      : insert(nest.spanOfRow(0).end - 1, pair);
  }
  const last = nest.spanOfRow(sheet.rows - 1);
  const [first, second] = [sheet.places.spanOf(sheet.count - 2), sheet.places.spanOf(sheet.count - 1)];
  const between = (start: number, end: number): string => source.text.slice(start, end);
  const comma = between(first.end, second.start);
  const pair = `${between(last.start, first.start)}${x}${comma}${y}${between(second.end, last.end)}`;
  const gap = sheet.rows > 1 ? between(nest.spanOfRow(sheet.rows - 2).end, last.start) : '';
  return insert(last.end, (/^,?\s*$/.test(gap) && gap ? gap : comma) + pair);
}

/** Removes the rows, which are more than one only where a puddle is listed twice. */
function removePairs({ text }: Source, nest: Nest, rows: number[]): TextEdit {
  const cuts = rows.map((row): Span => {
    const { start, end } = nest.spanOfRow(row);
    const after = /^\s*[,;]\s*|^ +(?=[[(])/.exec(text.slice(end, Math.min(end + 80, nest.span.end)));
    if (after) return { start, end: end + after[0].length };
    return { start: start - (row > 0 ? /,? *$/.exec(textBefore(text, start, 80))![0].length : 0), end };
  });
  const kept = cuts.slice(1).map((cut, i) => text.slice(cuts[i].end, cut.start));
  return { start: cuts[0].start, end: cuts.at(-1)!.end, text: kept.join('') };
}

/** The map that a list of pairs stands for, if it is one of puddles and its size can be found. */
export function* puddlesOf(source: Source, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet } = nest;
  const layout = fit(sheet, wholeOf(sheet));
  const isEmpty = sheet.count === 0 && sheet.rows === 1;
  if (!isEmpty && (sheet.marks || layout?.width !== 2 || layout.triangle)) return undefined;
  const size = mapSizeNear(source.text, nest.span);
  if (!size || (isEmpty && nest.opener.bracket === '(' && !nest.opener.named && !size.isCertain))
    return undefined;
  const { m, n } = size;
  const span = { start: size.start ?? nest.span.start, end: nest.span.end };
  const pairOf = (row: number): number[] => [sheet.values[row * 2], sheet.values[row * 2 + 1]];
  const isNamed = /puddle/i.test(nameBefore(source.text, nest.span.start));
  const mayBeItsOwnSize = !isNamed && m * n === sheet.count && (m === 2 || n === 2);
  if (mayBeItsOwnSize && !size.isCertain) return undefined;

  const rowsAt = new Map<number, number[]>();
  for (let row = 0; row < sheet.count / 2; row++) {
    const [x, y] = pairOf(row);
    if (x < 1 || x > m || y < 1 || y > n) {
      if (mayBeItsOwnSize || !size.isCertain) return undefined;
      throw puddleOffMap([x, y], m, n, nest.spanOfRow(row));
    }
    const at = (y - 1) * m + x - 1;
    if (!rowsAt.get(at)?.push(row)) rowsAt.set(at, [row]);
    if (row % 10_000 === 9999) yield;
  }
  if (m * n === 0 && !size.isCertain) return undefined;
  if (m * n === 0) throw emptyGrid(span);
  if (!(m * n <= MAX_CELLS)) throw tooLarge(span);
  const values = new Int8Array(m * n);
  for (const at of rowsAt.keys()) values[at] = 1;
  const isOnMap = (row: number, col: number): boolean => row >= 0 && row < n && col >= 0 && col < m;

  return {
    grid: {
      rows: n,
      cols: m,
      triangle: false,
      values,
      min: rowsAt.size === m * n ? 1 : 0,
      max: rowsAt.size ? 1 : 0,
    },
    span,
    form: 'puddles',
    notes: [t('Read as a map {0} wide and {1} high, with each puddle as [column, row] from 1.', m, n)],
    likely: true,
    cellAt(offset) {
      const row = sheet.places.cellFrom(offset) >> 1;
      const under = [row + 1, row].find(
        (each) => each >= 0 && each < sheet.count / 2 && touches(nest.spanOfRow(each), offset),
      );
      if (under === undefined) return null;
      const [x, y] = pairOf(under);
      return [y - 1, x - 1];
    },
    spanOf(row, col) {
      const listed = isOnMap(row, col) ? rowsAt.get(row * m + col) : undefined;
      return listed && nest.spanOfRow(listed[0]);
    },
    edit(row, col, value) {
      if (!isOnMap(row, col) || (value !== 0 && value !== 1)) throw cannotHold(value, [row, col], span);
      const listed = rowsAt.get(row * m + col);
      if (value === values[row * m + col]) return { start: span.end, end: span.end, text: '' };
      return listed ? removePairs(source, nest, listed) : addPair(source, nest, col + 1, row + 1);
    },
  };
}

/** With the cursor on `m` or `n`, or between them and the list that they stand before. */
export function* puddlesAhead(source: Source, offset: number): Work<FoundGrid | undefined> {
  const ahead = source.text.slice(offset, offset + 120);
  for (const { index } of [...ahead.matchAll(/[[({]/g)].slice(0, 4)) {
    const list = { start: offset + index, end: offset + index };
    if ((sizeInFront(source.text, list)?.start ?? Infinity) > offset) continue;
    const opener = openerOf(source.text, list.start);
    const nest = opener && (yield* Nest.read(source, opener));
    const found =
      nest &&
      !nest.stop &&
      nest.height <= 2 &&
      (nest.height === 2 || nest.sheet.count === 0) &&
      (yield* puddlesOf(source, nest));
    if (found) return found;
  }
  return undefined;
}
