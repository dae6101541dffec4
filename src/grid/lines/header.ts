// A judge's input: a line with the size, then the rows, perhaps several times over.
import type { Span } from '../../basics';
import { fit, folded, type Layout } from '../sheet/layout';
import type { Sheet } from '../sheet/sheet';

/** The sheet's rows from `first` up to `end` are one case, its header included. */
export interface Case {
  first: number;
  end: number;
  header: Span;
  layout: Layout;
}

/** The counts on a line that could be a header. They are read from its text, as its digits may have been split. */
export function countsOn(sheet: Sheet, row: number): number[] | undefined {
  if (row >= sheet.rows || sheet.widthOf(row) > 20) return undefined;
  const { start, end } = sheet.spanOfRows(row);
  const text = sheet.text.slice(start, end);
  return /^(?:[1-9]\d*|0)(?:[\s,]+\d+){0,3}$/.test(text) ? text.split(/[\s,]+/).map(Number) : undefined;
}

/** The ways in which the rows after `first` fit the counts on it, likeliest first. */
function* readingsAt(sheet: Sheet, first: number): Generator<Case> {
  const counts = countsOn(sheet, first);
  if (!counts || first + 1 >= sheet.rows) return;
  const [n, m] = counts;
  const header = sheet.spanOfRows(first);
  const body = (rows: number, from = first + 1): Layout | undefined =>
    fit(sheet, { first: from, end: from + rows, labels: 0 });
  const below = sheet.widthOf(first + 1);
  const isRowWide = counts.length === below;
  // Past two counts, as in `n m k`, a line as wide as the rows is one of them.
  if (counts.length > 2 && isRowWide) return;

  const layout = body(n);
  if (layout && (m === undefined || (layout.width === m && !layout.triangle)))
    yield { first, end: first + 1 + n, header, layout };
  if (m !== undefined && m !== n && below === n && !isRowWide) {
    const turned = body(m);
    if (turned && !turned.triangle) yield { first, end: first + 1 + m, header, layout: turned };
  }
  if (below === n * (m ?? n) && n > 1)
    yield { first, end: first + 2, header, layout: folded(sheet.startOf(first + 1), n, m ?? n) };
  const second = m === undefined ? countsOn(sheet, first + 1) : undefined;
  const stacked = second?.length === 1 && second[0] > 1 ? body(n, first + 2) : undefined;
  if (stacked && stacked.width === second![0])
    yield { first, end: first + 2 + n, header: sheet.spanOfRows(first, first + 1), layout: stacked };
}

/** Cases one after another, up to the end or to lines that cannot be more rows, such as an answer. */
function casesFrom(sheet: Sheet, first: number): Case[] | undefined {
  const size = countsOn(sheet, first)?.length;
  const beginsCase = (row: number): boolean =>
    countsOn(sheet, row)?.length === size && !readingsAt(sheet, row).next().done;
  const endsWell = ({ first, end, layout }: Case): boolean => {
    if (end === sheet.rows || beginsCase(end)) return true;
    if (
      end === sheet.rows - 1 &&
      countsOn(sheet, end)?.every((count) => count === 0) &&
      size !== layout.width
    )
      return true;
    const mayBeRow = sheet.widthOf(end) === sheet.widthOf(end - 1) + (layout.triangle ? 1 : 0);
    const headerMayBeRow = sheet.widthOf(first) === layout.width;
    const isShort = sheet.widthOf(end) === 1 || (size! > 1 && countsOn(sheet, end) !== undefined);
    return !mayBeRow && !headerMayBeRow && isShort && (size! > 1 || layout.lines > 1);
  };
  const cases: Case[] = [];
  for (let row = first; row < sheet.rows && beginsCase(row); row = cases.at(-1)!.end) {
    const next = [...readingsAt(sheet, row)].find(endsWell);
    if (!next) return undefined;
    cases.push(next);
  }
  if (cases.length === 0) return undefined;
  // Pairs can be chained by chance, so a header as wide as its rows must account for everything.
  const isByChance = cases.every(({ layout }) => layout.width === size) && cases.at(-1)!.end < sheet.rows - 1;
  return isByChance ? undefined : cases;
}

/** The cases of a block, with or without a first line that counts them. */
export function casesOf(sheet: Sheet): Case[] | undefined {
  const counts = countsOn(sheet, 0);
  if (!counts) return undefined;
  const counted = counts.length === 1 ? casesFrom(sheet, 1) : undefined;
  if (counted?.length === counts[0]) return counted;
  return (
    casesFrom(sheet, 0) ??
    (counted &&
    counted[0].layout.lines > 1 &&
    counts[0] > counted.length &&
    sheet.widthOf(1) !== counted[0].layout.width
      ? counted
      : undefined)
  );
}
