// Which value a name has at a place in the code.
import { ancestorsOf, callOf, calleeOf, type Code, groupOf, isInside, unlabelled } from './code';
import type { Node } from './tree';

/** A statement that gives a variable a value, or changes that value by `+=` or `++`. */
export function writeOf(mention: Node): Node | undefined {
  let target = mention;
  while (target.parent?.kind === 'index' && target.parent.parts[0] === target) target = target.parent;
  if (target.parent?.kind === 'unary' && '*&'.includes(target.parent.text)) target = target.parent;
  const write = target.parent;
  if (write?.kind === 'unary') return target === mention && /\+\+|--/.test(write.text) ? write : undefined;
  if (write?.kind !== 'assign' || write.parts[0] !== target) return undefined;
  // With an index it is a cell that is written, unless the index is a declared size.
  return target === mention || write.isDeclared ? write : undefined;
}

export function isPlainWrite(write: Node): boolean {
  return write.kind === 'assign' && /^(?::?=|:|<-)$/.test(write.text);
}

/** The innermost block around a node in which the name is a parameter or a loop's variable. */
export function blockHiding(node: Node, name: string): Node | undefined {
  for (const above of ancestorsOf(node)) if (above.header?.locals.includes(name)) return above;
  return undefined;
}

/** Whether a write in a block that has ended, such as the body of an `if`, may have changed an outer variable. */
function reachesOut(write: Node, place: Node): boolean {
  if (write.isDeclared || write.text === ':' || write.text === ':=') return false;
  for (const above of ancestorsOf(write)) {
    if (isInside(place, above)) break;
    if (above.kind === 'group' && (!above.header || above.header.functionName !== undefined)) return false;
  }
  return true;
}

/** The write that is in force at a place. It is `unknown` for a parameter, and where a branch or a loop decides. */
export function writeBefore(
  code: Code,
  name: string,
  place: Node,
  isExact = true,
): Node | 'unknown' | undefined {
  const hiding = blockHiding(place, name);
  for (const mention of code.mentionsOf(name).toReversed()) {
    const write = isExact && mention.text !== name ? undefined : writeOf(mention);
    if (!write || write.end > place.start) continue;
    if (hiding && !isInside(write, hiding)) break;
    if (isExact && callOf(write)) continue;
    if (isInside(place, groupOf(write))) return write;
    if (reachesOut(write, place)) return 'unknown';
  }
  return hiding && 'unknown';
}

/** What an expression stands for, once names are replaced by their values and parentheses are dropped. */
export function resolve(code: Code, node: Node): Node {
  let value = node;
  for (let steps = 0; steps < 20; steps++) {
    const write = value.kind === 'name' ? writeBefore(code, value.text, value) : undefined;
    const [only, more] = value.kind === 'group' && value.text === '(' ? value.parts : [];
    if (typeof write === 'object' && isPlainWrite(write)) value = unlabelled(write);
    else if (only && !more) value = only;
    else break;
  }
  return value;
}

const WHOLE_NUMBER = /^(?:0|[1-9][\d_']*|0x[\da-f]+)(?:\.0*)?(?:e\d+)?(?=(?:_?[iu](?:\d+|size)|[ul]*|n)$)/i;
const CAST = /^(?:int|long|Number|Int|parseInt)$/;

/** A division counts only where it is exact, or where all languages round the same way. */
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '**': (a, b) => a ** b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => (a < 0 || b < 0 ? NaN : a % b),
  '<<': (a, b) => (a * 2 ** b < 2 ** 31 ? a * 2 ** b : NaN),
};

/** The value of an expression of whole numbers and variables, or of a write. Undefined if it cannot be told. */
export function integerOf(code: Code, expression: Node): number | undefined {
  let fuel = 200;
  const variable = (name: string, place: Node): number => {
    const write = writeBefore(code, name, place);
    return typeof write === 'object' ? exact(write) : NaN;
  };
  function exact(node: Node): number {
    const value = fuel-- > 0 ? evaluate(node) : NaN;
    return Number.isSafeInteger(value) ? value + 0 : NaN;
  }
  function evaluate(node: Node): number {
    const [first, second] = node.parts;
    const apply = (operator: string, a: number): number =>
      Object.hasOwn(OPERATIONS, operator) && !Number.isNaN(a) ? OPERATIONS[operator](a, exact(second)) : NaN;
    switch (node.kind) {
      case 'literal':
      case 'number':
        return Number(WHOLE_NUMBER.exec(code.textOf(node))?.[0].replace(/[_']/g, ''));
      case 'name':
        return variable(node.text, node);
      case 'group':
        return node.parts.length === 1 && node.text !== '[' ? exact(first) : NaN;
      case 'call':
        return CAST.test(calleeOf(node)) ? exact(second) : NaN;
      case 'binary':
        return apply(node.text, exact(first));
      case 'assign':
        return isPlainWrite(node) ? exact(second) : apply(node.text.slice(0, -1), variable(first.text, node));
      case 'unary':
        return node.text === '-' ? -exact(first) : node.text === '+' ? exact(first) : NaN;
      default:
        return NaN;
    }
  }
  const value = exact(expression);
  return Number.isNaN(value) ? undefined : value;
}
