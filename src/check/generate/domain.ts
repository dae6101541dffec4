import type { Cell } from '../../input/grid';
import type { Interval } from '../../recurrence/expression';
import type { Allowed } from '../../recurrence/syntax';

/** A finite set of values, numbered from 0: its numbers in rising order, and then its symbols. */
export class Domain<T extends Cell = Cell> {
  readonly size: number;
  /** The place of the plainest value: the number nearest to 0, or else the first symbol. */
  readonly origin: number;
  private readonly ranges: Interval[] = [];
  private readonly symbols: string[];
  private readonly numbers: number;

  constructor(allowed: Allowed) {
    const ranges = allowed.filter((part) => typeof part !== 'string').sort((a, b) => a.low - b.low);
    for (const { low, high } of ranges.filter(({ low, high }) => low <= high)) {
      const last = this.ranges.at(-1);
      if (last && low <= last.high + 1) last.high = Math.max(last.high, high);
      else this.ranges.push({ low, high });
    }
    this.symbols = [...new Set(allowed.filter((part) => typeof part === 'string'))];
    this.numbers = this.ranges.reduce((sum, { low, high }) => sum + high - low + 1, 0);
    this.size = this.numbers + this.symbols.length;
    const nearest = this.ranges.map(({ low, high }) => Math.max(low, Math.min(0, high)));
    const [plainest] = nearest.sort((a, b) => Math.abs(a) - Math.abs(b) || b - a);
    this.origin = plainest === undefined ? 0 : this.placeOf(plainest);
  }

  get allowed(): Allowed {
    return [...this.ranges, ...this.symbols];
  }

  get low(): T {
    return this.at(0);
  }

  get high(): T {
    return this.at(this.size - 1);
  }

  /** A place outside the set gives its nearer end. */
  at(wanted: number): T {
    let place = Math.max(0, Math.min(this.size - 1, wanted));
    if (place >= this.numbers) return this.symbols[place - this.numbers] as T;
    let at = 0;
    for (; place > this.ranges[at].high - this.ranges[at].low; at++)
      place -= this.ranges[at].high - this.ranges[at].low + 1;
    return (this.ranges[at].low + place) as T;
  }

  /** -1 for a value that is not in the set. */
  placeOf(value: Cell): number {
    if (typeof value === 'string') {
      const at = this.symbols.indexOf(value);
      return at < 0 ? -1 : this.numbers + at;
    }
    let before = 0;
    for (const { low, high } of this.ranges) {
      if (value <= high) return value < low ? -1 : before + value - low;
      before += high - low + 1;
    }
    return -1;
  }

  has(value: Cell): boolean {
    return this.placeOf(value) >= 0;
  }

  /** How many places lie between the value and the plainest. It is negative below that. */
  offsetOf(value: Cell): number {
    return this.placeOf(value) - this.origin;
  }

  atOffset(offset: number): T {
    return this.at(this.origin + offset);
  }

  /** The places within this many of the plainest. */
  around(reach: number): Interval {
    return { low: Math.max(0, this.origin - reach), high: Math.min(this.size - 1, this.origin + reach) };
  }

  /** The plainest values first, as in 0, 1, -1, 2. */
  plainest(count: number): T[] {
    const offsets = Array.from({ length: 2 * count }, (_, at) => (at % 2 ? (at + 1) / 2 : -at / 2));
    return [...new Set(offsets.map((offset) => this.atOffset(offset)))].slice(0, count);
  }
}

/** What both allow. */
export function intersection(a: Allowed, b: Allowed): Allowed {
  return a.flatMap((one) =>
    b.flatMap((other): Allowed => {
      if (typeof one === 'string' || typeof other === 'string') return one === other ? [one] : [];
      const [low, high] = [Math.max(one.low, other.low), Math.min(one.high, other.high)];
      return low <= high ? [{ low, high }] : [];
    }),
  );
}

export function without(allowed: Allowed, value: Cell): Allowed {
  if (typeof value === 'string') return allowed.filter((part) => part !== value);
  const others = [
    { low: -Infinity, high: value - 1 },
    { low: value + 1, high: Infinity },
  ];
  return [...intersection(allowed, others), ...allowed.filter((part) => typeof part === 'string')];
}

export function only(value: Cell): Allowed {
  return [typeof value === 'string' ? value : { low: value, high: value }];
}
