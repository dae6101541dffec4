// What can be proved about a table's body before it runs: how large each value gets, and how long it takes.

import type { Grid } from '../../input/grid';
import { binary, nodesOf, numberIn, valueArgs, type Expr, type Interval } from '../../recurrence/expression';
import type { Of } from '../../recurrence/syntax';
import { fixed, linearOf, plus, slotForm, type Linear } from '../linear';
import { SAFE } from '../store';

/** The part of a table that the proofs need. */
export interface Body {
  expr: Expr;
  sizes: number[];
  /** Forms that are at least 0 wherever the body runs. */
  domain: Linear[];
}

/** A proof takes it that nothing inside an expression has passed 2^53: whoever relies on it checks that. */
export class Ranges {
  private readonly known = new Map<Expr, Interval>();
  /** A lower and an upper bound of each slot, in terms of earlier slots. */
  private readonly slots: [Linear, Linear][];

  constructor(
    private readonly body: Body,
    private readonly grids: Pick<Grid, 'min' | 'max'>[],
    private readonly tableRange: (id: number) => Interval,
  ) {
    this.slots = body.sizes.map((size) => [fixed(0), fixed(size - 1)]);
    nodesOf(body.expr).forEach((node) => this.boundSlot(node));
  }

  /** Holds every number that the expression can give. */
  of(expr: Expr): Interval {
    let range = this.known.get(expr);
    if (!range) this.known.set(expr, (range = this.prove(expr)));
    return range;
  }

  /** The range of a result that has passed its check for overflow. */
  safe(expr: Expr): Interval {
    return intersect(this.of(expr), SAFE);
  }

  ofLinear(form: Linear, domain = this.body.domain): Interval {
    const range = { low: this.bound(form, -1), high: this.bound(form, 1) };
    for (const positive of domain) {
      range.low = Math.max(range.low, this.bound(plus(form, positive, -1), -1));
      range.high = Math.min(range.high, this.bound(plus(form, positive), 1));
    }
    return range;
  }

  /** The outcome of a comparison of two sums of indices, if it is always the same. */
  outcome(op: string, left: Expr, right: Expr): boolean | undefined {
    const gap = linearOf(binary('-', left, right));
    if (!gap) return undefined;
    const { low, high } = this.ofLinear(gap);
    const outcomes = new Set<boolean>();
    if (low < 0) outcomes.add(op.startsWith('<') || op === '!=');
    if (high > 0) outcomes.add(op.startsWith('>') || op === '!=');
    if (low <= 0 && high >= 0) outcomes.add(op.endsWith('=') && op !== '!=');
    return outcomes.size === 1 ? outcomes.has(true) : undefined;
  }

  /** Whether the form can be summed in doubles with no rounding on the way. */
  isExact({ factors }: Linear): boolean {
    return factors.every(
      (factor, slot) => !factor || Math.abs(factor) * magnitude(this.ofLinear(slotForm(slot))) < 2 ** 44,
    );
  }

  /** The most steps that the expression can take. */
  cost(expr: Expr): number {
    const costs = expr.args.map((arg) => this.cost(arg));
    if (expr.kind === 'each') costs[2] *= this.count(expr);
    return costs.reduce((sum, cost) => sum + cost, 1);
  }

  /** The most terms of a range. An end such as `min(c + 2, cols - 1)` is no further than each of its parts. */
  private count({ args: [low, high] }: Of<Expr, 'each'>): number {
    const parts = (end: Expr, op: string): Expr[] => [
      end,
      ...(end.kind === 'reduce' && end.op === op ? end.args.filter(linearOf) : []),
    ];
    const spans = parts(low, 'max').flatMap((from) =>
      parts(high, 'min').map((to) => this.of(binary('-', to, from)).high),
    );
    return Math.max(0, Math.min(...spans) + 1);
  }

  private boundSlot(node: Expr): void {
    if (node.kind !== 'each' || this.slots[node.slot]) return;
    const [low, high] = node.args;
    for (const inner of [low, high].flatMap((end) => nodesOf(end))) this.boundSlot(inner);
    this.slots[node.slot] = [
      linearOf(low) ?? fixed(this.safe(low).low),
      linearOf(high) ?? fixed(this.safe(high).high),
    ];
  }

