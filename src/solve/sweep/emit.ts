// An expression as straight-line code.

import type { Grid } from '../../grid/grid';
import { binary, type ArithmeticOp, type Expr } from '../../recurrence/expression';
import type { Of } from '../../recurrence/syntax';
import { isEqual, linearOf, type Linear } from '../linear';
import type { Ranges } from '../ranges';
import type { Table } from '../solution';
import { GIVE_UP, type Code } from './code';
import { operate, result, type Operand } from './operators';
import { emitReduction } from './reduction';

export interface Emitter {
  code: Code;
  ranges: Ranges;
  grid: Grid;
  all: Table[];
  /** The entry just written, whose value is still in the variable `previous`. */
  previous: { table: Table; indices: Linear[] };
}

export function emitOperand(expr: Expr, onNone: string, emitter: Emitter): Operand {
  return { name: emitValue(expr, onNone, emitter), ...emitter.ranges.safe(expr) };
}

function emitValue(expr: Expr, onNone: string, emitter: Emitter): string {
  const { code, ranges } = emitter;
  const operand = (arg: Expr, orElse = onNone): Operand => emitOperand(arg, orElse, emitter);
  switch (expr.kind) {
    case 'constant':
      if (typeof expr.value === 'number') return `(${expr.value})`;
      // A symbol is only ever tested for equality, and the half keeps it apart from every integer.
      if (typeof expr.value === 'string') return `${expr.value.codePointAt(0)}.5`;
      code.add(expr.value === null ? onNone : GIVE_UP);
      return '0';
    case 'variable':
      return `i${expr.slot}`;
    case 'cell':
      return emitCell(expr, onNone, emitter);
    case 'read':
      return emitRead(expr, onNone, onNone, emitter);
    case 'unary': {
      const { name } = operand(expr.args[0]);
      return result(
        code,
        expr.op === '-' ? `0 - ${name}` : expr.op === 'abs' ? `Math.abs(${name})` : `${name} !== 0 ? 1 : 0`,
        ranges.of(expr),
      );
    }
    case 'if': {
      const [test, name] = [emitTest(expr.args[0], emitter), code.hold('0')];
      code.block(`if (${test})`, () => code.add(`${name} = ${operand(expr.args[1]).name};`));
      code.block('else', () => code.add(`${name} = ${operand(expr.args[2]).name};`));
      return name;
    }
    case 'binary': {
      const [left, right] = expr.args;
      if (expr.op !== '??')
        return operate(code, expr.op as ArithmeticOp, operand(left), operand(right), ranges.of(expr));
      const name = code.hold('0');
      code.attempt((done) => {
        code.attempt((fallBack) => code.add(`${name} = ${operand(left, fallBack).name}; ${done}`));
        code.add(`${name} = ${operand(right).name};`);
      });
      return name;
    }
    case 'input':
      throw new Error(`${expr.name} has not been given its value`);
    default:
      return emitReduction(expr, onNone, emitter);
  }
}

/** Returns the offset of these indices. It tests only the bounds that are not proved. */
function emitOffset(
  indices: Expr[],
  sizes: number[],
  onNone: string,
  emitter: Emitter,
): { offset: string; names: string[] } {
  const names = indices.map((index, axis) => {
    const { name, low, high } = emitOperand(index, onNone, emitter);
    if (low < 0) emitter.code.add(`if (${name} < 0) ${onNone}`);
    if (high >= sizes[axis]) emitter.code.add(`if (${name} >= ${sizes[axis]}) ${onNone}`);
    return name;
  });
  return { offset: offsetOf(names, sizes), names };
}

export function offsetOf(indices: string[], sizes: number[]): string {
  return indices.length
    ? indices.reduce((outer, index, axis) => `(Math.imul(${outer}, ${sizes[axis]}) + ${index}) | 0`)
    : '0';
}

function emitCell({ args, numeric }: Of<Expr, 'cell'>, onNone: string, emitter: Emitter): string {
  const { code, grid, ranges } = emitter;
  const { offset, names } = emitOffset(args, [grid.rows, grid.cols], onNone, emitter);
  if (grid.triangle && ranges.of(binary('-', args[0], args[1])).low < 0)
    code.add(`if (${names[1]} > ${names[0]}) ${onNone}`);
  if (!grid.symbols) return code.hold(`values[${offset}]`);
  const symbol = code.hold(`symbols[${offset}]`);
  if (numeric) code.add(`if (${symbol} !== 0) ${GIVE_UP}`);
  return code.hold(numeric ? `values[${offset}]` : `${symbol} !== 0 ? ${symbol} + 0.5 : values[${offset}]`);
}

/** With no `onStoredNone`, a `none` in an integer table comes out as the table's bias, which is below every value. */
export function emitRead(
  expr: Of<Expr, 'read'>,
  onOutside: string,
  onStoredNone: string | undefined,
  emitter: Emitter,
): string {
  const { code, all, previous } = emitter;
  const table = all[expr.table];
  const { bias } = table.rule.store;
  const isPrevious =
    table === previous.table &&
    expr.args.map(linearOf).every((form, axis) => form && isEqual(form, previous.indices[axis]));
  const load = (): string =>
    code.hold(
      decoded(`t${table.id}[${emitOffset(expr.args, table.sizes, onOutside, emitter).offset}]`, bias),
    );
  const value = isPrevious ? 'previous' : load();
  if (onStoredNone)
    code.add(`if (${value} ${bias === undefined ? `!== ${value}` : `=== ${bias}`}) ${onStoredNone}`);
  return value;
}

export function decoded(stored: string, bias: number | undefined): string {
  return bias === undefined ? stored : `(${stored} + (${bias})) | 0`;
}

function emitTest(expr: Expr, emitter: Emitter): string {
  const { code } = emitter;
  const [first, second, third] = expr.args;
  if (expr.kind === 'unary') return `!(${emitTest(first, emitter)})`;
  if (expr.kind === 'if') {
    const truth = code.hold(emitTest(first, emitter));
    code.block(`if (${truth})`, () => code.add(`${truth} = ${emitTest(second, emitter)};`));
    code.block('else', () => code.add(`${truth} = ${emitTest(third, emitter)};`));
    return truth;
  }
  if (expr.kind !== 'binary' || expr.op === '??')
    return String(expr.kind === 'constant' && expr.value === true);
  if (expr.op === 'and' || expr.op === 'or') {
    const truth = code.hold(emitTest(first, emitter));
    code.block(`if (${expr.op === 'or' ? '!' : ''}${truth})`, () =>
      code.add(`${truth} = ${emitTest(second, emitter)};`),
    );
    return truth;
  }
  if (expr.op === '==' || expr.op === '!=') {
    const [a, b] = expr.args.map((side) => {
      const [value, isNone] = [code.hold('0'), code.hold('true')];
      const mayBeNone = code.attempt((onNone) =>
        code.add(`${value} = ${emitValue(side, onNone, emitter)}; ${isNone} = false;`),
      );
      return { value, isNone: mayBeNone ? isNone : 'false' };
    });
    return `${expr.op === '!=' ? '!' : ''}(${a.isNone} === ${b.isNone} && ${a.value} === ${b.value})`;
  }
  const truth = code.hold('false');
  code.attempt((onNone) =>
    code.add(`${truth} = ${expr.args.map((side) => emitValue(side, onNone, emitter)).join(` ${expr.op} `)};`),
  );
  return truth;
}
