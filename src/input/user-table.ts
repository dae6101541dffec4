import type { Value } from '../basics';
import type { Work } from '../work';
import type { PrintedTable, PrintedValue } from './printed/table';

/** What a program may hold in an entry: also a fraction, an infinity or a rounded double. */
export type UserValue = NonNullable<PrintedValue>;

/** A table from a printout or from a debugger. */
export type UserTable = PrintedTable;

export const MAX_ENTRIES = 4_200_000;

/** The nearest thing that the recurrence can compute with. An infinity is its `none`. */
export function valueOf(held: UserValue | null | undefined): Value {
  if (held === undefined) return null;
  if (typeof held !== 'number' || Number.isSafeInteger(held)) return held;
  return Number.isInteger(held) ? BigInt(held) : null;
}

export function textOf(held: UserValue | null | undefined): string {
  return String(held ?? '')
    .replace('Infinity', '∞')
    .replace('-', '−');
}

/** Calls `visit` with every value of the table. */
export function* valuesOf({ sizes, get, keys }: UserTable, visit: (held: UserValue) => void): Work<void> {
  const place = sizes.map(() => 0);
  const listed = keys?.();
  const count = listed?.length ?? sizes.reduce((a, b) => a * b);
  function visitStretch(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const held = get(listed ? listed[at] : place);
      if (held !== null) visit(held);
      for (let axis = sizes.length - 1; axis >= 0 && ++place[axis] === sizes[axis]; axis--) place[axis] = 0;
    }
  }
  for (let from = 0; from < count; from += 8192) {
    visitStretch(from, Math.min(count, from + 8192));
    yield;
  }
}
