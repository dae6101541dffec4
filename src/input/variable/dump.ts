// A variable as a debugger gave it, made into a table or into the rows of a grid.

import { t } from '@vscode/l10n';
import { grouped } from '../../basics';
import { printedValue } from '../printed/table';
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import { MAX_ENTRIES, type UserValue, type UserTable } from '../user-table';

/** A value's text, an array, or a memo by the texts of its keys. */
export type Dump = string | Dump[] | { [key: string]: Dump };

export const MAX_RANK = 4;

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
  const sizes: number[] = [];
  const values = new Map<string, UserValue>();
  const ranks = new Set<number>();
  let keyed = false;

  function* visit(branch: Exclude<Dump, string>, path: number[]): Work<void> {
    const isMemo = !Array.isArray(branch);
    keyed ||= isMemo;
    let seen = 0;
    for (const [key, child] of Array.isArray(branch) ? branch.entries() : Object.entries(branch)) {
      if (seen++ % 4096 === 0) yield;
      const indices = path.concat(typeof key === 'number' ? key : indicesIn(key));
      if (indices.length > MAX_RANK) throw notATable();
      // A memo may also hold the calls that fell off the grid.
      if (indices.some((index) => index < 0)) continue;
      indices.forEach((index, axis) => (sizes[axis] = Math.max(sizes[axis] ?? 0, index + 1)));
      if (typeof child !== 'string') {
        yield* visit(child, indices);
        continue;
      }
      const value = printedValue(CHARACTER.exec(child)?.[1] ?? child);
      if (value === undefined) throw notATable();
      if (value === null) continue;
      values.set(indices.join(), value);
      ranks.add(indices.length);
    }
  }

  if (typeof dump === 'string') throw notATable();
  yield* visit(dump, []);
  if (!sizes.length) throw new Refusal('empty-table', t('This variable is still empty.'));
  if ([...ranks].some((rank) => rank !== sizes.length)) throw notATable();
  return {
    sizes,
    keyed: keyed || undefined,
    notes: [],
    get: (indices) => values.get(indices.join()) ?? null,
  };
}

/** The numbers in a key such as `(1, 2)`, `1-2` or `(np.int64(1), np.int64(2))`. */
function indicesIn(key: string): number[] {
  const numbers = key.replace(/int\d+\(/g, '(').match(/(?<!\d)-?\d+/g);
  if (!numbers) throw notATable();
  return numbers.map(Number);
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
