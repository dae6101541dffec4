// Follows a value outwards through the code: what is done to it, which names it gets, and which calls it goes to.
import { ancestorsOf, callOf, calleeOf, type Code, groupOf, isInside, unlabelled, variableOf } from './code';
import type { Node } from './tree';
import { blockHiding, isPlainWrite, writeOf } from './variables';
import {
  isConversion,
  isInspection,
  LIBRARY,
  MUTATION,
  REARRANGEMENT,
  RESHAPE,
  TRANSPOSE,
} from './vocabulary';

/** Something that the code does to a value. `node` is the whole expression that does it. */
export interface Step {
  /** A `join` makes the value a part of a longer one. `other` is whatever the reader cannot carry out. */
  kind: 'transpose' | 'reshape' | 'join' | 'other';
  node: Node;
}

export interface Use {
  call: Node;
  /** The argument that the value has become. */
  argument: Node;
}

export interface Flow {
  /** What is written on the value itself, innermost first. */
  steps: Step[];
  /** The value with all that is written on it. */
  whole: Node;
  /** The variables, keys and labels that it is given to, the likeliest to be a variable first. */
  names: string[];
  uses: Use[];
  /** Later code that changes the variable, or that passes on nothing but a changed copy of it. */
  change?: Node;
}

const ARITHMETIC = /^(?:[-+*/%&^]|\*\*|\/\/|\+\+|<<|>>)$/;
const ANNOTATION = /^(?:[A-Z][a-z]\w*|int|str|string|number|list|any|[iu]\d+|usize)$/;

/** Whether a callback or a comprehension computes new cells, and does not merely convert them. */
function computes(node: Node): boolean {
  const isOperation =
    (node.kind === 'unary' || node.kind === 'binary') && /^(?:[-+/%~!]|\*\*|\/\/)$/.test(node.text);
  const isProduct = node.kind === 'binary' && node.text === '*';
  const name = node.kind === 'member' || node.kind === 'name' ? node.text : '';
  // `c - '0'` reads a digit.
  if (isOperation && node.parts[1]?.kind === 'string') return false;
  return (
    isOperation ||
    isProduct ||
    REARRANGEMENT.test(name) ||
    /^(?:reverse|sort)$/.test(name) ||
    node.parts.some(computes)
  );
}

type Outcome = { kind: Step['kind'] | 'same'; node: Node } | undefined;

function throughMember(member: Node, code: Code): Outcome {
  const call =
    member.parent?.kind === 'call' && member.parent.parts[0] === member ? member.parent : undefined;
  const [node, args, name] = [call ?? member, call?.parts[1].parts ?? [], member.text];
  if (TRANSPOSE.test(name)) return { kind: args.length ? 'other' : 'transpose', node };
  if (RESHAPE.test(name)) return { kind: 'reshape', node };
  if (name === 'concat') return { kind: 'join', node };
  if (name === 'map') return { kind: args.some(computes) ? 'other' : 'same', node };
  if (name === 'slice' && args.length === 0) return { kind: 'same', node };
  if (MUTATION.test(name) || REARRANGEMENT.test(name)) return { kind: 'other', node };
  if (isConversion(name)) return { kind: 'same', node };
  // What an unknown method gives may be kept as the grid.
  return call && node.parent?.kind === 'assign' && !code.isProse && member.parts[0].kind !== 'name'
    ? { kind: 'other', node }
    : undefined;
}

function throughCall(call: Node, argument: Node, code: Code): Outcome {
  const [head, { parts: args }] = call.parts;
  const name = calleeOf(call);
  const isLibrary = head.kind === 'member' && LIBRARY.test(head.parts[0].text);
  const isFirst = unlabelled(args[0]) === argument;
  const step = (kind: Step['kind'] | 'same'): Outcome => ({ kind, node: call });
  // A bare `transpose` or `t` may be the function under test.
  const isOnMatrix = name === 't' && argument.kind !== 'literal' && argument.kind !== 'name';
  const isBuiltIn = isLibrary || isOnMatrix || /matlab|octave|julia|^r$/.test(code.source.languageId);
  if (TRANSPOSE.test(name) && isBuiltIn) return step(args.length > 1 ? 'other' : 'transpose');
  if (name === 'zip' && argument.text === '*') return step('transpose');
  if (name === 'stack' && isFirst)
    return step(
      args.length === 1
        ? 'same'
        : /=-?1$/.test(code.textOf(args[1]).replaceAll(' ', ''))
          ? 'transpose'
          : 'other',
    );
  if (name === 'vstack' && isFirst) return step('same');
  if (RESHAPE.test(name) && isFirst) return step('reshape');
  if (/^(?:matrix|array)$/.test(name) && argument.kind === 'construct' && calleeOf(argument) === 'c')
    return step('reshape');
  if (/^concat/.test(name)) return step('join');
  if (isConversion(name)) {
    const isAlone = args.every(
      (arg, at) => at === 0 || arg.kind === 'assign' || arg.kind === 'member' || isLibrary,
    );
    return isFirst && isAlone ? step('same') : undefined;
  }
  return isFirst && (REARRANGEMENT.test(name) || (isLibrary && !isInspection(call)))
    ? step('other')
    : undefined;
}

