// Decides what a block of rows is: cases with headers, a table with labels, a plain grid, or none.
import { t } from '@vscode/l10n';
import type { Work } from '../../work';
import type { Cell, FoundGrid } from '../grid';
import { MAX_CELLS } from '../limits';
import { digitsOrColumn, headerMismatch, severalGrids, tooLarge } from '../refusals';
import type { CellText } from '../sheet/cell-text';
import { foundIn, type Reading } from '../sheet/found';
import { type Area, fit, fitOrRefuse, hasColumnOf, wholeOf } from '../sheet/layout';
import { NOT_A_CELL, Sheet } from '../sheet/sheet';
import type { Source } from '../source';
import { casesOf, countsOn } from './header';
import { withoutLabels } from './labels';
import { readRow, type RowText } from './row-text';
import { isMap, type Split, splitOf } from './runs';

export interface Lines {
  rows(): Iterable<RowText>;
  /** Whether one number to a line, with no header, may be a grid. */
  allowsColumn: boolean;
  /** The code around the rows splits each into characters. */
  isSplit?: boolean;
  /** The first row stands above a table's rule. */
  hasHeading?: boolean;
  /** A line of labels above the rows calls their first column an index. */
  isIndexed?: boolean;
}

const SAMPLE_ROWS = 40;

/** Where semicolons set cells apart, a comma is the decimal point and `1.000` may be a thousand. */
function cellRule(separator: string): (cell: CellText) => CellText {
  return (cell) => {
    const hasUnit = /\d[a-z]+$/i.test(cell.core) && !/^-?0x/i.test(cell.core);
    const isGrouped = separator === ',' && !cell.quoted && /^0\d\d$/.test(cell.core);
    if (hasUnit || isGrouped) return { ...cell, kind: 'other' };
    if (separator !== ';') return cell;
    if (/\d[.,]\d{3}$/.test(cell.core)) return { ...cell, kind: 'other' };
    const whole = /^(-?\d{1,15}),0+$/.exec(cell.core);
    return whole ? { ...cell, kind: 'number', value: Number(whole[1]) + 0 } : cell;
  };
}

export function* sheetOf(
  text: string,
  rows: Iterable<RowText>,
  separator: string,
  split: boolean,
): Work<Sheet> {
  const sheet = new Sheet(text, cellRule(separator));
  for (const row of rows) yield* readRow(sheet, row, split);
  return sheet;
}

/** The case that holds the offset; null if there are cases, but none there. */
function caseAt(source: Source, sheet: Sheet, offset: number): Reading | null | undefined {
  const whole = fit(sheet, wholeOf(sheet));
  if (whole && (whole.triangle ? whole.lines > 2 : source.selected && whole.width > 1 && whole.lines > 1))
    return undefined;
  const cases = casesOf(sheet);
  if (!cases) return undefined;
  if (offset < cases[0].header.start && cases.length > 1 && cases[0].first > 0)
    throw severalGrids(sheet.spanOfRows(0));
  const chosen = cases.findLast(({ header }) => header.start <= offset + 1) ?? cases[0];
  const span = sheet.spanOfRows(cases.length === 1 ? 0 : chosen.first, chosen.end - 1);
  if (offset > span.end) return null;
  const header = source.text.slice(chosen.header.start, chosen.header.end).replace(/\s+/g, ' ');
  const notes = [t('The line “{0}” was taken as the size of the grid.', header)];
  if (chosen === cases.at(-1) && chosen.end < sheet.rows)
    notes.push(t('The lines after the last row were left out.'));
  return { sheet, layout: chosen.layout, span, notes };
}

/** Refuses a first line that looks like a size, and is neither that nor a row. */
function refuseBadHeader(sheet: Sheet, area: Area): void {
  const counts = area.first === 0 && area.labels === 0 ? countsOn(sheet, 0) : undefined;
  if (!counts || counts.length > 2 || fit(sheet, area)) return;
  const span = sheet.spanOfRows(0);
  if (counts[0] * (counts[1] ?? 1) > MAX_CELLS) throw tooLarge(span);
  const body = { ...area, first: 1 };
  const layout = fit(sheet, body);
  if (layout) throw headerMismatch(sheet.text.slice(span.start, span.end), layout.lines, layout.width, span);
  const beginsTriangle = counts.length === 1 && sheet.widthOf(1) === 2 && sheet.widthOf(2) === 3;
  if (sheet.widthOf(0) !== sheet.widthOf(1) && !beginsTriangle) area.first = 1;
}

/** Numbers of one length, one to a line, could as well be rows of digits. */
function mayBeDigits(sheet: Sheet, sample: RowText[]): boolean {
  const runs = sample.map(({ start, end }) => sheet.text.slice(start, end));
  return runs.every((run) => /^\d\d+$/.test(run) && run.length === runs[0].length);
}

