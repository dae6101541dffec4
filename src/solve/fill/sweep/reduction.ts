import type { Expr, Interval } from '../../../recurrence/expression';
import type { Of } from '../../../recurrence/syntax';
import { union } from '../../analyse/ranges';
import { emitOperand, emitRead, type Emitter } from './emit';
import { operate } from './operators';

/** A `min` or `max` starts just outside its terms' range and is `none` if it is still there. Others keep a flag. */
export function emitReduction(expr: Of<Expr, 'reduce' | 'each'>, onNone: string, emitter: Emitter): string {
  const { code, ranges, all } = emitter;
  const { op, args } = expr;
  const isChoice = op === 'min' || op === 'max';
  const range =
    isChoice && expr.kind === 'reduce' ? union(args.map((term) => ranges.safe(term))) : ranges.safe(expr);
  const start = op === 'min' ? range.high + 1 : op === 'max' ? range.low - 1 : 0;
  const total = code.hold(`${start}`);
  const isEmpty = isChoice ? `${total} === ${start}` : code.hold('true');
  const widest = union([range, { low: start, high: start }]);

  /** `soFar` holds the total before this term, and is undefined for the first. Tells whether the term may be `none`. */
  function include(term: Expr, soFar: Interval | undefined): boolean {
    const losesAsNone = op === 'max' && term.kind === 'read' && all[term.table].rule.store.bias === start;
    const mayLeave = code.attempt((skip) => {
      const value = losesAsNone
        ? { name: emitRead(term, skip, undefined, emitter), ...widest }
        : emitOperand(term, skip, emitter);
      const next =
        soFar || op === 'gcd'
          ? operate(code, op, { name: total, ...(soFar ?? widest) }, value, ranges.of(expr))
          : value.name;
      code.add(`${total} = ${next};`);
      if (!isChoice) code.add(`${isEmpty} = false;`);
    });
    return mayLeave || losesAsNone;
  }

  let mayBeEmpty = true;
  if (expr.kind === 'reduce') {
    args.forEach((term, at) => {
      const soFar = isChoice && !mayBeEmpty && at === 1 ? ranges.safe(args[0]) : widest;
      mayBeEmpty = include(term, at ? soFar : undefined) && mayBeEmpty;
    });
  } else {
    const [first, last] = args.slice(0, 2).map((end) => emitOperand(end, onNone, emitter).name);
    const slot = `i${expr.slot}`;
    code.block(`for (let ${slot} = ${first}; ${slot} <= ${last}; ${slot}++)`, () => include(args[2], widest));
  }
  if (mayBeEmpty) code.add(`if (${isEmpty}) ${onNone}`);
  return total;
}