/** The next expression around a value that stands for it or is made from it. */
function outwards(value: Node, code: Code): Outcome {
  const node = value.parent!;
  const [first, second] = node.parts;
  const call = callOf(value);
  if (call) return throughCall(call, value, code);
  switch (node.kind) {
    case 'construct':
      return value === second
        ? { kind: TRANSPOSE.test(calleeOf(node)) ? 'transpose' : 'same', node }
        : undefined;
    case 'member':
      return throughMember(node, code);
    case 'index':
      if (value !== first || (code.isProse && !/^[-\d:, ]+$/.test(code.textOf(second).slice(1, -1))))
        return undefined;
      return { kind: /^\[ ?(?::|\.\.) ?\]$/.test(code.textOf(second)) ? 'same' : 'other', node };
    case 'unary':
      return { kind: /^[-~!]$/.test(node.text) ? 'other' : 'same', node };
    case 'binary': {
      const other = value === first ? second : first;
      const isJoin = /^(?:\+\+?|\*)$/.test(node.text);
      // In prose, `[[1, 2]] - 3` is more likely a grid and its answer.
      const isRemark = code.isProse && !isJoin && value.kind === 'literal';
      const isOutput =
        (other.kind === 'string' && value.text !== '"' && value.kind !== 'string') ||
        (node.text === '<<' && value === second);
      if (!ARITHMETIC.test(node.text) || isRemark || isOutput) return undefined;
      return { kind: isJoin && other.kind !== 'unary' ? 'join' : 'other', node };
    }
    case 'assign':
      return value === second && !isPlainWrite(node) ? { kind: 'join', node } : undefined;
    case 'group': {
      if (node.text === '(' && node.parts.length === 1) return { kind: 'same', node };
      const isSpread = value.kind === 'unary' && /^(?:\*|\.\.\.)$/.test(value.text) && node.text === '[';
      if (isSpread) return { kind: node.parts.length > 1 ? 'join' : 'same', node };
      const isComprehension =
        node.text === '[' && node.parts.at(-1) === value && node.parts.at(-2)?.text === 'in';
      return isComprehension ? { kind: computes(first) ? 'other' : 'same', node } : undefined;
    }
    default:
      return undefined;
  }
}

/** The steps that are written on a value, and the whole expression that they make. */
export function stepsOn(value: Node, code: Code): Pick<Flow, 'steps' | 'whole'> {
  const steps: Step[] = [];
  let whole = value;
  for (let next; whole.parent && (next = outwards(whole, code)); whole = next.node)
    if (next.kind !== 'same') steps.push({ kind: next.kind, node: next.node });
  return { steps, whole };
}

/** The statement in which a mention of a list is changed in place, if it is. */
export function mutationOf(mention: Node): Node | undefined {
  let target = mention;
  const isPart = ({ kind, text, parts }: Node): boolean =>
    parts[0] === target &&
    (kind === 'index' ||
      (kind === 'call' && /^(?:get|at|begin|back)$/.test(target.text)) ||
      (kind === 'member' && /^(?:get|at|begin|back)$/.test(text)) ||
      (kind === 'unary' && text === '&'));
  while (target.parent && isPart(target.parent)) target = target.parent;
  const node = target.parent!;
  const isTarget = node.parts[0] === target;
  if (node.kind === 'assign' && isTarget)
    return node.text !== ':' && (!isPlainWrite(node) || (target !== mention && !node.isDeclared))
      ? node
      : undefined;
  if (node.kind === 'member')
    return MUTATION.test(node.text) ? (node.parent?.kind === 'call' ? node.parent : node) : undefined;
  if (node.kind === 'unary') return /\+\+|--/.test(node.text) ? node : undefined;
  if (node.kind === 'binary') return node.text === '<<' && isTarget && target === mention ? node : undefined;
  const call = callOf(target);
  // In `rows.add(g)` it is `rows` that changes.
  const isFunction =
    call &&
    (call.parts[0].kind === 'name' ||
      /^(?:std|ranges|Collections|Arrays?|random|table|slices|sort)$/.test(call.parts[0].parts[0]?.text));
  if (isFunction && call.parts[1].parts[0] === target && MUTATION.test(calleeOf(call))) return call;
  const previous = node.parts[node.parts.indexOf(target) - 1];
  return node.kind === 'group' && target.gap === ' ' && /^(?:del|delete|push)$/.test(previous?.text)
    ? target
    : undefined;
}

