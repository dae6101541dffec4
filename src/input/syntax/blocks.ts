// Pairs the brackets among tokens, and finds the blocks of code that they or an indent make.
import type { Token } from './tokens';

export const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

const DEEPEST = 40;
const INDENTING = /^(?:def|class|for|while|if|elif|else|with|try|except|async)$/;
const CONTROL = /^(?:if|elif|else|while|do|switch|when|try|catch|except|with|class)$/;
const LONGEST_HEADER = 24;

/** What the line before a block says of it. */
export interface Header {
  /** The parameters of a function, or the variables of a loop. They hide outer variables of the same names. */
  locals: string[];
  /** Set for a function's body. It is '' where the function has no name. */
  functionName?: string;
}

export function isMark(token: Token | undefined, ...texts: string[]): boolean {
  return token?.kind === 'mark' && texts.includes(token.text);
}

/** Puts braces around Python's indented blocks, so that all languages have blocks of one kind. */
export function withBraces(tokens: Token[]): Token[] {
  const braced: Token[] = [];
  const indents: number[] = [];
  let [open, first] = [0, tokens[0]];
  const brace = (text: string, beside: Token): Token => ({
    ...beside,
    kind: 'mark',
    text,
    start: beside.end,
  });
  for (const [at, token] of tokens.entries()) {
    if (open === 0 && token.line !== tokens[at - 1]?.line) {
      first = token;
      for (; indents.length && token.indent <= indents.at(-1)!; indents.pop())
        braced.push(brace('}', tokens[at - 1]));
    }
    if (isMark(token, '(', '[')) open++;
    else if (open > 0 && isMark(token, ')', ']')) open--;
    const opensBlock =
      open === 0 && isMark(token, ':') && first.kind === 'name' && INDENTING.test(first.text);
    if (opensBlock) {
      indents.push(first.indent);
      first = token;
    }
    braced.push(opensBlock ? brace('{', token) : token);
  }
  return braced;
}

/**
 * By the index of each bracket, that of its partner. A brace that is never closed runs to the end.
 * Other brackets without a partner, as in prose or at the window's edge, are left out.
 */
export function pairBrackets(tokens: Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const [at, { kind, text }] of tokens.entries()) {
    if (kind !== 'mark') continue;
    if (text in CLOSERS && open.push(at) > DEEPEST) open.shift();
    const depth = ')]}'.includes(text)
      ? open.findLastIndex((each) => CLOSERS[tokens[each].text] === text)
      : -1;
    if (depth < 0) continue;
    partners.set(open[depth], at).set(at, open[depth]);
    open.length = depth;
  }
  for (const at of open) if (tokens[at].text === '{') partners.set(at, tokens.length);
  return partners;
}

/** The last name before each comma or default value: `grid` and `k` in `(int[][] grid, k: int = 3)`. */
function parametersIn(tokens: Token[], partners: Map<number, number>, from: number, to: number): string[] {
  const names: string[] = [];
  let [name, isSettled, generics] = ['', false, 0];
  for (let at = from; at <= to; at++) {
    const { kind, text } = tokens[at];
    // In Go the type comes last.
    if (kind === 'name' && !isSettled && !(name && /^(?:u?int\d*|byte|rune|string|bool)$/.test(text)))
      name = text;
    if (kind !== 'mark') continue;
    if (at === to || (text === ',' && generics === 0)) {
      if (name && name !== 'self') names.push(name);
      [name, isSettled] = ['', false];
    } else if (/^(?:<|>>?)$/.test(text)) generics += text === '<' ? 1 : -text.length;
    else if (text === ':' || text === '=') isSettled = true;
    if (text in CLOSERS) at = Math.min(to - 1, partners.get(at) ?? at);
  }
  return names;
}

/** The indices of the tokens before a brace in its statement. A pair of brackets is given by its first. */
function leadOf(tokens: Token[], partners: Map<number, number>, brace: number): number[] {
  const lead: number[] = [];
  for (let at = brace - 1; at >= 0 && lead.length < LONGEST_HEADER; at--) {
    if (isMark(tokens[at], '(', '[', '{', '}', ';')) break;
    if (isMark(tokens[at], ')', ']')) at = partners.get(at) ?? at;
    lead.unshift(at);
    // A line that begins with a word begins a statement, unless an operator ends the line before.
    const [previous, { kind, line }] = [tokens[at - 1], tokens[at]];
    if (kind !== 'mark' && line !== previous?.line && !isMark(previous, '=', ',', ':', '->', '=>')) break;
  }
  return lead;
}

/** The header of the block that a brace opens, or undefined if it opens a list or an object. */
export function headerBefore(
  tokens: Token[],
  partners: Map<number, number>,
  brace: number,
): Header | undefined {
  const lead = leadOf(tokens, partners, brace);
  const words = lead.map((at) => (tokens[at].kind === 'string' ? '' : tokens[at].text));
  if (lead.length === 0) return isMark(tokens[brace - 1], ';', '}') ? { locals: [] } : undefined;
  const valueAt = words.findLastIndex((word) => /^(?::?=|,|return|new)$/.test(word));
  if (/^for(?:each)?$/.test(words[0]) && (valueAt < 0 || words[1] !== '(')) {
    const rest = tokens.slice(lead[0] + 1, brace).map(({ text }) => text);
    return {
      locals: rest.slice(
        0,
        Math.max(
          0,
          rest.findIndex((word) => /^(?:in|of|:?=|:)$/.test(word)),
        ),
      ),
    };
  }
  if (valueAt < 0 && words.some((word) => CONTROL.test(word))) return { locals: [] };
  const open = words.indexOf('(', valueAt + 1);
  const close = partners.get(lead[open]);
  if (
    close === undefined ||
    words[valueAt] === 'new' ||
    (isMark(tokens[close - 1], ']') && open === valueAt + 1)
  )
    return undefined;
  // In `name = function (` and `name = (…) =>` the name comes earlier.
  const name = words
    .slice(0, open)
    .findLast((word) => /^[\p{L}_]/u.test(word) && !/^(?:function|async|func)$/.test(word));
  return { functionName: name ?? '', locals: parametersIn(tokens, partners, lead[open] + 1, close) };
}
