// Checks an expression's names and types, and turns it into the checked tree.

import { t } from '@vscode/l10n';
import { grouped, type Span } from '../basics';
import { asCharacters, digitOf } from './characters';
import { ARITHMETIC, constant, narrow, THE_GRID, variable, type Expr, type Reduction } from './expression';
import { extend, TOP_LEVEL, type FileContext, type Scope, type Type, type Typed } from './scope';
import { describeMisuse } from './misuse';
import { NEXT_SLOT } from './problem';
import type { Of, Over, Syntax } from './syntax';

const MAX_NODES = 20_000;
const MAX_DEPTH = 250;
export const MAX_DIGITS = 5_000;

/** `any` asks for a number or a symbol, whichever it is. */
type Wanted = 'number' | 'condition' | 'any';

export function lowerAs(
  wanted: 'number' | 'condition',
  syntax: Syntax,
  scope: Scope,
  file: FileContext,
): Expr {
  return expect(wanted, lower(syntax, wanted, scope, file), syntax, file);
}

export function expect(
  wanted: 'number' | 'condition',
  { expr, type }: Typed,
  syntax: Syntax,
  file: FileContext,
): Expr {
  if (type === wanted || type === 'any') return expr;
  if (wanted === 'condition') {
    file.report(t('A condition is needed here, such as “x != 0”.'), syntax.span);
  } else if (type === 'condition') {
    file.report(t('This is a condition, but a number is needed. Write “if … then 1 else 0”.'), syntax.span);
  } else if (type === 'character') {
    file.report(
      t('This is a character, but a number is needed. Compare it, or take its “digit(…)”.'),
      syntax.span,
    );
  } else {
    file.report(t('This is a symbol, but a number is needed. A symbol takes only == and !=.'), syntax.span);
  }
  return expr;
}

export function lower(syntax: Syntax, wanted: Wanted, scope: Scope, file: FileContext): Typed {
  if (file.nodeCount > MAX_NODES) return unknown(syntax.span);
  if (++file.nodeCount > MAX_NODES || file.depth > MAX_DEPTH) {
    const message =
      file.depth > MAX_DEPTH
        ? t('An expression may be {0} operations deep at most. Write a long sum as sum(a, b, c).', MAX_DEPTH)
        : t('A file may have {0} steps at most, with its functions written out.', grouped(MAX_NODES));
    file.nodeCount = Infinity;
    return fail(message, syntax.span, file);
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
  const isArithmetic = ARITHMETIC.some((other) => other === op);
  const typed = sides.map((side) => lower(side, operand, scope, file));
  const characters = !isArithmetic && operand === 'number' ? asCharacters(typed) : undefined;
  const args = characters ?? typed.map((side, at) => expect(operand, side, sides[at], file));
  return { expr: { kind: 'binary', op, args, span }, type: isArithmetic ? 'number' : 'condition' };
}

/** Two expressions that must be of one type. */
function lowerEither(
  pair: Syntax[],
  wanted: Wanted,
  scope: Scope,
  file: FileContext,
): { args: Expr[]; type: Type } {
  const sides = pair.map((side) => lower(side, wanted, scope, file));
  const characters = asCharacters(sides);
  if (characters) return { args: characters, type: 'character' };
  if (wanted !== 'any' && !sides.every(({ type }) => type === 'condition'))
    return { args: sides.map((side, at) => expect(wanted, side, pair[at], file)), type: wanted };
  const args = sides.map(({ expr }) => expr);
  const types = new Set(sides.map(({ type }) => type).filter((type) => type !== 'any'));
  if (types.size < 2) return { args, type: [...types][0] ?? 'any' };
  if (types.has('cell') && !types.has('condition') && !types.has('character')) return { args, type: 'cell' };
  const message = types.has('condition')
    ? t('One side is a condition and the other is not.')
    : types.has('character')
      ? t('One side is a character and the other is not. Put a character in quotes, as in "0".')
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
      return {
        expr: { kind: 'cell', input: THE_GRID, numeric, args: indices(), span },
        type: numeric ? 'number' : 'cell',
      };
    }
    case 'list':
    case 'string':
      return {
        expr: {
          kind: 'cell',
          input: binding.input,
          numeric: true,
          args: [constant(0, span), ...indices()],
          span,
        },
        type: binding.kind === 'list' ? 'number' : 'character',
      };
    case 'next':
      return {
        expr: variable(
          NEXT_SLOT + binding.indexNames.indexOf((given[0] as Of<Syntax, 'name'>).name.text),
          span,
        ),
        type: 'number',
      };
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
  const op = name.text as Reduction | 'abs' | 'digit';
  if (op === 'digit') {
    const { expr, type } = lower(args[0], 'any', scope, file);
    if (type !== 'character' && type !== 'any')
      file.report(t('“digit” takes one character of a string.'), span);
    return digitOf(expr, span);
  }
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
