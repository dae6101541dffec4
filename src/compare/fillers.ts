// The values that programs put where they have no value.

import { valuesOf, type UserTable, type UserValue } from '../input/user-table';
import type { Work } from '../work';
import type { Reference } from './reference';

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
const LEAST_INFINITY = 900;

/** What is known of the user's values before any layout is tried. */
export interface Fillers {
  /** 0, -1, or a stand-in for infinity: a value that says nothing about the layout. */
  has(held: UserValue): boolean;
  /** How many entries hold anything else, and how many of those hold 1, or less than 0. */
  others: number;
  ones: number;
  negatives: number;
}

export function* fillersOf(user: UserTable, { solution, table, low, high }: Reference): Work<Fillers> {
  const [least, most] = [Math.min(low, 0), Math.max(high, 0)];
  // An array starts out full of its filler, so an unusual one is still in a corner, and beside it or in another.
  const last = user.sizes.map((size) => size - 1);
  const ends = [last, last.map(() => 0)].map((corner, end) => {
    const beside = corner.with(-1, corner.at(-1)! + (end ? 1 : -1));
    const others = [beside, end ? last : last.with(0, 0)].filter((place) => `${place}` !== `${corner}`);
    return others.some((place) => user.get(place) === user.get(corner)) ? user.get(corner) : null;
  });
  // Nothing can take more than `amount` coins, so `amount + 1` serves as an infinity.
  const pastInputs =
    table.goal === 'min' && !table.walkers.length
      ? Object.values(solution.params).map((size) => size + 1)
      : [];
  let isZeroReal = false;
  const has = (held: UserValue): boolean => {
    if (held === 0) return !isZeroReal;
    if (held === -1) return true;
    if (held >= least && held <= most) return false;
    if ((held === ends[0] || held === ends[1]) && (held < 0 || table.goal === 'min')) return true;
    if (held > most && pastInputs.includes(held as number)) return true;
    const size = Math.abs(Number(held));
    if (size < LEAST_INFINITY) return false;
    // Where states are unreachable, an infinity drifts as cells are added to it.
    return size >= 1e300 || FAMOUS.has(size) || (table.goal === 'max' && least === 0 && held < 0);
  };

  const fillers = { has, others: 0, ones: 0, negatives: 0 };
  let zerosOverRest = 0;
  yield* valuesOf(user, (held) => {
    if (has(held)) return void (zerosOverRest += held === 0 ? 1 : -1);
    fillers.others++;
    if (held < 0) fillers.negatives++;
    if (held === 1) fillers.ones++;
  });
  // With two walkers most states are unreachable, so the commonest filler is theirs, and a rarer 0 is a value.
  if (table.walkers.length > 1 && zerosOverRest < 0) {
    yield* valuesOf(user, (held) => (fillers.others += Number(held === 0)));
    isZeroReal = true;
  }
  return fillers;
}
