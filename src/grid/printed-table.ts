// Reads a DP table as a user's program printed it. Unlike a grid it may be ragged, have up to four
// dimensions, and hold infinities, gaps and numbers of any size.
import { t } from '@vscode/l10n';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import { sheetOf } from './lines/grid-of-lines';
import { namesIndex, withoutLabels } from './lines/labels';
import { MARK, readLine } from './lines/line';
import type { RowText } from './lines/row-text';
import { type Opener, openerOf } from './literal/brackets';
import { refuseIfBroken } from './literal/judge';
import { Nest } from './literal/nest';
import { type Blocks, grouped, type Row, tableOf } from './printed/blocks';
import { keyedTable } from './printed/keyed';
import type { PrintedTable } from './printed/table';
import { cutShort, severalGrids } from './refusals';
import type { Sheet } from './sheet/sheet';
import { matchAt, type Source } from './source';

export type { PrintedTable, PrintedValue } from './printed/table';

const ELISION =
  /(?<![\w.])\.\.\.(?![.\w])(?<!^[ \t]*\.\.\.(?= +\[))|(?<=\d)\.\.\.|[…⋮⋯]|\bmore items?\b|<repeats \d+|\[(?:Array|Object)\]|Array\(\d+\)[,\]]/m;
/** A bracket that begins a list, and not an index or a heading's `(step 2)`. */
const LIST_START =
  /[[({](?=[\s|]*(?:[[({]|[-+−"']?(?:[\d∞]|inf|none|null|nil|nan|undefined|true|false)|[\w.:]+[ ([]|<\d))/gi;

function rowOf(sheet: Sheet, row: number, labels = 0): Row {
  return { start: sheet.startOf(row) + labels, end: sheet.startOf(row + 1) };
}

/** Groups rows into blocks, and those again, and drops each level that has a single item. */
function nested(rows: Row[], blockEnds: number[], groupEnds: number[]): Blocks {
  if (blockEnds.length < 2) return rows.length === 1 ? rows[0] : rows;
  const blocks = grouped(rows, blockEnds);
  return groupEnds.length < 2
    ? blocks
    : grouped(
        blocks,
        groupEnds.map((end) => blockEnds.indexOf(end) + 1),
      );
}

function nextList(text: string, from: number): Opener | undefined {
  for (let match = matchAt(LIST_START, text, from); match; match = LIST_START.exec(text)) {
    const opener = openerOf(text, match.index);
    const isHeading = /^[[(][^\n[\]()]{0,30}[\])] *[:=[]|^\([^\n,]*\)/.test(
      text.slice(match.index, match.index + 40),
    );
    if (opener && !isHeading) return opener;
  }
  return undefined;
}

/** One literal, or several in a row: a row to a line, or a block to a step. */
function* literalTable(source: Source): Work<PrintedTable | undefined> {
  const { text } = source;
  const first = nextList(text, 0);
  if (!first) return undefined;
  const nest = yield* Nest.read(source, first);
  if (nest.stop) return void refuseIfBroken(nest);
  const { sheet, height } = nest;
  const allRows = (of: Sheet): Row[] => Array.from({ length: of.rows }, (_, row) => rowOf(of, row));
  if (sheet.otherCount * 2 > sheet.count || height > 4) return undefined;
  if (!nextList(text, nest.at)) {
    const rows = allRows(sheet);
    if (height === 1)
      return yield* tableOf(
        sheet,
        nest.hasRowBreaks && sheet.count > sheet.rows && text.includes(';')
          ? rows
          : { start: 0, end: sheet.count },
        [],
      );
    const blocks = height === 2 ? rows : grouped(rows, nest.blockEnds[0]);
    const ends = nest.blockEnds[1].map((end) => nest.blockEnds[0].indexOf(end) + 1);
    return yield* tableOf(sheet, height === 4 ? grouped<Blocks>(blocks, ends) : blocks, []);
  }
  const series = Nest.ofRows(source, first, sheet.count > sheet.rows ? nest.separator : ',');
  const blockEnds: number[] = [];
  for (let opener: Opener | undefined = first; opener;) {
    if (height > 2 || (yield* series.add(opener)) !== height)
      throw severalGrids({ start: opener.start, end: opener.end });
    opener = nextList(text, series.at);
    if (!opener || height === 2 || /\n[^]*\n/.test(text.slice(series.at, opener.start)))
      blockEnds.push(series.sheet.rows);
  }
  const isSpacedOut = height === 1 && blockEnds.length === series.sheet.rows;
  return yield* tableOf(series.sheet, nested(allRows(series.sheet), isSpacedOut ? [] : blockEnds, []), []);
}

/** Lines of numbers. A blank line or a heading parts blocks, and a wider gap parts groups of blocks. */
function* linesTable(source: Source): Work<PrintedTable | undefined> {
  const { text } = source;
  const mark = MARK.exec(text)?.[1] ?? '';
  const style = {
    mark: text
      .trim()
      .split('\n', 20)
      .every((line) => line.trim().startsWith(mark))
      ? mark
      : '',
    escaped: false,
  };
  const rows: RowText[] = [];
  const gaps = new Map<number, number>();
  let [gap, heading] = [0, ''];
  for (let start = 0, count = 1; start < text.length; count++) {
    const end = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    const { kind, row, opens } = readLine(source, { start, end }, style);
    const isHeading = row && row.separator === '' && (opens || row.holds === 'symbols');
    if (row && !isHeading) {
      if (gap > 0 && rows.length > 0) gaps.set(rows.length, gap);
      rows.push(row);
      gap = 0;
    } else if (kind !== 'filler') gap++;
    if (kind === 'text' && rows.length === 0) heading = text.slice(start, end);
    start = end + 1;
    if (count % 500 === 0) yield;
  }
  if (rows.length === 0) return undefined;
  const { separator } = rows.at(-1)!;
  const sheet = yield* sheetOf(text, rows, separator, false);
  const isIndexed = /[,;|\t]/.test(heading) && namesIndex(heading);
  const { area, notes } = withoutLabels(sheet, false, isIndexed, separator === ' ');
  // A lone number after the table is its answer, and two before it that fit it are its size.
  const isTriangle =
    (sheet.widthOf(0) === 1 && sheet.widthOf(1) === 2) ||
    (sheet.widthOf(area.end - 2) === 2 && sheet.widthOf(0) > 2);
  if (area.end > 1 && sheet.widthOf(area.end - 1) === 1 && sheet.widthOf(area.end - 2) > 1 && !isTriangle) {
    gaps.delete(--area.end);
    notes.push(t('The number after the table was left out.'));
  }
  if (
    sheet.widthOf(0) === 2 &&
    sheet.widthOf(1) !== 2 &&
    sheet.values[0] === area.end - 1 &&
    sheet.values[1] === sheet.widthOf(1)
  ) {
    gaps.delete((area.first = 1));
    notes.push(
      t('The line “{0}” was taken as the size of the grid.', `${sheet.values[0]} ${sheet.values[1]}`),
    );
  }
  const count = area.end - area.first;
  const cells = Array.from({ length: count }, (_, row) => rowOf(sheet, area.first + row, area.labels));
  const least = [...gaps.values()].reduce((a, b) => Math.min(a, b), Infinity);
  const endsAbove = (size: number): number[] => [
    ...[...gaps].filter(([, each]) => each > size).map(([row]) => row - area.first),
    count,
  ];
  const isSpacedOut = gaps.size === count - 1;
  return yield* tableOf(
    sheet,
    isSpacedOut ? nested(cells, endsAbove(least), []) : nested(cells, endsAbove(0), endsAbove(least)),
    notes,
  );
}

export function* readPrintedTable(printed: string): Work<PrintedTable> {
  const elision = ELISION.exec(printed);
  if (elision) throw cutShort({ start: elision.index, end: elision.index + elision[0].length });
  // Node prints the holes of an array as a count.
  const text = printed.replace(/<(\d{1,4}) empty items?>/g, (_, count) =>
    Array(Number(count)).fill('null').join(', '),
  );
  const source = { text, languageId: '', lenient: true };
  const table = (yield* keyedTable(text)) ?? (yield* literalTable(source)) ?? (yield* linesTable(source));
  if (!table || table.sizes.includes(0))
    throw new Refusal('no-grid', t('There is no table of numbers in this text.'));
  return table;
}
