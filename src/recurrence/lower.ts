// Checks an expression's names and types, and turns it into the checked tree.

import { t } from '@vscode/l10n';
import type { Span } from '../basics';
import { ARITHMETIC, constant, narrow, variable, type Expr, type Reduction } from './expression';
import { extend, TOP_LEVEL, type FileContext, type Scope, type Type, type Typed } from './scope';
import { describeMisuse } from './misuse';
import type { Of, Over, Syntax } from './syntax';

const MAX_NODES = 20_000;
const MAX_DEPTH = 120;
export const MAX_DIGITS = 5_000;

/** `any` asks for a number or a symbol, whichever it is. */
type Wanted = 'number' | 'condition' | 'any';

export function lowerAs(
  wanted: 'number' | 'condition',
  syntax: Syntax,
  scope: Scope,
  file: FileContext,
): Expr {
  const { expr, type } = lower(syntax, wanted, scope, file);
  if (type === wanted || type === 'any') return expr;
  if (wanted === 'condition') {
    file.report(t('A condition is needed here, such as “x != 0”.'), syntax.span);
  } else if (type === 'condition') {
    file.report(t('This is a condition, but a number is needed. Write “if … then 1 else 0”.'), syntax.span);
  } else {
    file.report(t('This is a symbol, but a number is needed. A symbol takes only == and !=.'), syntax.span);
  }
  return expr;
}

export function lower(syntax: Syntax, wanted: Wanted, scope: Scope, file: FileContext): Typed {
  if (file.nodeCount > MAX_NODES) return unknown(syntax.span);
  if (++file.nodeCount > MAX_NODES || file.depth > MAX_DEPTH) {
    file.nodeCount = Infinity;
    return fail(
      t('The recurrence is too long or too deeply nested, with its functions written out.'),
      syntax.span,
      file,
    );
  }
  file.depth++;
  const typed = lowerNode(syntax, wanted, scope, file);
  file.depth--;
  return typed;
}

function lowerNode(syntax: Syntax, wanted: Wanted, scope: Scope, file: FileContext): Typed {
  const { span } = syntax;
  switch (syntax.kind) {
    case 'number':
      if (syntax.digits.length > MAX_DIGITS)
        return fail(t('A number may have {0} digits at most.', MAX_DIGITS), span, file);
      return { expr: constant(narrow(BigInt(syntax.digits)), span), type: 'number' };
    case 'symbol':
      return { expr: constant(syntax.symbol, span), type: 'symbol' };
    case 'none':
      return unknown(span);
    case 'unary': {
      const type = syntax.op === 'not' ? 'condition' : 'number';
      return {
        expr: { kind: 'unary', op: syntax.op, args: [lowerAs(type, syntax.operand, scope, file)], span },
        type,
      };
    }
    case 'binary':
      return lowerBinary(syntax, wanted, scope, file);
    case 'if': {
      const test = lowerAs('condition', syntax.test, scope, file);
      const { args, type } = lowerEither([syntax.yes, syntax.no], wanted, scope, file);
      return { expr: { kind: 'if', args: [test, ...args], span }, type };
    }
    default:
      return lowerUse(syntax, wanted, scope, file);
  }
}

function lowerBinary(syntax: Of<Syntax, 'binary'>, wanted: Wanted, scope: Scope, file: FileContext): Typed {
  const { op, span } = syntax;
  const sides = [syntax.left, syntax.right];
  if (op === '??' || op === '==' || op === '!=') {
    const { args, type } = lowerEither(
      sides,
      op === '??' && wanted === 'number' ? wanted : 'any',
      scope,
      file,
    );
    if (type === 'condition')
      return fail(t('“{0}” takes numbers or symbols, not conditions.', op), span, file);
    return { expr: { kind: 'binary', op, args, span }, type: op === '??' ? type : 'condition' };
  }
  const operand = op === 'and' || op === 'or' ? 'condition' : 'number';
  const args = sides.map((side) => lowerAs(operand, side, scope, file));
  const isArithmetic = ARITHMETIC.some((other) => other === op);
  return { expr: { kind: 'binary', op, args, span }, type: isArithmetic ? 'number' : 'condition' };
}

