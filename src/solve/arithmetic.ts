// Exact integer arithmetic: on numbers while they are safe, and on bigints past that.

import { narrow, type ArithmeticOp, type Reduction } from '../recurrence/expression';
import { MAX_DIGITS } from '../recurrence/lower';
import { Fault, type Meter } from './limits';

export type Integer = number | bigint;
export type Operation = (a: Integer, b: Integer, meter: Meter) => Integer;

let ceiling: bigint | undefined;
const wordLimits: bigint[] = [];

/** The 64-bit words that an integer takes, rounded up to a power of two. */
export function wordsOf(value: bigint): number {
  const size = value < 0n ? -value : value;
  let power = 0;
  while (size >= (wordLimits[power] ??= 1n << BigInt(64 << power))) power++;
  return 1 << power;
}

/** `small` may return anything unsafe, such as NaN, to leave the work to `large`. */
function exact(
  small: (a: number, b: number) => number,
  large: (a: bigint, b: bigint) => bigint,
  cost: (aWords: number, bWords: number) => number,
): Operation {
  return (a, b, meter) => {
    if (typeof a === 'number' && typeof b === 'number') {
      const result = small(a, b);
      // Adding 0 turns -0 into 0.
      if (Number.isSafeInteger(result)) return result + 0;
    }
    const [x, y] = [BigInt(a), BigInt(b)];
    meter.spend(8 + cost(wordsOf(x), wordsOf(y)));
    const result = large(x, y);
    if ((result < 0n ? -result : result) >= (ceiling ??= 10n ** BigInt(MAX_DIGITS)))
      throw new Fault('too-many-digits');
    return narrow(result);
  };
}

function remainder(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new Fault('division-by-zero');
  const rest = a % b;
  return rest < 0n ? rest + (b < 0n ? -b : b) : rest;
}

function quotient(a: bigint, b: bigint): bigint {
  const isRoundedUp = remainder(a, b) !== 0n && a < 0n !== b < 0n;
  return a / b - (isRoundedUp ? 1n : 0n);
}

/** Euclid's algorithm, for two numbers or two bigints. */
export function gcd<T extends Integer>(a: T, b: T): T {
  while (b) [a, b] = [b, (a % b) as T];
  return (a < 0 ? -a : a) as T;
}

const linearCost = (a: number, b: number): number => (a + b) >> 3;
const squareCost = (a: number, b: number): number => (a * b) >> 2;
const add = exact(
  (a, b) => a + b,
  (a, b) => a + b,
  linearCost,
);

export const OPERATIONS: Record<ArithmeticOp | Reduction, Operation> = {
  '+': add,
  '-': exact(
    (a, b) => a - b,
    (a, b) => a - b,
    linearCost,
  ),
  '*': exact(
    (a, b) => a * b,
    (a, b) => a * b,
    squareCost,
  ),
  '/': exact((a, b) => Math.floor(a / b), quotient, squareCost),
  '%': exact((a, b) => (a % b < 0 ? (a % b) + Math.abs(b) : a % b), remainder, squareCost),
  min: (a, b) => (b < a ? b : a),
  max: (a, b) => (b > a ? b : a),
  sum: add,
  gcd: exact(gcd, gcd, (a, b) => 16 * a * b),
  xor: exact(
    (a, b) => ((a | 0) === a && (b | 0) === b ? a ^ b : NaN),
    (a, b) => a ^ b,
    linearCost,
  ),
};

export function negate(value: Integer): Integer {
  return typeof value === 'number' ? 0 - value : -value;
}
