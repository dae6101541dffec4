// Finds the values that fill a signature together with the value under the cursor.
import { t } from '@vscode/l10n';
import { ANSWER } from '../input/lines/input-lines';
import { kindsOf, type Kind } from '../input/sequence/expression';
import type { Value } from '../input/value';
import { calleeOf, type Code, groupOf, isInside, unlabelled, variableOf } from '../input/syntax/code';
import type { Use } from '../input/syntax/flow';
import { isInspection } from '../input/syntax/vocabulary';
import type { Token } from '../input/syntax/tokens';
import type { Node } from '../input/syntax/tree';
import { integerOf, isPlainWrite, writeBefore, writeOf } from '../input/syntax/variables';
import type { Problem } from '../recurrence/problem';
import {
  type Argument,
  fits,
  isCalled,
  isWorkingName,
  type Match,
  matchJudge,
  matchLoosely,
  type Parameter,
  type Signature,
} from './signature';
import { keyOf, oneOf, stemOf, wordsOf } from './words';

export interface Binding {
  signature: Signature;
  match: Match;
  /**
   * `named`: the judge's function or labels say so. `placed`: the values stand as inputs do.
   * `loose`: they only have the right kinds, which is enough once the user has named the problem.
   */
  strength: 'named' | 'placed' | 'loose';
  notes: string[];
}

/** Words of a function's name that do not say which problem it solves. */
const NEUTRAL =
  oneOf(`sol solv solution solver dp f fn func go run main calc comput get find count num number of way path
  answer ans test case check argument memo memoiz rec recursiv helper brut forc naiv top down bottom up tab my new old fast slow`);

/** Whether a function's name says nothing, or nothing but what the problem's own text says. */
export function suits(problem: Problem, callee: string): boolean {
  const { id, title, about, hints, judges, conventions } = problem;
  const own = wordsOf(
    [id, title, about, judges, ...hints, ...conventions.map(({ call }) => call?.name)].join(' '),
  ).map(stemOf);
  return wordsOf(callee)
    .map(stemOf)
    .every((word) => NEUTRAL.has(word) || own.includes(word) || /^\d+$/.test(word));
}

export function isComplete({ signature, match }: Pick<Binding, 'signature' | 'match'>): boolean {
  return signature.parameters.every((parameter) => match.has(parameter));
}

function hasOwn(match: Match): boolean {
  return [...match.values()].some(({ isOwn }) => isOwn);
}

function notesOn(match: Match, byKind: Argument[]): string[] {
  const alike = (kind: Kind): number =>
    [...match.keys()].filter((parameter) => parameter.kind === kind).length;
  return [...match]
    .filter(([{ kind }, arg]) => byKind.includes(arg) && !arg.isOwn && (kind === 'int' || alike(kind) > 1))
    .map(([{ name }, { code, node, label }]) =>
      t('“{0}” was taken as {1}.', label ?? code.textOf(node).slice(0, 24), name),
    );
}

export class Binder {
  private readonly code: Code;
  private readonly kinds: Kind[];

  constructor(
    private readonly problem: Problem,
    private readonly value: Value,
  ) {
    this.code = value.context.code;
    this.kinds = value.kind === 'word' ? [] : [value.kind];
  }

  /** Every way in which the value could take part in a signature, the most telling first. */
  *bindings(signatures: Signature[]): Generator<Binding> {
    const { uses, names, whole } = this.value.context;
    // The 1 of `n - 1` is no input.
    if (this.value.kind === 'int' && integerOf(this.code, whole) === undefined) return;
    if (
      names.some((name) => ANSWER.test(name)) &&
      !signatures.some(({ parameters }) => parameters.some((each) => isCalled(each, names[0])))
    )
      return;
    const calls = uses.filter(({ call }) => !isInspection(call));
    const sources = [
      (signature: Signature) => calls.map((use) => this.ofJudgeCall(signature, use)),
      (signature: Signature) => calls.map((use) => this.ofOtherCall(signature, use, signatures)),
      (signature: Signature) => [this.ofRow(signature)],
      (signature: Signature) => [this.ofVariables(signature)],
    ];
    for (const source of sources)
      for (const signature of signatures)
        for (const binding of source(signature)) if (binding && hasOwn(binding.match)) yield binding;
  }

  private argumentOf(item: Node, isOwn: boolean, code = this.code): Argument {
    const label =
      item.kind === 'assign' || (item.kind === 'unary' && /\+\+|--/.test(item.text))
        ? this.labelOf(item)
        : undefined;
    const node = item.kind === 'assign' && isPlainWrite(item) ? unlabelled(item) : item;
    const names = node.kind === 'name' ? [node.text] : [];
    return { code, node, label, names, isOwn, kinds: isOwn ? this.kinds : kindsOf(code, node, this.kinds) };
  }

