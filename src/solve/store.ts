import type { Value } from '../basics';
import type { Interval } from '../recurrence/expression';
import { MAX_TABLE_MEGABYTES, tooLarge } from './limits';
import type { Route, Solution, Store, Table } from './solution';

export const SAFE: Interval = { low: Number.MIN_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER };

export const UNFILLED: Store = { data: new Float64Array(), bias: undefined, range: SAFE };

/** From narrow to wide. Two 32-bit values still add up without overflow. */
export const WIDTHS = [
  { Data: Uint16Array, range: { low: 1 - 2 ** 15, high: 2 ** 15 - 1 } },
  { Data: Int32Array, range: { low: 1 - 2 ** 30, high: 2 ** 30 - 1 } },
  { Data: Float64Array, range: SAFE },
];

export function readStore({ data, bias, large }: Store, offset: number): Value {
  const stored = data[offset];
  if (bias !== undefined) return stored === 0 ? null : stored + bias;
  return Number.isNaN(stored) ? (large?.get(offset) ?? null) : stored + 0;
}

/** The memory that a solution and its route hold, the inputs included. */
export function bytesOf({ all, grids }: Solution, route?: Route): number {
  const inputs = grids.reduce(
    (sum, { values, symbols }) => sum + values.byteLength + (symbols?.byteLength ?? 0),
    0,
  );
  return inputs + tableBytes(all) + 8 * (route?.trail.length ?? 0);
}

function tableBytes(all: Table[]): number {
  return all.reduce((sum, { rule: { store } }) => sum + store.data.byteLength + (store.largeBytes ?? 0), 0);
}

/** Refuses to give `table` this many bytes more if all the tables together would then pass the limit. */
export function checkMemory(table: Table, extraBytes: number, all: Table[]): void {
  if (tableBytes(all) + extraBytes > MAX_TABLE_MEGABYTES * 2 ** 20)
    throw tooLarge(table.name, table.sizes, table.rule.span);
}

/** Gives each table a store in which every entry is `none`. */
export function allocate(
  tables: Table[],
  Data: (typeof WIDTHS)[number]['Data'],
  ranges: Interval[],
  all: Table[],
): void {
  for (const table of tables) table.rule.store = UNFILLED;
  const length = tables.reduce((sum, table) => sum + table.length, 0);
  checkMemory(tables[0], length * Data.BYTES_PER_ELEMENT, all);
  tables.forEach((table, at) => {
    const data = new Data(table.length);
    const range = ranges[at];
    table.rule.store =
      Data === Float64Array
        ? { data: data.fill(NaN), bias: undefined, range }
        : { data, bias: range.low - 1, range };
  });
}
