// One bracket too many cuts a grid in two, and the part around the cursor is then a whole literal.
import { badCell, unclosed } from '../refusals';
import { matchAt, type ReaderInput, textBefore } from '../reader-input';
import { CLOSERS, openerAt } from './brackets';
import type { Nest } from './nest';
import { markBefore } from './trivia';

const REACH = 2000;
const LINE_MARK = /\n[ \t]*(\/\/|[#*])/g;
const IGNORED = /\/\*.{0,200}?\*\/|(?<=[,\]}) ] )(?:\/\/|#).*|["'−]|(?<=\d)[._]/g;
const ROWS_BEFORE = /(?<=([-\d\s,;[\](){}]*\d\s*[\])}]?[\s,;]*))/y;
const ROWS_AFTER = /^[-\d\s,[\](){}]*/;
const MATRIX_ROWS_AFTER = /^[-\d ,;\]]*/;
/** More cells before any closing bracket. A number after a comma is another argument. */
const GOES_ON = /^(?!\s*,\s*-?\d)[^\])}]*\d/;
const ASSIGNED = /=\s*[\w!<>[\] .:]*$/;
/** What stands before a square bracket that no other list holds. */
const OUTERMOST = /(?:^|\()[^[\](){}]*$/;
const LINE_END = /^[ \t\r]*(?:$|\n)/;

/** What is left of a text's brackets once the pairs are taken out. */
function unmatched(text: string): string {
  const left: string[] = [];
  for (const bracket of text.match(/[[\](){}]/g) ?? [])
    if (CLOSERS[left.at(-1) ?? ''] === bracket) left.pop();
    else left.push(bracket);
  return left.join('');
}

/** The text before the literal and after it, without comments, quotes and the name that each row has. */
function sidesOf(text: string, nest: Nest): string[] {
  const { sheet, span } = nest;
  const lastRow = nest.spanOfRow(sheet.rows - 1).start;
  const rowName = text.slice(lastRow, (openerAt(text, lastRow)?.end ?? lastRow + 1) - 1);
  const mark = markBefore(text, span.start);
  return [textBefore(text, span.start, REACH), text.slice(span.end, span.end + REACH)].map((side) =>
    side
      .replace(LINE_MARK, (lead, each) => (each === mark ? '\n' : lead))
      .replace(IGNORED, '')
      .replaceAll(rowName, ''),
  );
}

export function refuseStrayBracket({ text }: ReaderInput, nest: Nest): void {
  const { sheet, span, opener } = nest;
  const [before, after] = sidesOf(text, nest);
  const rowsBefore = matchAt(ROWS_BEFORE, before, before.length)?.[1] ?? '';
  const rowsAfter = (nest.hasRowBreaks ? MATRIX_ROWS_AFTER : ROWS_AFTER).exec(after)![0];
  const [row, width] = [sheet.rows - 1, sheet.widthOf(sheet.rows - 1)];
  const closer = { start: span.end - 1, end: span.end };
  const isLeftOpen = rowsBefore !== '' && unmatched(rowsBefore + rowsAfter).endsWith(opener.bracket);
  const neverCloses =
    after.startsWith(';') || (LINE_END.test(after) && !unmatched(after).startsWith(CLOSERS[opener.bracket]));
  if (isLeftOpen && neverCloses) throw unclosed(row, Math.max(0, width - 1), closer);
  if (!GOES_ON.test(rowsAfter) || !unmatched(rowsAfter).startsWith(CLOSERS[opener.bracket])) return;
  if (ASSIGNED.test(before.slice(-60)) || (opener.bracket === '[' && OUTERMOST.test(before)))
    throw badCell(CLOSERS[opener.bracket], [row, width], closer);
}
