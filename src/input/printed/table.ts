import { BOOLEAN, INFINITY, NO_VALUE, plainSpelling, readCell } from '../cells/cell-text';

/** null is an entry with no value. A bigint is exact, and is used only past the safe integers. */
export type PrintedValue = number | bigint | null;

/** A user's own DP table, as their program printed it. */
export interface PrintedTable {
  /** The length of each of its 1 to 4 dimensions. */
  sizes: number[];
  /** null outside the table too. */
  get(indices: readonly number[]): PrintedValue;
  /** The choices that the reader made, as translated sentences. */
  notes: string[];
  /** Only the entries that were filled in were printed, so the sizes are a lower bound. */
  keyed?: true;
  /** The indices of those entries, where the sizes may be far too large to walk through. */
  keys?(): number[][];
}

const PLACEHOLDER = /^[-–—.·_xX#*?]?$/;

/** The value of an entry's text, or undefined if it is none. */
export function printedValue(text: string): PrintedValue | undefined {
  const { kind, value, core } = readCell(text);
  const plain = plainSpelling(core);
  if (kind === 'number' || BOOLEAN.test(plain)) return value;
  if (kind === 'huge' && /^[-+]?\d+$/.test(plain)) return BigInt(plain);
  if (kind === 'huge' || kind === 'fraction') return Number(plain);
  if (INFINITY.test(plain)) return plain.includes('-') ? -Infinity : Infinity;
  return NO_VALUE.test(plain) || PLACEHOLDER.test(core) ? null : undefined;
}
