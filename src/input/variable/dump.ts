// A variable as a debugger gave it, made into a table or into the rows of a grid.

import { t } from '@vscode/l10n';
import { grouped } from '../../basics';
import { Entries, indicesIn } from '../printed/entries';
import { printedValue } from '../printed/table';
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import { MAX_ENTRIES, type UserTable } from '../user-table';

/** A value's text, an array, or a memo by the texts of its keys. */
export type Dump = string | Dump[] | { [key: string]: Dump };

export function tooManyEntries(): Refusal {
  return new Refusal(
    'too-large',
    t('This variable has more than {0} entries, which is the limit.', grouped(MAX_ENTRIES)),
  );
}

export function notATable(): Refusal {
  return new Refusal(
    'not-a-table',
    t(
      'This variable is not an array or a memo of numbers. A pointer has no size, so choose the array that it points to.',
    ),
  );
}

/** C debuggers show a char as its code and its look: `35 '#'`. */
const CHARACTER = /^(-?\d+) '(.*)'$/;

export function* tableOfDump(dump: Dump): Work<UserTable> {
  if (typeof dump === 'string') throw notATable();
  const entries = new Entries(hasMemo(dump));
  let seen = 0;

  function* visit(branch: Exclude<Dump, string>, path: number[]): Work<void> {
    for (const [key, child] of Array.isArray(branch) ? branch.entries() : Object.entries(branch)) {
      if (seen++ % 4096 === 0) yield;
      const own = typeof key === 'number' ? [key] : indicesIn(key);
      const value = typeof child === 'string' ? printedValue(CHARACTER.exec(child)?.[1] ?? child) : null;
      if (!own.length || value === undefined || !entries.add([...path, ...own], value)) throw notATable();
      if (typeof child !== 'string') yield* visit(child, [...path, ...own]);
    }
  }

  yield* visit(dump, []);
  if (!entries.sizes.length) throw new Refusal('empty-table', t('This variable is still empty.'));
  return entries.table();
}

function hasMemo(dump: Dump): boolean {
  return Array.isArray(dump) ? dump.length > 0 && hasMemo(dump[0]) : typeof dump !== 'string';
}

/** Each cell's text, for the reader to check. A string is a row of characters. */
export function rowsOfDump(dump: Dump): string[][] {
  if (!Array.isArray(dump)) throw notAGrid();
  // A fixed array of C strings ends in empty ones.
  const used = dump.slice(0, dump.findLastIndex((row) => typeof row !== 'string' || unquoted(row)) + 1);
  return used.map((row) => {
    if (Array.isArray(row)) return row.map(cellText);
    if (typeof row !== 'string' || !/^["']/.test(row)) throw notAGrid();
    return [...unquoted(row)];
  });
}

function cellText(cell: Dump): string {
  if (typeof cell !== 'string') throw notAGrid();
  const [, code, look] = CHARACTER.exec(cell) ?? [];
  return look === undefined ? unquoted(cell) : look.length === 1 ? look : code;
}

/** Refuses a string that the debugger has abridged or escaped. */
function unquoted(text: string): string {
  if (!/^["']/.test(text)) return text;
  if (/^'\\000' <repeats \d+ times>$/.test(text)) return '';
  const whole = /^(["'])([^"'\\]*)(?:\\000)*\1(?:, '\\000' <repeats \d+ times>)?$/.exec(text);
  if (!whole) throw notAGrid();
  return whole[2];
}

function notAGrid(): Refusal {
  return new Refusal(
    'no-grid',
    t('This variable is not a grid: it must be an array of rows, each an array or a plain string.'),
  );
}
