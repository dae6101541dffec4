// The code around a value, parsed once. Everything that the reader knows of a value's surroundings comes from here.
import type { Span } from '../../basics';
import { lastAtMost } from '../cells/int-list';
import { hasFreeLines, isProse, isSpaceSeparated } from '../language';
import type { ReaderInput } from '../reader-input';
import { REACH, type Token, tokensAround } from './tokens';
import { type Node, parse } from './tree';

const LONGEST_TEXT = 200;

export class Code {
  /** The tokens as deep in comments as the value is. To a value in a comment, that comment is the code. */
  readonly tokens: Token[];
  readonly isProse: boolean;
  /** In the text's order, each before its parts. */
  readonly nodes: Node[] = [];
  /** The value's own node. */
  readonly value: Node | undefined;
  private readonly mentions = new Map<string, Node[]>();

  /** With an empty span, it is the code around a cursor. */
  static around(source: ReaderInput, value: Span, reach = REACH): Code {
    // Markdown's italics are no multiplication.
    const isInItalics = source.text[value.start - 1] === '*' && source.text[value.end] === '*';
    const all = tokensAround(source, value, reach).filter(
      ({ start }) => !isInItalics || (start !== value.start - 1 && start !== value.end),
    );
    const own = all.find(({ end }) => end > value.start) ?? all.at(-1);
    const code = new Code(source, all, own?.depth ?? 0);
    if (code.value || value.end === value.start) return code;
    // The value is part of a tag or a type, so no code bears on it.
    const token: Token = { ...value, kind: 'literal', text: '', depth: 0, line: 0, paragraph: 0, indent: 0 };
    return new Code(source, [token], 0);
  }

  private constructor(
    readonly source: ReaderInput,
    readonly allTokens: Token[],
    readonly depth: number,
  ) {
    this.tokens = allTokens.filter((token) => token.depth === depth);
    this.isProse = depth > 0 || isProse(source);
    if (this.tokens.length === 0) return;
    const root = parse(this.tokens, {
      isProse: this.isProse,
      isSpaceSeparated: isSpaceSeparated(source),
      hasFreeLines: !this.isProse && hasFreeLines(source),
    });
    for (const pending = [root]; pending.length;) {
      const node = pending.pop()!;
      this.nodes.push(node);
      for (let at = node.parts.length - 1; at >= 0; at--) pending.push(node.parts[at]);
      if (node.kind === 'literal') this.value = node;
      const isKey = node.kind === 'string' && node.parent?.kind === 'assign' && node.parent.parts[0] === node;
      if (node.kind !== 'name' && !isKey) continue;
      const key = node.text.toLowerCase();
      if (!this.mentions.get(key)?.push(node)) this.mentions.set(key, [node]);
    }
  }

  /** The same stretch of text at another depth: the comments among the code, or the code among the comments. */
  atDepth(depth: number): Code {
    return new Code(this.source, this.allTokens, depth);
  }

  /** Where a name stands, in either case. */
  mentionsOf(name: string): Node[] {
    return this.mentions.get(name.toLowerCase()) ?? [];
  }

  /** The start of some code, without its comments and with single spaces. */
  textOf({ start, end }: Span): string {
    const { tokens, source } = this;
    let text = '';
    const first = lastAtMost(tokens.length, (at) => tokens[at].start, start - 1) + 1;
    for (let at = first; at < tokens.length && tokens[at].end <= end && text.length < LONGEST_TEXT; at++) {
      const token = tokens[at];
      if (at > first && token.start > tokens[at - 1].end) text += ' ';
      text += source.text.slice(token.start, Math.min(token.end, token.start + LONGEST_TEXT));
    }
    return text.replace(/\s+/g, ' ');
  }
}

export function* ancestorsOf(node: Node): Generator<Node> {
  for (let above = node.parent; above; above = above.parent) yield above;
}

export function groupOf(node: Node): Node {
  let above = node.parent!;
  while (above.kind !== 'group') above = above.parent!;
  return above;
}

export function isInside(node: Node, outer: Node): boolean {
  let above: Node | undefined = node;
  while (above && above !== outer) above = above.parent;
  return above !== undefined;
}

/** The call that a node is an argument of, with or without a label. */
export function callOf(node: Node): Node | undefined {
  const item = node.parent?.kind === 'assign' && node.parent.parts[1] === node ? node.parent : node;
  const call = item.parent?.kind === 'group' ? item.parent.parent : undefined;
  return call?.kind === 'call' && call.parts[1] === item.parent ? call : undefined;
}

/** The last name of what is called: `array` in `np.array(…)`. */
export function calleeOf({ parts: [head] }: Node): string {
  return head.kind === 'name' || head.kind === 'member' ? head.text : '';
}

/** An argument's value, without its label. */
export function unlabelled(item: Node): Node {
  return item.kind === 'assign' ? unlabelled(item.parts[1]) : item;
}

/** The variable at the bottom of `g[0][1]` or `*g`. */
export function variableOf(target: Node): Node | undefined {
  let node = target;
  while (node.kind === 'index' || (node.kind === 'unary' && node.parts.length > 0)) node = node.parts[0];
  return node.kind === 'name' || node.kind === 'string' || node.kind === 'member' ? node : undefined;
}
