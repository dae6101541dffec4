import type { Expr } from '../../recurrence/expression';
import type { Of } from '../../recurrence/syntax';
import { emitOperand, emitRead, type Emitter } from './emit';
import { operate } from './operators';

/** A `min` or `max` starts just outside its range and is `none` if it is still there. Others keep a flag. */
export function emitReduction(expr: Of<Expr, 'reduce' | 'each'>, onNone: string, emitter: Emitter): string {
  const { code, ranges, all } = emitter;
  const { op } = expr;
  const { low, high } = ranges.safe(expr);
  const isChoice = op === 'min' || op === 'max';
  const start = op === 'min' ? high + 1 : op === 'max' ? low - 1 : 0;
  const total = { name: code.hold(`${start}`), low: Math.min(low, start), high: Math.max(high, start) };
  const isEmpty = isChoice ? `${total.name} === ${start}` : code.hold('true');

  /** Tells whether the term may be `none`. */
  function include(term: Expr, isFirst: boolean): boolean {
    const losesAsNone = op === 'max' && term.kind === 'read' && all[term.table].rule.store.bias === start;
    const mayLeave = code.attempt((skip) => {
      const value = losesAsNone
        ? { ...total, name: emitRead(term, skip, undefined, emitter) }
        : emitOperand(term, skip, emitter);
      code.add(
        `${total.name} = ${isFirst && op !== 'gcd' ? value.name : operate(code, op, total, value, ranges.of(expr))};`,
      );
      if (!isChoice) code.add(`${isEmpty} = false;`);
    });
    return mayLeave || losesAsNone;
  }

  let mayBeEmpty = true;
  if (expr.kind === 'reduce') {
    mayBeEmpty = expr.args.map((term, at) => include(term, at === 0)).every(Boolean);
  } else {
    const [first, last] = expr.args.slice(0, 2).map((end) => emitOperand(end, onNone, emitter).name);
    const slot = `i${expr.slot}`;
    code.block(`for (let ${slot} = ${first}; ${slot} <= ${last}; ${slot}++)`, () =>
      include(expr.args[2], false),
    );
  }
  if (mayBeEmpty) code.add(`if (${isEmpty}) ${onNone}`);
  return total.name;
}
