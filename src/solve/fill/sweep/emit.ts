// An expression as straight-line code.

import type { Grid } from '../../../input/grid';
import { binary, type ArithmeticOp, type Expr } from '../../../recurrence/expression';
import type { Of } from '../../../recurrence/syntax';
import { fixed, isEqual, linearOf, plus, slotForm } from '../../linear';
import type { Ranges } from '../../analyse/ranges';
import type { Line, Table } from '../../solution';
import { GIVE_UP, type Code } from './code';
import { emitOffset } from './offset';
import { operate, result, type Operand } from './operators';
import { emitReduction } from './reduction';

export interface Emitter {
  code: Code;
  ranges: Ranges;
  grids: Grid[];
  all: Table[];
  /** The loop being written. Its entry is at the offset `at`, and `previous` with the table's id holds the one before. */
  line: Line;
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

function emitCell({ args, input, numeric }: Of<Expr, 'cell'>, onNone: string, emitter: Emitter): string {
  const { code, ranges } = emitter;
  const grid = emitter.grids[input];
  const offset = emitOffset(args, [grid.rows, grid.cols], onNone, emitter);
  const margin = binary('-', args[0], args[1]);
  if (grid.triangle && ranges.of(margin).low < 0)
    code.add(`if (${emitValue(margin, onNone, emitter)} < 0) ${onNone}`);
  if (!grid.symbols) return code.hold(`input${input}[${offset}]`);
  const symbol = code.hold(`symbols[${offset}]`);
  if (numeric) code.add(`if (${symbol} !== 0) ${GIVE_UP}`);
  return code.hold(
    numeric ? `input${input}[${offset}]` : `${symbol} !== 0 ? ${symbol} + 0.5 : input${input}[${offset}]`,
  );
}

/** With no `onStoredNone`, a `none` in an integer table comes out as the table's bias, which is below every value. */
export function emitRead(
  expr: Of<Expr, 'read'>,
  onOutside: string,
  onStoredNone: string | undefined,
  emitter: Emitter,
): string {
  const { code, all, line } = emitter;
  const table = all[expr.table];
  const { bias } = table.rule.store;
  const isPrevious =
    table === line.table &&
    expr.args
      .map(linearOf)
      .every(
        (form, axis) =>
          form && isEqual(form, plus(slotForm(axis), fixed(axis === line.axis ? -line.step : 0))),
      );
  const load = (): string =>
    code.hold(decoded(`t${table.id}[${emitOffset(expr.args, table.sizes, onOutside, emitter)}]`, bias));
  const value = isPrevious ? `previous${table.id}` : load();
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
