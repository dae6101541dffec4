// Decides whether a complete list of lists is a grid, a grid with a fault, or something else.
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { badCell } from '../refusals';
import { foundIn } from '../cells/found';
import { fit, fitOrRefuse, hasColumnOf, wholeOf } from '../cells/shape';
import { NOT_A_CELL, type CellBuffer } from '../cells/cell-buffer';
import { type ReaderInput, textBefore } from '../reader-input';
import { isLikely, nameBefore } from './likely';
import { notesOnPairs } from './map-size';
import type { Nest } from './nest';
import { refuseStrayBracket } from './stray-bracket';
import { hasColumnsSideBySide, oriented } from './transpose';

/** Whether the rows are records, such as `["a", 1]`, or hold too little that a grid could. */
export function holdsOtherData(sheet: CellBuffer): boolean {
  if (sheet.count === 0 || sheet.otherCount * 2 > sheet.count) return true;
  const { marks } = sheet;
  if (!marks) return false;
  if (sheet.otherCount + sheet.unfitCount === sheet.count && !/\d/.test(sheet.textOf(0))) return true;
  const layout = fit(sheet, wholeOf(sheet));
  if (!layout) return sheet.otherCount * 3 > sheet.count;
  const isBareNumber = (cell: number): boolean =>
    sheet.isNumber(cell) && !/["';]/.test(sheet.text[sheet.places.spanOf(cell).start - 1]);
  return (
    hasColumnOf(layout, (cell) => marks[cell] === NOT_A_CELL) ||
    (hasColumnOf(layout, (cell) => sheet.isSymbol(cell)) && hasColumnOf(layout, isBareNumber))
  );
}

/** Doubled brackets have other uses: `[[3]](#note)`, `{{ 1 }}`, `[[ 1 -eq 2 ]]`, `[(x, 0)]`, Lua's strings. */
function isOtherSyntax(
  { text, languageId }: ReaderInput,
  { sheet, span, opener, firstRow, separator }: Nest,
): boolean {
  if (sheet.rows > 1) return false;
  const isLongString =
    separator === ' ' &&
    (/^\[\[\r?\n/.test(text.slice(span.start, span.start + 4)) || textBefore(text, span.start, 2) === '--');
  if (isLongString) return true;
  if (sheet.count > 1)
    return !!sheet.otherCount && (separator === ' ' || firstRow!.bracket !== opener.bracket);
  const isTemplate = opener.bracket === '{' && /html|vue|react|handlebars|jinja|yaml/.test(languageId);
  return isTemplate || /[([]/.test(text.charAt(span.end));
}

/** In `[[5 -3], [2 -1]]` the commas between the rows say that each row is one subtraction. */
function refuseSubtractions({ sheet, separator, hasCommasBetweenRows }: Nest): void {
  if (separator !== ' ' || !hasCommasBetweenRows || sheet.count !== sheet.rows * 2) return;
  for (let cell = 1; cell < sheet.count; cell += 2) if (sheet.values[cell] >= 0) return;
  const span = sheet.spanOfRows(0);
  throw badCell(sheet.text.slice(span.start, span.end), [0, 0], span);
}

export function* gridOfRows(source: ReaderInput, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet, span } = nest;
  const mustBeGrid = source.lenient && nest.height === 2 && sheet.otherCount > 0;
  if ((holdsOtherData(sheet) && !mustBeGrid) || isOtherSyntax(source, nest)) return undefined;
  refuseSubtractions(nest);
  refuseStrayBracket(source, nest);
  const layout = fitOrRefuse(sheet, wholeOf(sheet), (row) => nest.spanOfRow(row));
  const before = textBefore(source.text, span.start, 8);
  layout.byColumn = /\b(?:cbind|hcat)$/.test(before) || hasColumnsSideBySide(source, nest);
  // Between spaces, a `*` or `.` without quotes is an operator.
  const mayBeMap = nest.separator !== ' ' || /["']/.test(source.text.slice(span.start, span.start + 40));
  const symbols = mayBeMap ? 'quoted' : undefined;
  const found = yield* foundIn(source, { sheet, span, symbols, ...oriented(source, nest, layout) });
  found.notes.push(...notesOnPairs(source.text, found));
  // Too small to tell from `[(x, y)]` or a footnote, unless it is written as a value.
  const isValue =
    sheet.count > 1
      ? sheet.rows > 1 || nest.firstRow!.named || nest.firstRow!.bracket === nest.opener.bracket
      : nest.opener.bracket === '[' && /[=(:,]\s*$/.test(before);
  return { ...found, likely: isValue && isLikely(found.grid, nameBefore(source.text, span.start)) };
}