/** Two expressions that must be of one type. */
function lowerEither(
  pair: Syntax[],
  wanted: Wanted,
  scope: Scope,
  file: FileContext,
): { args: Expr[]; type: Type } {
  if (wanted !== 'any') return { args: pair.map((side) => lowerAs(wanted, side, scope, file)), type: wanted };
  const sides = pair.map((side) => lower(side, wanted, scope, file));
  const args = sides.map(({ expr }) => expr);
  const types = new Set(sides.map(({ type }) => type).filter((type) => type !== 'any'));
  if (types.size < 2) return { args, type: [...types][0] ?? 'any' };
  if (types.has('cell') && !types.has('condition')) return { args, type: 'cell' };
  const message = types.has('condition')
    ? t('One side is a condition and the other is not.')
    : t('One side is a symbol and the other is a number.');
  file.report(message, { start: pair[0].span.start, end: pair[1].span.end });
  return { args, type: 'any' };
}

function lowerUse(
  syntax: Of<Syntax, 'name' | 'index' | 'call'>,
  wanted: Wanted,
  scope: Scope,
  file: FileContext,
): Typed {
  const { name, span } = syntax;
  const binding = scope.names.get(name.text) ?? file.globals.get(name.text);
  if (!binding) return fail(t('“{0}” is not defined.', name.text), name.span, file);
  const given = syntax.kind === 'name' ? [] : syntax.args;
  const misuse = describeMisuse(syntax, binding);
  if (misuse) return fail(misuse, span, file);
  if (binding.kind === 'built-in' && syntax.kind === 'call')
    return { expr: lowerBuiltIn(syntax, scope, file), type: 'number' };
  const indices = (): Expr[] => given.map((arg) => lowerAs('number', arg, scope, file));

  switch (binding.kind) {
    case 'grid': {
      const numeric = wanted === 'number';
      return { expr: { kind: 'cell', numeric, args: indices(), span }, type: numeric ? 'number' : 'cell' };
    }
    case 'table':
      return { expr: { kind: 'read', table: binding.id, args: indices(), span }, type: 'number' };
    case 'variable':
      return { expr: variable(binding.slot, span), type: 'number' };
    case 'argument':
      return lower(binding.syntax, wanted, binding.scope, file);
    case 'function': {
      if (scope.inside.includes(binding)) {
        return fail(t('“{0}” calls itself. Only a table may do that.', name.text), span, file);
      }
      const inner = extend(
        { ...TOP_LEVEL, inside: [...scope.inside, binding] },
        binding.params.map((param, at) => [param, { kind: 'argument', syntax: given[at], scope }]),
      );
      const { expr, type } = lower(binding.body, wanted, inner, file);
      return { expr: { ...expr, span, inlined: true }, type };
    }
    default:
      return { expr: { kind: 'input', name: name.text, args: [], span }, type: 'number' };
  }
}

function lowerBuiltIn({ name, args, over, span }: Of<Syntax, 'call'>, scope: Scope, file: FileContext): Expr {
  const op = name.text as Reduction | 'abs';
  if (over && op !== 'abs') return { ...lowerRanges(op, args[0], over, scope, file), span };
  const terms = args.map((arg) => lowerAs('number', arg, scope, file));
  return op === 'abs' ? { kind: 'unary', op, args: terms, span } : { kind: 'reduce', op, args: terms, span };
}

/** Each range is a reduction of its own, and a term that fails `where` is `none`. */
function lowerRanges(
  op: Reduction,
  term: Syntax,
  { ranges, where }: Over,
  scope: Scope,
  file: FileContext,
): Expr {
  const { span } = term;
  if (!ranges.length) {
    const kept: Syntax = where
      ? { kind: 'if', test: where, yes: term, no: { kind: 'none', span }, span }
      : term;
    return lowerAs('number', kept, scope, file);
  }
  const [{ name, low, high }, ...rest] = ranges;
  const slot = file.slotCount++;
  const ends = [low, high].map((end) => lowerAs('number', end, scope, file));
  const inner = extend(scope, [[name, { kind: 'variable', slot }]]);
  file.depth++;
  const body = lowerRanges(op, term, { ranges: file.depth > MAX_DEPTH ? [] : rest, where }, inner, file);
  file.depth--;
  return { kind: 'each', op, slot, args: [...ends, body], span };
}

function unknown(span: Span): Typed {
  return { expr: constant(null, span), type: 'any' };
}

function fail(message: string, span: Span, file: FileContext): Typed {
  file.report(message, span);
  return unknown(span);
}
