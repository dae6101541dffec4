// The plain evaluator: it defines what every expression means.

import { t } from '@vscode/l10n';
import type { Value } from '../basics';
import type { Grid } from '../input/grid';
import {
  nodesOf,
  numberIn,
  type Datum,
  type Expr,
  type Reduction,
  type UnaryOp,
} from '../recurrence/expression';
import type { Of } from '../recurrence/syntax';
import { Refusal } from '../refusal';
import { negate, OPERATIONS, type Integer } from './arithmetic';
import type { Meter } from './limits';
import type { Entry, Params, Table } from './solution';

/** The value of each slot. */
export type Frame = Value[];
export type Run<T = Datum> = (frame: Frame) => T;

export interface Machine {
  grids: Grid[];
  all: Table[];
  /** Needed only by expressions that are not specialised. */
  params?: Params;
  meter: Meter;
  /** Whether an operand is evaluated even after a `none`, which is how a cycle through it comes to light. */
  isEager?(operand: Expr): boolean;
  read(table: Table, offset: number): Value;
  /** Sees everything that is evaluated, except indices. */
  observer?: { wrap(expr: Expr, run: Run): Run; onRead(entry: Entry): void };
}

const UNARY: Record<Exclude<UnaryOp, 'not'>, (value: Integer) => Integer> = {
  '-': negate,
  abs: (value) => (value < 0 ? negate(value) : value),
  occurs: (value) => (value ? 1 : 0),
};

const ORDERS: Record<'<' | '<=' | '>' | '>=', (a: Integer, b: Integer) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** The checker has proved the type, so the caller names it. */
export function compile<T extends Datum = Value>(expr: Expr, machine: Machine): Run<T> {
  const run = compileNode(expr, machine);
  return (machine.observer?.wrap(expr, run) ?? run) as Run<T>;
}

function compileNode(expr: Expr, machine: Machine): Run {
  const compileArg = expr.kind === 'cell' || expr.kind === 'read' ? compileIndex : compile;
  const args = expr.args.map((arg): Run<Value> => compileArg(arg, machine));
  const [first, second, third] = args;
  switch (expr.kind) {
    case 'constant':
      return () => expr.value;
    case 'input': {
      const value = machine.params![expr.name];
      return () => value;
    }
    case 'variable': {
      const { slot } = expr;
      return (frame) => frame[slot];
    }
    case 'cell':
      return compileCell(first, second, expr.numeric, machine.grids[expr.input]);
    case 'read':
      return compileRead(machine.all[expr.table], args, machine);
    case 'unary': {
      if (expr.op === 'not') return (frame) => !first(frame);
      const apply = UNARY[expr.op];
      return (frame) => {
        const value = first(frame);
        return value === null ? null : apply(value);
      };
    }
    case 'binary':
      return compileBinary(expr, first, second, machine);
    case 'if':
      return (frame) => (first(frame) ? second(frame) : third(frame));
    case 'reduce': {
      const fold = folder(expr.op, machine.meter);
      return (frame) => {
        let result: Value = null;
        for (let at = 0; at < args.length; at++) result = fold(result, args[at](frame));
        return result;
      };
    }
    case 'each':
      return compileEach(expr, args, machine.meter);
  }
}

/** Most indices are like `r + 1`. Where that sum is not exact it is out of range, which is all that an index needs to tell. */
function compileIndex(expr: Expr, machine: Machine): Run<Value> {
  const [left, right] = expr.args;
  const shift = expr.kind === 'binary' && (expr.op === '+' || expr.op === '-') && numberIn(right);
  if (!shift || Math.abs(shift) > 2 ** 31 || left.kind !== 'variable')
    return compile(expr, machine.observer ? { ...machine, observer: undefined } : machine);
  const [slot, distance] = [left.slot, expr.op === '+' ? shift : -shift];
  return (frame) => {
    const value = frame[slot];
    return typeof value === 'number' ? value + distance : null;
  };
}

function compileCell(rowOf: Run<Value>, colOf: Run<Value>, numeric: boolean, grid: Grid): Run {
  const { rows, cols, triangle, values, symbols } = grid;
  return (frame) => {
    const row = rowOf(frame);
    if (!isIndex(row, rows)) return null;
    const col = colOf(frame);
    if (!isIndex(col, triangle ? row + 1 : cols)) return null;
    if (!symbols?.[row * cols + col]) return values[row * cols + col];
    const symbol = String.fromCodePoint(symbols[row * cols + col]);
    if (!numeric) return symbol;
    const message = t(
      'Row {0}, column {1} holds “{2}”, where the recurrence needs a number.',
      row,
      col,
      symbol,
    );
    throw new Refusal('bad-cell', message, { cell: [row, col] });
  };
}

function compileRead(table: Table, indices: Run<Value>[], { read, observer }: Machine): Run {
  const { sizes, strides } = table;
  return (frame) => {
    let offset = 0;
    for (let axis = 0; axis < indices.length; axis++) {
      const index = indices[axis](frame);
      if (!isIndex(index, sizes[axis])) return null;
      offset += index * strides[axis];
    }
    observer?.onRead({ table, offset });
    return read(table, offset);
  };
}

function isIndex(value: Value, size: number): value is number {
  return typeof value === 'number' && value >= 0 && value < size;
}

function compileBinary(
  { op, args }: Of<Expr, 'binary'>,
  left: Run<Value>,
  right: Run<Value>,
  machine: Machine,
): Run {
  if (op === 'and') return (frame) => left(frame) && right(frame);
  if (op === 'or') return (frame) => left(frame) || right(frame);
  if (op === '??') return (frame) => left(frame) ?? right(frame);
  if (op === '==') return (frame) => left(frame) === right(frame);
  if (op === '!=') return (frame) => left(frame) !== right(frame);
  const isOrder = op === '<' || op === '<=' || op === '>' || op === '>=';
  const apply = isOrder ? ORDERS[op] : OPERATIONS[op];
  const onNone = isOrder ? false : null;
  const { meter } = machine;
  const isEager = machine.isEager?.(args[1]);
  return (frame) => {
    const a = left(frame);
    if (a === null && !isEager) return onNone;
    const b = right(frame);
    return a === null || b === null ? onNone : apply(a, b, meter);
  };
}

function folder(op: Reduction, meter: Meter): (result: Value, term: Value) => Value {
  const combine = OPERATIONS[op];
  const start = op === 'gcd' ? UNARY.abs : (term: Integer): Integer => term;
  return (result, term) =>
    term === null ? result : result === null ? start(term) : combine(result, term, meter);
}

function compileEach(expr: Of<Expr, 'each'>, [lowOf, highOf, term]: Run<Value>[], meter: Meter): Run {
  const fold = folder(expr.op, meter);
  const weight = nodesOf(expr.args[2]).length;
  return (frame) => {
    const low = lowOf(frame);
    const high = low === null ? null : highOf(frame);
    if (low === null || high === null || high < low) return null;
    const count = Number(OPERATIONS['-'](high, low, meter)) + 1;
    meter.spend(count * weight);
    let result: Value = null;
    for (let done = 0; done < count; done++) {
      frame[expr.slot] = OPERATIONS['+'](low, done, meter);
      result = fold(result, term(frame));
    }
    return result;
  };
}