function* plainGrid(
  source: Source,
  sheet: Sheet,
  lines: Lines,
  sample: RowText[],
  split: Split,
): Work<FoundGrid | undefined> {
  const isSpaced = sample.at(-1)!.separator.trim() === '' && sample.at(-1)!.separator !== '\t';
  const { area, notes, hasWords } = split
    ? { area: wholeOf(sheet), notes: [], hasWords: false }
    : withoutLabels(sheet, !!lines.hasHeading, !!lines.isIndexed, isSpaced);
  if (sample[0].optional && area.first === 0 && !fit(sheet, area)) area.first = 1;
  const span = sheet.spanOfRows(sample[0].optional ? area.first : 0, sheet.rows - 1);
  if (
    area.end - area.first < (source.lenient || lines.isSplit || notes.length > 1 ? 1 : 2) &&
    !lines.hasHeading
  )
    return undefined;
  const badCells = sheet.otherCount - area.labels * sheet.rows;
  if (
    badCells * 3 > sheet.count ||
    sample.every((row) => row.holds === 'flawed' && !area.labels && isSpaced)
  ) {
    const isSquashed = sample.every(
      (row) =>
        row.separator === '' &&
        row.holds === 'numbers' &&
        /^[-−]|^\d{1,3}[-−]\d{1,2}$|[-−]\d$/.test(sheet.text.slice(row.start, row.end)),
    );
    if (isSquashed) throw digitsOrColumn(span);
    return undefined;
  }
  const hasSymbols = sheet.symbolCount > 0 && area.labels === 0 && area.first === 0;
  const everything = { lines: 1, width: sheet.count, triangle: false, startOf: () => 0 };
  const isSized = countsOn(sheet, 0) !== undefined && sample[0].separator !== sample.at(-1)!.separator;
  const map = hasSymbols && (lines.isSplit || isMap(sheet, fit(sheet, area) ?? everything, !!split, isSized));
  if (hasSymbols && !map && (split || sheet.symbolCount * 3 > sheet.count)) return undefined;

  if (!split || isSized || sample[0].holds !== sample.at(-1)!.holds) refuseBadHeader(sheet, area);
  const layout = fitOrRefuse(sheet, area, (row) => sheet.spanOfRows(row));
  if (hasColumnOf(layout, (cell) => sheet.marks?.[cell] === NOT_A_CELL) || (split && layout.triangle))
    return undefined;
  if (!map && sheet.symbolCount > 0 && hasColumnOf(layout, (cell) => !sheet.isNumber(cell))) return undefined;
  if (layout.width === 1 && layout.lines > 1) {
    if (
      area.labels === 0 &&
      mayBeDigits(sheet, sample) &&
      (lines.allowsColumn || sample[0].end - sample[0].start > 2)
    )
      throw digitsOrColumn(span);
    if (!source.lenient && (!lines.allowsColumn || area.labels > 0 || sheet.marks)) return undefined;
  }
  if (split && sheet.symbolCount === 0) notes.push(t('Each digit was taken as a cell.'));
  const found = yield* foundIn(source, {
    sheet,
    layout,
    span,
    notes,
    symbols: map ? 'bare' : undefined,
    holds: holdsFor(split),
  });
  return { ...found, likely: !hasWords && layout.width > 1 };
}

function holdsFor(split: Split): ((value: Cell) => boolean) | undefined {
  if (!split) return undefined;
  return (value) =>
    typeof value === 'string' ||
    (value >= (split === 'bits' ? -1 : 0) && value <= (split === 'bits' ? 1 : 9));
}

/** The grid in a block of rows. Where the block has several cases, it is the one at the offset. */
export function* gridOfLines(source: Source, lines: Lines, offset: number): Work<FoundGrid | undefined> {
  const sample: RowText[] = [];
  for (const row of lines.rows()) if (sample.push(row) === SAMPLE_ROWS) break;
  if (sample.length < 2 && !source.lenient && !lines.isSplit && !lines.hasHeading) return undefined;
  const isAllRuns = sample.every((row) => row.separator === '');
  const split = lines.isSplit && isAllRuns ? 'any' : splitOf(source.text, sample);
  const sheet = yield* sheetOf(source.text, lines.rows(), sample.at(-1)!.separator, !!split);
  const isTable = sample[0].separator === '|' || sample[0].separator === '&' || (lines.isSplit && isAllRuns);
  const reading = isTable ? undefined : caseAt(source, sheet, offset);
  if (reading === undefined) return yield* plainGrid(source, sheet, lines, sample, split);
  if (reading === null) return undefined;
  const map = sheet.symbolCount > 0 && isMap(sheet, reading.layout, !!split, true);
  return yield* foundIn(source, { ...reading, symbols: map ? 'bare' : undefined, holds: holdsFor(split) });
}