  /** Of `Input: k = 3` it is `k`, and of `k: Int = 3` too. */
  private labelOf(item: Node): string | undefined {
    const [outer, inner] = [
      variableOf(item.parts[0])?.text,
      item.parts[1]?.kind === 'assign' ? this.labelOf(item.parts[1]) : undefined,
    ];
    return inner === undefined || /^(?:[A-Z][a-z]+|int|str|string|number|[iu]\d+|usize)$/.test(inner)
      ? outer
      : inner;
  }

  private argumentsOf({ call, argument }: Use): Argument[] {
    return call.parts[1].parts.map((item) => this.argumentOf(item, unlabelled(item) === argument));
  }

  private ofJudgeCall(signature: Signature, use: Use): Binding | undefined {
    if (keyOf(calleeOf(use.call)) !== signature.callee) return undefined;
    return { signature, match: matchJudge(signature, this.argumentsOf(use)), strength: 'named', notes: [] };
  }

  private ofOtherCall(signature: Signature, use: Use, all: Signature[]): Binding | undefined {
    const callee = calleeOf(use.call);
    if (all.some((each) => each.callee === keyOf(callee)) && signature.callee !== undefined) return undefined;
    const args = this.argumentsOf(use);
    const definition = this.code.nodes.find(({ header }) => header?.functionName === callee)?.header;
    if (definition?.locals.length === args.length)
      for (const [at, arg] of args.entries()) arg.names.push(definition.locals[at]);
    const { parameters } = signature;
    const isOrdered =
      args.length >= parameters.length && parameters.every((each, at) => fits(each, args[at]));
    const { match, byKind } = matchLoosely(signature, args, isOrdered);
    // An argument that cannot be told still holds its place.
    const open = parameters.filter((each) => !match.has(each));
    if (
      args.length === parameters.length &&
      suits(this.problem, callee) &&
      args.some(({ kinds }) => kinds.length === 0)
    )
      for (const each of open.filter((parameter) => parameter.kind === 'string'))
        match.set(each, args[parameters.indexOf(each)]);
    const isPlaced =
      suits(this.problem, callee) ||
      (definition !== undefined && !parameters.some(({ form }) => form === 'walls'));
    const own = args.find(({ isOwn }) => isOwn)!;
    const isNamed =
      byKind.length === 0 || (parameters.length > 1 && own.kinds[0] !== 'int' && !byKind.includes(own));
    return {
      signature,
      match,
      strength: isNamed ? 'named' : isPlaced ? 'placed' : 'loose',
      notes: notesOn(match, byKind),
    };
  }

  /** Values side by side with no names: a row of the judge's table, a tuple, or a line for each. */
  private ofRow(signature: Signature): Binding | undefined {
    const { whole, uses } = this.value.context;
    if (uses.some(({ argument, call }) => argument === whole && !isInspection(call))) return undefined;
    const isCaption = (node: Node): boolean =>
      node.kind === 'assign' &&
      node.text === ':' &&
      node.parts[1].kind !== 'assign' &&
      /input|example|case|입력|输入/i.test(node.parts[0].text);
    const item = whole.parent && isCaption(whole.parent) ? whole.parent : whole;
    const group = item.parent;
    if (
      group?.kind !== 'group' ||
      (group.parent?.kind === 'call' && isInspection(group.parent) && signature.parameters.length > 1)
    )
      return undefined;
    const items = group.parts;
    const own = items.indexOf(item);
    const isValue = (node: Node | undefined): boolean =>
      !!node &&
      node.token.paragraph === item.token.paragraph &&
      node.kind !== 'name' &&
      (node.kind !== 'assign' || isCaption(node));
    const runsBy = (gap: string | undefined): number[] => {
      let [first, end] = [own, own + 1];
      while (
        items[first].gap === gap &&
        !isCaption(items[first]) &&
        isValue(items[first - 1]) &&
        (gap !== '|' ||
          items[first - 1].token.line === item.token.line ||
          this.code.source.languageId === 'html')
      )
        first--;
      while (items[end]?.gap === gap && isValue(items[end]) && !isCaption(items[end])) end++;
      return [first, end];
    };
    const size = signature.parameters.length;
    for (const gap of new Set([item.gap, items[own + 1]?.gap])) {
      const [first, end] = gap === ';' || gap === '•' ? [own, own + 1] : runsBy(gap);
      const parameters = orderedByHeading(signature.parameters, items.slice(0, first));
      // Several cases may follow each other. Only a table's row, or a tuple, may begin with something else.
      const aligned = own - ((own - first) % size);
      const starts = gap === '|' || group.parent ? Array.from({ length: size }, (_, back) => own - back) : [];
      for (const start of [aligned, ...starts].filter((at) => at >= first && at + size <= end)) {
        const args = items
          .slice(start, start + size)
          .map((each) => this.argumentOf(unlabelled(each), each === item));
        if (
          !parameters.every(
            (parameter, at) => fits(parameter, args[at]) || (args[at].isOwn && this.kinds.length === 0),
          )
        )
          continue;
        const above = items[first - 1]?.token.line;
        if (
          items[first].gap === '\n' &&
          items.some(({ token }) => token.line === above && ANSWER.test(token.text))
        )
          continue;
        const isAlone =
          (item.gap === '\n' || own === 0 || item !== whole) &&
          (items[own + 1]?.token.line ?? Infinity) > item.token.line &&
          !group.parent;
        const isPlaced =
          size > 1 ||
          (this.code.isProse && isAlone) ||
          this.value.kind === 'grid' ||
          (this.value.kind === 'list' && (gap === '|' || (gap === ',' && own === 0)));
        const match: Match = new Map(parameters.map((parameter, at) => [parameter, args[at]]));
        return { signature, match, strength: isPlaced ? 'placed' : 'loose', notes: [] };
      }
    }
    return undefined;
  }