  /** Puts in each slot's bound, from the innermost outwards, so that `j - c` is below 0 for j in 0..c-1. */
  private bound(form: Linear, side: 1 | -1): number {
    while (form.factors.length) {
      const slot = form.factors.length - 1;
      const factor = form.factors[slot];
      form = plus(plus(form, slotForm(slot), -factor), this.slots[slot][factor * side > 0 ? 1 : 0], factor);
      if (!Number.isSafeInteger(form.constant)) return side * Infinity;
    }
    return form.constant;
  }

  private prove(expr: Expr): Interval {
    const form = linearOf(expr);
    if (form) return this.ofLinear(form);
    const args = valueArgs(expr).map((arg) => this.safe(arg));
    switch (expr.kind) {
      case 'constant':
        return typeof expr.value === 'bigint' ? SAFE : hull([numberIn(expr) ?? 0]);
      case 'input':
        return SAFE;
      case 'cell':
        return roundOut(this.grids[expr.input].min, this.grids[expr.input].max);
      case 'read':
        return this.tableRange(expr.table);
      case 'unary':
        if (expr.op === '-') return hull([-args[0].low, -args[0].high]);
        return hull([0, expr.op === 'abs' ? magnitude(args[0]) : 1]);
      case 'binary':
        return combine(expr.op, args[0], args[1]);
      case 'each':
        return reduce(expr.op, args, this.count(expr));
      case 'reduce': {
        // A constant is never skipped, so `max(1, x)` is at least 1.
        const { low, high } = reduce(expr.op, args, 1);
        const sure = expr.args.flatMap((arg) => numberIn(arg) ?? []);
        return {
          low: expr.op === 'max' ? Math.max(low, ...sure) : low,
          high: expr.op === 'min' ? Math.min(high, ...sure) : high,
        };
      }
      default:
        return union(args);
    }
  }
}

function combine(op: string, a: Interval, b: Interval): Interval {
  if (op === '+') return { low: a.low + b.low, high: a.high + b.high };
  if (op === '-') return { low: a.low - b.high, high: a.high - b.low };
  if (op === '*') return hull([a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high]);
  if (op === '/') return hull([a.low >= 0 && b.low >= 0 ? 0 : -magnitude(a), magnitude(a)]);
  if (op === '%') return hull([0, Math.min(Math.max(magnitude(b) - 1, 0), a.low >= 0 ? a.high : Infinity)]);
  return union([a, b]);
}

/** Any term may be `none`, and the range also holds each result on the way. */
function reduce(op: string, terms: Interval[], repeats: number): Interval {
  const all = union(terms);
  if (op === 'gcd') return hull([0, magnitude(all)]);
  if (op === 'xor') return roundOut(all.low < 0 ? -magnitude(all) - 1 : 0, magnitude(all));
  if (op !== 'sum') return all;
  const total = (part: (term: Interval) => number): number =>
    repeats * terms.reduce((sum, term) => sum + part(term), 0);
  return { low: total(({ low }) => Math.min(low, 0)), high: total(({ high }) => Math.max(high, 0)) };
}

/** Widens to powers of two, so that inputs of like values share their generated code. Positive values stay so. */
export function roundOut(low: number, high: number): Interval {
  const power = (size: number): number =>
    size <= 0
      ? 0
      : size < 2 ** 32
        ? 2 ** (32 - Math.clz32(size))
        : 2 ** 32 * power(Math.floor(size / 2 ** 32));
  return intersect({ low: low > 0 ? 1 : 0 - power(-low), high: Math.max(0, power(high) - 1) }, SAFE);
}

function hull(values: number[]): Interval {
  return { low: Math.min(...values), high: Math.max(...values) };
}

export function union(ranges: Interval[]): Interval {
  return ranges.length ? hull(ranges.flatMap(({ low, high }) => [low, high])) : hull([0]);
}

function magnitude({ low, high }: Interval): number {
  return Math.max(Math.abs(low), Math.abs(high));
}

export function intersect(a: Interval, b: Interval): Interval {
  return { low: Math.max(a.low, b.low), high: Math.min(a.high, b.high) };
}

export function contains(outer: Interval, inner: Interval): boolean {
  return outer.low <= inner.low && inner.high <= outer.high;
}
