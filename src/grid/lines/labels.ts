// The labels above and beside a table's numbers.
import { t } from '@vscode/l10n';
import type { Area } from '../sheet/layout';
import type { Sheet } from '../sheet/sheet';

export interface Labelled {
  area: Area;
  notes: string[];
  /** The rows are named by words, as in a table of anything else. */
  hasWords: boolean;
}

const CORNER = /^$|[\\/]|^(?:#|id|idx|index|no\.?|rows?|name|label|dp|[iry]|행|번호)$/i;
const SHORT_LABEL = /^(?:[A-Za-z]|(?:[a-z]|row|line|행) ?[=_]? ?\d+|\d+ ?(?:행|열)|\d+[:)]|\[\d+,\])$/i;
const TOTAL = /^(?:totals?|sum|합계|계)$/i;

/** Whether `count` cells, found by their place from 0, go up by one. */
function countsUp(sheet: Sheet, count: number, cellAt: (place: number) => number): boolean {
  const first = sheet.values[cellAt(0)];
  for (let place = 0; place < count; place++)
    if (!sheet.isNumber(cellAt(place)) || sheet.values[cellAt(place)] !== first + place) return false;
  return count > 0;
}

function hasNumber(sheet: Sheet, row: number): boolean {
  for (let cell = sheet.startOf(row); cell < sheet.startOf(row + 1); cell++)
    if (sheet.isNumber(cell)) return true;
  return false;
}

/** Whether the first row numbers the columns, and whether the first column then numbers the rows. */
function numbering(sheet: Sheet, first: number, hasHeading: boolean): 'columns' | 'both' | undefined {
  const [start, width] = [sheet.startOf(first), sheet.widthOf(first + 1) - 1];
  const hasCorner = sheet.widthOf(first) > width;
  if (
    width < 1 ||
    sheet.widthOf(first) !== (hasCorner ? width + 1 : width) ||
    (hasCorner && sheet.isNumber(start))
  )
    return undefined;
  const counts = countsUp(sheet, width, (place) => start + place + (hasCorner ? 1 : 0));
  const rowsCount =
    sheet.values[sheet.startOf(first + 1)] <= 1 &&
    countsUp(sheet, sheet.rows - first - 1, (place) => sheet.startOf(first + 1 + place));
  if (rowsCount && counts && (hasCorner || (width > 1 && sheet.values[start] <= 1 && sheet.rows - first > 2)))
    return 'both';
  if (sheet.isNumber(sheet.startOf(first + 1))) return undefined;
  const corner = hasCorner ? sheet.textOf(start) : '';
  const isYears = counts && sheet.values[start + 1] > 1900;
  return (hasHeading && !SHORT_LABEL.test(corner)) ||
    isYears ||
    (counts ? CORNER.test(corner) : corner === '' && hasCorner)
    ? 'columns'
    : undefined;
}

/** What the table's heading, which is not in the sheet, says of its first column. */
export function namesIndex(heading: string): boolean {
  return CORNER.test(
    heading
      .replace(/^[\s\ufeff]*?\|/, '')
      .split(/[,;|\t&]/)[0]
      .replace(/["*]/g, '')
      .trim(),
  );
}

export function withoutLabels(
  sheet: Sheet,
  hasHeading: boolean,
  isIndexed: boolean,
  isSpaced: boolean,
): Labelled {
  const area = { first: 0, end: sheet.rows, labels: 0 };
  const notes: string[] = [];
  const isMostlyNumbers = hasNumber(sheet, sheet.rows - 1) && sheet.symbolCount * 2 <= sheet.count + 2;
  if (sheet.rows < 2 || !isMostlyNumbers) return { area, notes, hasWords: false };

  const isLettered =
    !hasNumber(sheet, 0) && /^[\p{L}]?$/u.test(sheet.textOf(0)) && sheet.textOf(0) !== sheet.textOf(1);
  const numbered = isLettered ? undefined : numbering(sheet, 0, hasHeading);
  if (isLettered || numbered) {
    area.first = 1;
    notes.push(t('The first row was taken as column labels.'));
  }
  const firstCell = (row: number): number => sheet.startOf(row) + area.labels;
  const isLabelColumn = (): boolean => {
    for (let row = area.first; row < area.end; row++)
      if (sheet.widthOf(row) <= area.labels + 1 || sheet.isNumber(firstCell(row))) return false;
    const [one, other] = [area.first, area.end - 1].map((row) => sheet.textOf(firstCell(row)));
    if (/^[-+]?\d*[.,]?\d+$|^[.#*]$/.test(one) || /^-?(inf|none|null)/i.test(one)) return false;
    return isSpaced ? SHORT_LABEL.test(one) && SHORT_LABEL.test(other) && one !== other : true;
  };
  while (sheet.marks && isLabelColumn()) area.labels++;
  const label = (row: number): string => (area.labels ? sheet.textOf(firstCell(row) - 1) : '');
  const hasWords = label(area.first) !== '' && !SHORT_LABEL.test(label(area.first));
  if (TOTAL.test(label(area.end - 1)) && area.end - area.first > 1) {
    area.end--;
    notes.push(t('The last row was taken as totals.'));
  }
  const isIndexColumn =
    (isIndexed || (isLettered && namesIndex(sheet.textOf(0)))) &&
    sheet.widthOf(area.first) > 1 &&
    sheet.values[firstCell(area.first)] <= 1 &&
    countsUp(sheet, area.end - area.first, (place) => firstCell(area.first + place));
  if (area.labels === 0 && (numbered === 'both' || isIndexColumn)) area.labels = 1;
  if (area.labels > 0) notes.push(t('The first column was taken as row labels.'));
  return { area, notes, hasWords };
}
