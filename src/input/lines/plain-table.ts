// A block of rows with no header that fits: a grid, a grid with a fault, or some other table.
import { t } from '@vscode/l10n';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { MAX_CELLS } from '../limits';
import { digitsOrColumn, headerMismatch, tooLarge } from '../refusals';
import { foundIn } from '../cells/found';
import { type Area, fit, fitOrRefuse, folded, hasColumnOf, wholeOf } from '../cells/shape';
import { NOT_A_CELL, type CellBuffer } from '../cells/cell-buffer';
import type { ReaderInput } from '../reader-input';
import type { ReadLines } from './grid-of-lines';
import { countsOn } from './header';
import { withoutLabels } from './labels';
import { holdsFor, isMap } from './runs';

/** Numbers with minus signs among them and no spaces, such as `-2-33`. A date's dashes stand elsewhere. */
const SQUASHED = /^[-−]|^\d{1,3}[-−]\d{1,2}$|[-−]\d$/;

/**
 * Refuses a first line that looks like a size and is neither that nor a row.
 * Where the rows below it are ragged too, that is the fault to name, and they are returned.
 */
export function refuseBadHeader(sheet: CellBuffer, area: Area): Area {
  const { first } = area;
  const counts = area.labels === 0 ? countsOn(sheet, first) : undefined;
  if (!counts || counts.length > 2 || fit(sheet, area)) return area;
  const [width, below] = [sheet.widthOf(first), sheet.widthOf(first + 1)];
  const beginsTriangle = width === 1 && below === 2 && sheet.widthOf(first + 2) === 3;
  const span = sheet.spanOfRows(first);
  const body = { ...area, first: first + 1 };
  const layout = fit(sheet, body);
  if (!layout && (width === below || beginsTriangle)) return area;
  if (counts[0] * (counts[1] ?? 1) > MAX_CELLS) throw tooLarge(span);
  if (layout) throw headerMismatch(sheet.text.slice(span.start, span.end), layout.lines, layout.width, span);
  return body;
}

function sampledText({ sheet, sample }: ReadLines): string[] {
  return sample.map(({ start, end }) => sheet.text.slice(start, end));
}

/** Whether one number to a line is a column. Numbers of one length could as well be rows of digits. */
function isColumn(source: ReaderInput, lines: ReadLines, area: Area): boolean {
  const runs = sampledText(lines);
  const mayBeDigits = runs.every((run) => /^\d\d+$/.test(run) && run.length === runs[0].length);
  if (mayBeDigits && (lines.allowsColumn || runs[0].length > 2))
    throw digitsOrColumn(lines.sheet.spanOfRows(0, area.end - 1));
  return !!source.lenient || (lines.allowsColumn && area.labels === 0 && !lines.sheet.marks);
}

/** Whether too much of the block is not cells for it to be a grid with a slip in it. */
function isMostlyOther(lines: ReadLines, area: Area, isSpaced: boolean): boolean {
  const { sheet, sample } = lines;
  const isProse = isSpaced && area.labels === 0 && sample.every((row) => row.holds === 'flawed');
  if (!isProse && (sheet.otherCount - area.labels * sheet.rows) * 3 <= sheet.count) return false;
  const isSquashed =
    sample.every((row) => row.separator === '' && row.holds === 'numbers') &&
    sampledText(lines).every((run) => SQUASHED.test(run));
  if (isSquashed) throw digitsOrColumn(sheet.spanOfRows(0, sheet.rows - 1));
  // A spreadsheet's negative numbers, `(5)` and `5-`, are worth a message.
  return isSpaced || !/^\d+-?$/.test(sheet.textOf(sheet.marks!.indexOf(NOT_A_CELL)));
}

export function* gridOfTable(source: ReaderInput, lines: ReadLines): Work<FoundGrid | undefined> {
  const { sheet, sample, split } = lines;
  const [top, bottom] = [sample[0], sample.at(-1)!];
  const isSpaced = bottom.separator === ' ' || bottom.separator === '';
  const labelled = split
    ? { area: wholeOf(sheet), notes: [], hasWords: false }
    : withoutLabels(sheet, lines, isSpaced);
  const { notes, hasWords } = labelled;
  let { area } = labelled;
  if (top.optional && area.first === 0 && !fit(sheet, area)) area.first = 1;
  const span = sheet.spanOfRows(top.optional ? Math.min(area.first, sheet.rows - 1) : 0, sheet.rows - 1);
  const mayBeOneRow = source.lenient || lines.isSplit || lines.isRuled || notes.length > 1;
  if (area.end - area.first < (mayBeOneRow ? 1 : 2) || isMostlyOther(lines, area, isSpaced)) return undefined;

  const isSized = top.separator !== bottom.separator && countsOn(sheet, 0) !== undefined;
  const hasSymbols = sheet.symbolCount > 0 && area.labels === 0 && area.first === 0;
  const map =
    hasSymbols &&
    (lines.isSplit || isMap(sheet, fit(sheet, area) ?? folded(0, 1, sheet.count), !!split, isSized));
  if (hasSymbols && !map && (split || sheet.symbolCount * 3 > sheet.count)) return undefined;

  // The first of some runs of digits always looks like a number.
  if (area.first === 0 && (!split || isSized || top.holds !== bottom.holds))
    area = refuseBadHeader(sheet, area);
  const layout = fitOrRefuse(sheet, area, (row) => sheet.spanOfRows(row));
  const isText = (cell: number): boolean =>
    sheet.marks![cell] === NOT_A_CELL || (!map && sheet.isSymbol(cell));
  if ((sheet.marks && !source.lenient && hasColumnOf(layout, isText)) || (split && layout.triangle))
    return undefined;
  if (layout.width === 1 && layout.lines > 1 && !isColumn(source, lines, area)) return undefined;

  if (split && !map) notes.push(t('Each digit was taken as a cell.'));
  const symbols = map ? 'bare' : undefined;
  const found = yield* foundIn(source, { sheet, layout, span, notes, symbols, holds: holdsFor(split) });
  return { ...found, likely: !hasWords && layout.width > 1 };
}
