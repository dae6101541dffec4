// What an expression in the code holds: an integer, a string, a list or a grid.
import type { Work } from '../../work';
import { folded } from '../cells/shape';
import { openerOf } from '../literal/brackets';
import { refuseIfBroken } from '../literal/broken';
import { Nest } from '../literal/nest';
import { normalised } from '../normalise';
import { textBefore } from '../reader-input';
import { calleeOf, type Code } from '../syntax/code';
import { flowOf, stepsOn } from '../syntax/flow';
import { isConversion, LIBRARY, LIST_NAME } from '../syntax/vocabulary';
import type { Node } from '../syntax/tree';
import { integerOf, resolve } from '../syntax/variables';
import { emptyList, integerIn, listIn, stringIn, type Written } from './texts';

export type Kind = 'int' | 'string' | 'list' | 'grid';

/** A list that is made with no rows, and so has no brackets for them. */
const NO_ROWS =
  /^(?:\w+ ?\[0(?:\]\[\d*|, ?\d+)\]|\w+ ?\[0\]|empty(?:Array|List)\(\)|\[\[Int\]\]\(\)|Vec::new\(\)|make\(\[\]\[\]int, ?0\))$/;

export function hasNoRows(code: Code, node: Node): boolean {
  if (!/call|index|literal/.test(node.kind) || node.end - node.start > 40) return false;
  const written = code.textOf(node);
  return (
    NO_ROWS.test(written) && (written.endsWith(')') || textBefore(code.source.text, node.start, 4) === 'new ')
  );
}

/** What a call or an operator is applied to, or the brackets of a list's own constructor. */
function operandOf(node: Node): Node | undefined {
  const [head, group] = node.parts;
  if (node.kind === 'construct') return group;
  if (node.kind !== 'call') return node.kind === 'group' ? undefined : head;
  if (group.kind === 'literal') return group;
  const [first, second] = group.parts;
  const wrapsOne =
    first && first.kind !== 'number' && first.kind !== 'unary' && (!second || second.kind === 'assign');
  if (!wrapsOne && LIST_NAME.test(calleeOf(node))) return group;
  const isMethod =
    head.kind === 'member' && !LIBRARY.test(head.parts[0].text) && !(first && isConversion(head.text));
  return isMethod ? head : first;
}

/** The literal that an expression is made from, and the first piece of code on the way that changes it. */
export function literalOf(code: Code, expression: Node): { literal: Node; change?: Node } | undefined {
  let [node, change]: [Node | undefined, Node?] = [expression];
  for (let steps = 0; node && steps < 20; steps++) {
    if (node.kind === 'name') change ??= stepsOn(node, code).steps[0]?.node;
    const value: Node = resolve(code, node);
    const operand = hasNoRows(code, value) ? undefined : operandOf(value);
    if (value.kind === 'name') return undefined;
    if (!operand)
      return value.kind === 'call' && !hasNoRows(code, value) ? undefined : { literal: value, change };
    // An operator or a conversion leads back to the value. Any other function may give anything.
    const { whole } = stepsOn(operand, code);
    if (value.kind === 'call' && operand.kind !== 'member' && whole.end < value.end) return undefined;
    node = operand;
  }
  return undefined;
}

/** The kinds of input that an expression could be. None if that cannot be told. */
export function kindsOf(code: Code, expression: Node, kindsOfValue: Kind[]): Kind[] {
  const { literal } = literalOf(code, expression) ?? {};
  if (literal?.kind === 'literal') return kindsOfValue;
  const isInteger = integerOf(code, expression) !== undefined;
  if (literal?.kind === 'string') return ['string'];
  if (literal && hasNoRows(code, literal)) return ['list'];
  if (literal?.kind !== 'group' || literal.header)
    return isInteger || literal?.kind === 'number' ? ['int'] : [];
  const [first] = literal.parts;
  if (isInteger) return ['int', 'list'];
  if (first?.kind === 'assign') return [];
  const inner = first && literalOf(code, first)?.literal;
  const isRow = inner?.kind === 'group' ? inner.parts.length > 0 : inner?.kind === 'string';
  return isRow ? ['grid'] : ['list'];
}

/** The first piece of code that changes what an expression holds after it is written. */
export function changeOf(code: Code, expression: Node): Node | undefined {
  const { literal, change } = literalOf(code, expression) ?? {};
  if (!literal) return undefined;
  const flow = flowOf(code, literal);
  const next = code.tokens[code.tokens.indexOf(literal.token) + 1];
  // Strings that stand side by side are joined, in C and in Python.
  const isJoined =
    next?.kind === 'string' &&
    !code.isProse &&
    literal.token.text !== '[' &&
    literal.parent?.kind === 'assign' &&
    next.paragraph === literal.token.paragraph;
  return flow.steps[0]?.node ?? flow.change ?? change ?? (isJoined ? literal.parent : undefined);
}

/** The cells in a literal's brackets. */
export function* nestOf(code: Code, literal: Node): Work<Nest | undefined> {
  const source = yield* normalised(code.source, literal.start);
  if (hasNoRows(code, literal)) {
    const start = source.text[literal.end - 1] === ']' ? literal.start - 'new '.length : literal.start;
    return Nest.ofRows(source, { start, end: literal.end, bracket: '[', named: true }, ',', literal.end);
  }
  const opener = /[[({]/.test(source.text[literal.start])
    ? (openerOf(source.text, literal.start) ?? {
        start: literal.start,
        end: literal.start + 1,
        bracket: source.text[literal.start],
        named: true,
      })
    : undefined;
  const nest = opener && (yield* Nest.read({ ...source, lenient: true }, opener));
  if (nest?.stop) refuseIfBroken(nest);
  return nest?.stop ? undefined : nest;
}

/** Whether a constructor's arguments give a length, as in `vector<int>(5, 1)` and `new Array(5)`, and are no cells. */
function isSized({ source: { text, languageId } }: Code, { opener, buffer }: Nest): boolean {
  const isCounted =
    buffer.count === 1 && /\bnew \S+$|\b(?:Int)?Array$/.test(textBefore(text, opener.start, 40));
  return opener.bracket === '(' && (languageId === 'cpp' || (isCounted && languageId !== 'scala'));
}

const QUOTED = /^(\\?["']|“|&quot;)[^]*(\\?["']|”|&quot;)$/;

/** The input that an expression holds, or undefined if it cannot be told. */
export function* readExpression(
  code: Code,
  expression: Node,
  name: string,
  kind: Exclude<Kind, 'grid'>,
): Work<Written | undefined> {
  const { source } = code;
  if (kind === 'int') {
    const value = integerOf(code, expression);
    const { start, end } = resolve(code, expression);
    const isPlain = /^-?\d+$/.test(source.text.slice(start, end));
    return value === undefined ? undefined : isPlain ? integerIn(name, value, { start, end }) : { value };
  }
  const literal = literalOf(code, expression)?.literal;
  if (!literal) return undefined;
  const span = { start: literal.start, end: literal.end };
  if (kind === 'string') {
    const quote = QUOTED.exec(source.text.slice(span.start, span.end))?.[1].length;
    return quote
      ? stringIn(source, name, { start: span.start + quote, end: span.end - quote }, span)
      : undefined;
  }
  const nest = yield* nestOf(code, literal);
  if (nest?.buffer.count === 0) return emptyList(name, span);
  return nest?.height === 1 && !isSized(code, nest)
    ? yield* listIn(source, name, nest.buffer, folded(0, 1, nest.buffer.count), span)
    : undefined;
}
