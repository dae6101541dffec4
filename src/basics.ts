/** Row and column, from 0. Messages and the panel count from 0 too, as code does. */
export type Position = [row: number, col: number];

/** Offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** An exact integer, or null for `none`. It is a bigint exactly when it is not a safe integer. */
export type Value = number | bigint | null;

/** As in 5,000,000. */
export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
