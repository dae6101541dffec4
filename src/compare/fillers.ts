// The values that programs put where they have no value.

import { cellOf } from '../input/grid';
import type { Reference } from './reference';
import type { UserValue } from '../input/user-table';

const BYTE_PATTERNS = ['3f3f3f3f', '7f7f7f7f', 'c0c0c0c0', '80808080', 'cccccccc', 'cdcdcdcd'];
const POWERS = [15, 16, 20, 28, 29, 30, 31, 32, 53, 60, 61, 62, 63, 64].map((bits) => 2 ** bits);

const ROUND = Array.from({ length: 17 }, (_, zeros) => 10 ** (zeros + 3));

/** Round numbers, limits of integer types, and what memset leaves in 32 and 64 bits. */
const FAMOUS = new Set([
  ...ROUND.flatMap((round) => [-1, 0, 1, 7].map((extra) => round + extra).concat(2 * round, 5 * round)),
  ...POWERS.flatMap((power) => [power, power - 1]),
  ...BYTE_PATTERNS.flatMap((hex) => [
    Math.abs(Number(BigInt.asIntN(32, BigInt(`0x${hex}`)))),
    Math.abs(Number(BigInt.asIntN(64, BigInt(`0x${hex}${hex}`)))),
  ]),
  987654321,
  123456789,
]);

/** An infinity, or a number that people write for one: 9999, 1e9, INT_MAX. */
export function isInfinity(held: UserValue): boolean {
  const size = Math.abs(Number(held));
  return size >= 999 && (size >= 1e300 || FAMOUS.has(size));
}

/** Whether a value on a blocked or unreachable entry says "nothing here", even with a few cells added to it. */
export function isMarker(held: UserValue, { low, high }: Reference): boolean {
  return isInfinity(held) || held < Math.min(0, low) || held > 1000 + 4 * Math.max(0, high);
}

/** A stand-in for infinity with some cells added to it, as the unreachable states of two walkers often hold. */
export function isNearInfinity(held: UserValue, { table, low, high }: Reference): boolean {
  return table.walkers.length > 1 && Math.abs(Number(held)) > 900 + 100 * Math.max(0, -low, high);
}

/** The grid's own cell, which a table that is filled in place starts with. */
export function isOwnCell(
  held: UserValue,
  offset: number,
  { table, solution, coordinates }: Reference,
): boolean {
  const isFlat = table.sizes.length === 2 && table.walkers.length === 1;
  return isFlat && held === cellOf(solution.grid, coordinates[2][offset], coordinates[3][offset]);
}