  /** The assignments of the value's own example. The next example begins at a blank line, or where a name comes again. */
  private recordOf(signature: Signature, statement: Node): Argument[] {
    const { parameters } = signature;
    const isSole = (kind: Kind): boolean =>
      kind !== 'int' && parameters.filter((each) => each.kind === kind).length === 1;
    const args = groupOf(statement)
      .parts.filter(
        (item) =>
          item === statement ||
          (item.token.paragraph === statement.token.paragraph &&
            (item.kind === 'assign' || item.kind === 'unary')),
      )
      .slice(-200)
      .map((item) => ({ item, arg: this.argumentOf(item, item === statement) }));
    let record = new Map<unknown, Argument>();
    for (const { item, arg } of args) {
      const parameter = parameters.find(
        (each) => isCalled(each, arg.label ?? '') && (fits(each, arg) || arg.kinds.length === 0),
      );
      const isLikeOwn = !parameter && arg.kinds.some(isSole) && !isWorkingName(arg.label ?? '');
      const key =
        parameter ?? (isLikeOwn ? parameters.find(({ kind }) => arg.kinds.includes(kind)) : arg.label);
      if (record.has(key) || (item.gap === '•' && /yaml/.test(this.code.source.languageId))) {
        if ([...record.values()].some(({ isOwn }) => isOwn)) break;
        record = new Map();
      }
      record.set(key, arg);
    }
    return [...record.values()].map((arg) => (arg.isOwn ? this.ownArgument() : arg));
  }

  private ownArgument(): Argument {
    const {
      whole,
      names: [label, ...names],
    } = this.value.context;
    return { code: this.code, node: whole, label, names, isOwn: true, kinds: this.kinds };
  }

  /** A variable of a parameter's name outside the value's example: the one in force, the next, or one in a comment. */
  private variableFor(parameter: Parameter, statement: Node): Argument | undefined {
    const { code } = this;
    const writesIn = (each: Code): Node[] =>
      parameter.labels.flatMap((label) =>
        each.mentionsOf(label).flatMap((mention) => writeOf(mention) ?? []),
      );
    for (const label of parameter.labels) {
      const write = writeBefore(code, label, statement, false);
      if (write === 'unknown') return undefined;
      if (write) return this.argumentOf(write, false);
    }
    const later = writesIn(code).find(
      (write) => write.start > statement.start && isInside(statement, groupOf(write)),
    );
    if (later) return this.argumentOf(later, false);
    const other = code.atDepth(code.depth === 0 ? 1 : code.depth - 1);
    // Of the comments, only a line of its own just above counts.
    const isAbove = ({ line, paragraph }: Token): boolean =>
      code.depth > 0
        ? paragraph === statement.token.paragraph
        : line === statement.token.line - 1 && !code.tokens.some((token) => token.line === line);
    const near = writesIn(other).findLast(({ token }) => isAbove(token));
    return near && this.argumentOf(near, false, other);
  }

  private ofVariables(signature: Signature): Binding | undefined {
    let statement = this.value.context.whole;
    while (statement.parent!.kind !== 'group') statement = statement.parent!;
    const own = this.ownArgument();
    const { match, byKind } = matchLoosely(signature, this.recordOf(signature, statement), false);
    for (const parameter of signature.parameters.filter((each) => !match.has(each))) {
      const arg = this.variableFor(parameter, statement);
      if (arg && (fits(parameter, arg) || arg.kinds.length === 0)) match.set(parameter, arg);
    }
    const isNamed = !byKind.some(({ isOwn }) => isOwn);
    const isPlaced =
      !signature.parameters.some(({ form }) => form === 'walls') &&
      (own.label !== undefined || this.value.kind === 'grid');
    return {
      signature,
      match,
      strength: isNamed ? 'named' : isPlaced ? 'placed' : 'loose',
      notes: notesOn(match, byKind),
    };
  }
}

/** A table's heading may name the parameters in another order. */
function orderedByHeading(parameters: Parameter[], above: Node[]): Parameter[] {
  for (let end = above.length; end >= parameters.length && parameters.length > 1; end--) {
    const named = above
      .slice(end - parameters.length, end)
      .map(({ kind, text }) =>
        parameters.find(({ labels }) => kind === 'name' && labels.includes(text.toLowerCase())),
      );
    if (parameters.every((parameter) => named.includes(parameter))) return named as Parameter[];
  }
  return parameters;
}
