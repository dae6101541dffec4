// A string's character is its code point, so the solver needs to know nothing of strings.

import type { Span } from '../basics';
import { binary, constant, valueArgs, type Expr } from './expression';
import type { Typed } from './scope';

const [ZERO, NINE] = [48, 57];

/** The sides as code points, if one is a string's character and the rest are characters, quoted ones or `none`. */
export function asCharacters(sides: Typed[]): Expr[] | undefined {
  const fits = sides.every(({ type }) => type === 'character' || type === 'symbol' || type === 'any');
  return fits && sides.some(({ type }) => type === 'character')
    ? sides.map(({ expr }) => codePoints(expr))
    : undefined;
}

function codePoints(expr: Expr): Expr {
  if (expr.kind === 'constant' && typeof expr.value === 'string')
    return constant(expr.value.codePointAt(0)!, expr.span);
  const values = valueArgs(expr);
  return { ...expr, args: expr.args.map((arg) => (values.includes(arg) ? codePoints(arg) : arg)) };
}

/** 0 to 9 for a digit, and `none` for any other character. */
export function digitOf(character: Expr, span: Span): Expr {
  const [zero, nine] = [constant(ZERO, span), constant(NINE, span)];
  const isDigit = binary('and', binary('>=', character, zero), binary('<=', character, nine));
  return {
    kind: 'if',
    args: [isDigit, binary('-', character, zero), constant(null, span)],
    span,
    inlined: true,
  };
}
