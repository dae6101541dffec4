// The checked tree: names are resolved and functions are written out in place.

import type { Span, Value } from '../basics';

export const REDUCTIONS = ['min', 'max', 'sum', 'gcd', 'xor'] as const;
export const ARITHMETIC = ['+', '-', '*', '/', '%'] as const;

export type Reduction = (typeof REDUCTIONS)[number];
export type ArithmeticOp = (typeof ARITHMETIC)[number];
export type BinaryOp = ArithmeticOp | '??' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';
/** `occurs` is 1 for anything but 0. It has no spelling: the solver puts it in place of a modulus. */
export type UnaryOp = '-' | 'abs' | 'not' | 'occurs';

/** What an expression gives: a value, a map symbol, or the truth of a condition. */
export type Datum = Value | string | boolean;

/** Both ends inclusive. */
export interface Interval {
  low: number;
  high: number;
}

export type Expr = {
  args: Expr[];
  span: Span;
  /** The body of a function, written out where it was called. */
  inlined?: boolean;
} & (
  | { kind: 'constant'; value: Datum }
  /** An integer input, a length, `rows` or `cols`. */
  | { kind: 'input'; name: string }
  /** A table's indices take the first slots, and the variables of its ranges the rest. */
  | { kind: 'variable'; slot: number }
  /**
   * args: row, column. `input` is `THE_GRID`, or counts the lists and strings from 1: each is a grid of one row,
   * a string of code points. Where it is `numeric`, a symbol there is an error.
   */
  | { kind: 'cell'; input: number; numeric: boolean }
  /** args: the indices. */
  | { kind: 'read'; table: number }
  | { kind: 'unary'; op: UnaryOp }
  | { kind: 'binary'; op: BinaryOp }
  /** args: the condition and the two branches. */
  | { kind: 'if' }
  /** args: the terms. */
  | { kind: 'reduce'; op: Reduction }
  /** args: the first and last value of the slot, and the term. */
  | { kind: 'each'; op: Reduction; slot: number }
);

export const THE_GRID = 0;

export function isGridCell(expr: Expr): boolean {
  return expr.kind === 'cell' && expr.input === THE_GRID;
}

export function constant(value: Datum, span: Span): Expr {
  return { kind: 'constant', value, args: [], span };
}

export function variable(slot: number, span: Span): Expr {
  return { kind: 'variable', slot, args: [], span };
}

export function binary(op: BinaryOp, left: Expr, right: Expr): Expr {
  return { kind: 'binary', op, args: [left, right], span: left.span };
}

/** The expression and everything in it, parents first. */
export function nodesOf(expr: Expr, nodes: Expr[] = []): Expr[] {
  nodes.push(expr);
  for (const arg of expr.args) nodesOf(arg, nodes);
  return nodes;
}

/** The arguments whose values flow into the result, as opposed to conditions, indices and ranges. */
export function valueArgs(expr: Expr): Expr[] {
  if (expr.kind === 'if') return expr.args.slice(1);
  if (expr.kind === 'each') return expr.args.slice(2);
  return expr.kind === 'read' || expr.kind === 'cell' ? [] : expr.args;
}

/** Like `nodesOf`, through value arguments only. */
export function valueNodesOf(expr: Expr): Expr[] {
  return [expr, ...valueArgs(expr).flatMap(valueNodesOf)];
}

export function tablesReadBy(exprs: Expr[]): number[] {
  return exprs.flatMap((expr) => nodesOf(expr)).flatMap((node) => (node.kind === 'read' ? [node.table] : []));
}

/** The number that a constant holds, if it is a safe integer. */
export function numberIn(expr: Expr): number | undefined {
  return expr.kind === 'constant' && typeof expr.value === 'number' ? expr.value : undefined;
}

/** The one form of an integer: a number if that is exact. */
export function narrow(value: bigint): number | bigint {
  const near = Number(value);
  return Number.isSafeInteger(near) ? near : value;
}
