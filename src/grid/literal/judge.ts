// Decides whether a list of lists is a grid, a broken grid or something else.
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { badCell, cutShort, unclosed } from '../refusals';
import { foundIn } from '../sheet/found';
import { fit, fitOrRefuse, hasColumnOf, wholeOf } from '../sheet/layout';
import { NOT_A_CELL, type Sheet } from '../sheet/sheet';
import type { Source } from '../source';
import { isLikely } from './likely';
import type { Nest } from './nest';

const ELISION = /^(?:\.\.\.|…)(?![\w[(])/;

/** Whether the brackets that were open where reading stopped are all closed soon after. */
function closesLater({ sheet: { text }, at, open }: Nest): boolean {
  const rest = text.slice(at, at + 4000);
  if (/^[)\]}]/.test(rest) || (open[0].bracket === '{' && /;\s*$/.test(text.slice(Math.max(0, at - 80), at))))
    return false;
  let depth = open.length;
  for (const [bracket] of rest.matchAll(/[[\](){}]/g)) {
    depth += '[({'.includes(bracket) ? 1 : -1;
    if (depth === 0) return true;
  }
  return rest.length === 4000 && !/^[^\n]*\n\s*\n|^\w/.test(rest);
}

/** Throws if a list that could not be read to its end began as a grid does. */
export function refuseIfBroken(nest: Nest): void {
  const { sheet, at, opener, firstRow } = nest;
  if (sheet.count < 2 || sheet.otherCount * 3 > sheet.count) return;
  if (nest.height === 1 ? !nest.hasRowBreaks || sheet.widthOf(0) < 2 : nest.height !== 2) return;
  if (sheet.rows < 2 && (firstRow?.bracket !== opener.bracket || opener.bracket === '(')) return;
  const place = { start: at, end: Math.min(at + 1, sheet.text.length) };
  if (ELISION.test(sheet.text.slice(at, at + 4))) throw cutShort(place);
  const [row, width] = [sheet.rows - 1, sheet.widthOf(sheet.rows - 1)];
  if (!closesLater(nest)) throw unclosed(row, Math.max(0, width - 1), place);
  if (nest.open.length === 2 && sheet.rows > 1)
    throw badCell(/^[^\n,]*/.exec(sheet.text.slice(at, at + 30))![0], [row, width], place);
}

/** Whether the rows are records, such as `["a", 1]`, or hold too little that a grid could. */
export function holdsOtherData(sheet: Sheet): boolean {
  if (sheet.count === 0 || sheet.otherCount * 2 > sheet.count) return true;
  const { marks } = sheet;
  if (!marks) return false;
  if (sheet.otherCount + sheet.unfitCount === sheet.count && !/\d/.test(sheet.textOf(0))) return true;
  const layout = fit(sheet, wholeOf(sheet));
  if (!layout) return sheet.otherCount * 3 > sheet.count;
  const isBareNumber = (cell: number): boolean =>
    !marks[cell] && !/["';]/.test(sheet.text[sheet.places.spanOf(cell).start - 1]);
  const isLetter = (cell: number): boolean => marks[cell] > 64 && marks[cell] < NOT_A_CELL - 1;
  return (
    hasColumnOf(layout, (cell) => marks[cell] === NOT_A_CELL) ||
    (hasColumnOf(layout, isLetter) && hasColumnOf(layout, isBareNumber))
  );
}

/** In `[[5 -3], [2 -1]]` the commas between the rows say that each row is one subtraction. */
function refuseSubtractions(nest: Nest): void {
  const { sheet } = nest;
  if (nest.separator !== ' ' || !nest.hasCommasBetweenRows || sheet.widthOf(0) !== 2) return;
  for (let cell = 1; cell < sheet.count; cell += 2) if (sheet.values[cell] >= 0) return;
  const span = sheet.spanOfRows(0);
  throw badCell(sheet.text.slice(span.start, span.end), [0, 0], span);
}

/** The grid that a complete list of rows holds, if it holds one. */
export function* gridOfRows(source: Source, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet, span } = nest;
  if (holdsOtherData(sheet)) return undefined;
  const isLink = sheet.count === 1 && /[([]/.test(source.text.charAt(span.end));
  if (isLink) return undefined;
  refuseSubtractions(nest);
  const layout = fitOrRefuse(sheet, wholeOf(sheet), (row) => nest.spanOfRow(row));
  const byColumn = /\b(?:cbind|hcat)$/.test(source.text.slice(Math.max(0, span.start - 6), span.start));
  // Between spaces, a bare `*` or `.` is an operator.
  const symbols =
    nest.separator === ' ' && !/["']/.test(source.text.slice(span.start, span.start + 40))
      ? undefined
      : 'quoted';
  const found = yield* foundIn(source, {
    sheet,
    layout: { ...layout, byColumn: byColumn && !layout.triangle },
    span,
    symbols,
  });
  return { ...found, likely: isLikely(found.grid, source.text, span.start) };
}