/** In prose, a name in the next listing is another variable. */
function endOfListing({ isProse, source, tokens }: Code, from: Node): number {
  const length = isProse
    ? source.text.slice(from.end, tokens.at(-1)!.end).search(/```|<\/pre>|^\W*Output/m)
    : -1;
  return length < 0 ? Infinity : from.end + length;
}

/** The later mentions of a variable, while it still holds what it held at `from`. */
export function* mentionsAfter(code: Code, name: string, from: Node): Generator<Node> {
  const scope = [...ancestorsOf(from)].find(
    ({ kind, header, parent }) =>
      kind === 'group' && (!parent || from.isDeclared || !header || header.functionName !== undefined),
  )!;
  const hiding = blockHiding(from, name);
  let [end, hidden]: [number, Node?] = [endOfListing(code, from)];
  for (const mention of code.mentionsOf(name)) {
    if (mention.start >= end) return;
    if (mention.text !== name || mention.start < from.end || !isInside(mention, scope)) continue;
    if (
      blockHiding(mention, name) !== hiding ||
      (hidden && isInside(mention, hidden)) ||
      isParameter(mention)
    )
      continue;
    const write = writeOf(mention);
    if (write && callOf(write)) continue;
    if (!write || !isPlainWrite(write)) yield mention;
    else if (isInside(from, groupOf(write))) end = Math.min(end, write.end);
    else hidden = groupOf(write);
  }
}

/** Whether a name stands in the parentheses of a function's definition. */
function isParameter(mention: Node): boolean {
  const call = groupOf(mention).parent;
  const items = call?.kind === 'call' ? groupOf(call).parts : [];
  const after = items.findIndex(({ start }) => start > mention.start);
  return (
    after >= 0 && items.slice(after, after + 3).some(({ header }) => header?.functionName === calleeOf(call!))
  );
}

/** The variable of a loop over a list, as `row` is in `for row in grid`, if the loop changes it. */
function mutationInLoop(code: Code, mention: Node): Node | undefined {
  const before = code.tokens.findLastIndex(({ start }) => start < mention.start);
  if (!/^(?:in|of|:)$/.test(code.tokens[before]?.text)) return undefined;
  const name = code.tokens[before - 1]?.text ?? '';
  const body = code.nodes.find(({ header, start }) => header?.locals.includes(name) && start >= mention.end);
  const inBody =
    body && body.token.line <= mention.token.line + 1
      ? code.mentionsOf(name).filter((each) => isInside(each, body))
      : [];
  return inBody.map(mutationOf).find(Boolean);
}

/** In prose, a change counts only as a statement of its own, and in a comment only in the same paragraph. Else it is a formula. */
function isRun(code: Code, write: Node, change: Node): boolean {
  if (!code.isProse) return true;
  const { tokens, depth } = code;
  const [before, after] = [
    tokens[tokens.indexOf(change.token) - 1],
    tokens.find(({ start }) => start >= change.end),
  ];
  const isStatement =
    (before.line < change.token.line || before.kind === 'mark') &&
    (after?.kind !== 'name' || after.line > change.token.line);
  return isStatement && (depth === 0 || write.token.paragraph === change.token.paragraph);
}

export function flowOf(code: Code, value: Node, depth = 0): Flow {
  const flow: Flow = { ...stepsOn(value, code), names: [], uses: [] };
  const call = callOf(flow.whole);
  if (call) flow.uses.push({ call, argument: flow.whole });
  let changedCopy: Node | undefined;
  for (
    let node = flow.whole;
    node.parent?.kind === 'assign' && node.parent.parts[1] === node;
    node = node.parent
  ) {
    const write = node.parent;
    const name = variableOf(write.parts[0])?.text;
    if (name === undefined) continue;
    flow.names[ANNOTATION.test(flow.names[0] ?? '') ? 'unshift' : 'push'](name);
    const isKey = write.text === ':' && groupOf(write).parent && !groupOf(write).header;
    if (call || isKey || depth > 2 || writeOf(variableOf(write.parts[0])!) !== write) continue;
    for (const mention of mentionsAfter(code, name, write)) {
      const mutation = mutationOf(mention) ?? mutationInLoop(code, mention);
      if (mutation && isRun(code, write, mutation)) flow.change = mutation;
      const later = flowOf(code, mention, depth + 1);
      const isCell =
        later.steps[0]?.node.kind === 'index' && !/:|\.\./.test(code.textOf(later.steps[0].node));
      if (later.steps.length === 0) {
        flow.uses.push(...later.uses);
        if (later.whole === mention) flow.change ??= later.change;
      } else if (!isRun(code, write, later.whole)) continue;
      else if (later.names.includes(name)) flow.change ??= later.whole;
      else if (!isCell && later.uses.some((use) => !isInspection(use.call))) changedCopy ??= later.whole;
      if (flow.change) break;
    }
  }
  if (flow.uses.every((use) => isInspection(use.call))) flow.change ??= changedCopy;
  return flow;
}
