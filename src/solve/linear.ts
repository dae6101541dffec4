import { numberIn, type Expr } from '../recurrence/expression';

/** A constant plus a multiple of each slot. Slots past the end of `factors` do not count. */
export interface Linear {
  constant: number;
  factors: number[];
}

export function fixed(constant: number): Linear {
  return { constant, factors: [] };
}

export function slotForm(slot: number): Linear {
  return { constant: 0, factors: [...new Array<number>(slot).fill(0), 1] };
}

/** a + times × b */
export function plus(a: Linear, b: Linear, times = 1): Linear {
  const longer = a.factors.length > b.factors.length ? a : b;
  const factors = longer.factors.map((_, slot) => (a.factors[slot] ?? 0) + times * (b.factors[slot] ?? 0));
  while (factors.at(-1) === 0) factors.pop();
  return { constant: a.constant + times * b.constant, factors };
}

export function isEqual(a: Linear, b: Linear): boolean {
  const { constant, factors } = plus(a, b, -1);
  return constant === 0 && !factors.length;
}

export function valueOf({ constant, factors }: Linear, slots: number[]): number {
  let sum = constant;
  for (let slot = 0; slot < factors.length; slot++) sum += factors[slot] * slots[slot];
  return sum;
}

/** The expression as a linear form, if it is one with terms small enough to compute with exactly. */
export function linearOf(expr: Expr): Linear | undefined {
  const form = formOf(expr);
  return form && [form.constant, ...form.factors].every((term) => Math.abs(term) <= 2 ** 26)
    ? form
    : undefined;
}

function formOf(expr: Expr): Linear | undefined {
  if (expr.kind === 'variable') return slotForm(expr.slot);
  if (expr.kind !== 'unary' && expr.kind !== 'binary') {
    const number = numberIn(expr);
    return number === undefined ? undefined : fixed(number);
  }
  if (expr.op !== '+' && expr.op !== '-' && expr.op !== '*') return undefined;
  const a = linearOf(expr.args[0]);
  if (expr.kind === 'unary') return a && plus(fixed(0), a, -1);
  const b = a && linearOf(expr.args[1]);
  if (!a || !b) return undefined;
  if (expr.op !== '*') return plus(a, b, expr.op === '+' ? 1 : -1);
  if (!a.factors.length) return plus(fixed(0), b, a.constant);
  return b.factors.length ? undefined : plus(fixed(0), a, b.constant);
}

/** A walker's row and column, in terms of the indices. */
export type Place = [row: Linear, col: Linear];
