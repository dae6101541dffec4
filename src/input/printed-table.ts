// Reads a DP table as a user's program printed it. Unlike a grid it may be ragged, have up to four
// dimensions, and hold infinities, gaps and numbers of any size.
import { t } from '@vscode/l10n';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import { keyedTable } from './printed/keyed';
import { linesTable } from './printed/lines';
import { literalTable } from './printed/literals';
import type { PrintedTable } from './printed/table';
import { cutShort } from './refusals';

export type { PrintedTable, PrintedValue } from './printed/table';

/** How NumPy, pandas, Julia, Node, browsers and gdb show that they left something out. */
const ELISION =
  /(?<!\.)\.\.\.(?![.\w])|[…⋮⋯]|\bmore items?\b|<repeats \d+|\[(?:Array|Object)\]|Array\(\d+\)[,\]]/;
/** Node prints the holes of an array as a count. */
const HOLES = /<(\d{1,4}) empty items?>/g;

export function* readPrintedTable(printed: string): Work<PrintedTable> {
  const elision = ELISION.exec(printed);
  if (elision) throw cutShort({ start: elision.index, end: elision.index + elision[0].length });
  yield;
  const text = printed.replace(HOLES, (_, count) => Array(Number(count)).fill('null').join(', '));
  const source = { text, languageId: '', lenient: true };
  const table = (yield* keyedTable(text)) ?? (yield* literalTable(source)) ?? (yield* linesTable(source));
  if (table && !table.sizes.includes(0)) return table;
  throw new Refusal('no-grid', t('There is no table of numbers in this text.'));
}
