// An expression of a .dp file as a textbook would print it, in plain text or in LaTeX.
import { t } from '@vscode/l10n';
import type { BinaryOp } from '../../recurrence/expression';
import type { Of, Syntax } from '../../recurrence/syntax';

export interface Notation {
  signs: Record<Exclude<BinaryOp, '??' | 'and' | 'or' | '/'>, string>;
  name(name: string): string;
  operator(name: string): string;
  quotient(top: string, bottom: string): string;
  /** A reduction of `term` within `bounds`. */
  over(name: string, term: string, bounds: string): string;
  /** Words inside a formula, and a formula inside words. */
  words(sentence: string): string;
  formula(formula: string): string;
  /** Text from the user's file, inside words. */
  escape(text: string): string;
}

export const PLAIN: Notation = {
  signs: {
    '+': '+',
    '-': '−',
    '*': '×',
    '%': 'mod',
    '==': '=',
    '!=': '≠',
    '<': '<',
    '<=': '≤',
    '>': '>',
    '>=': '≥',
  },
  name: (name) => name,
  operator: (name) => name,
  quotient: (top, bottom) => `⌊${top} / ${bottom}⌋`,
  over: (name, term, bounds) => `${name} { ${term} : ${bounds} }`,
  words: (sentence) => sentence,
  formula: (formula) => formula,
  escape: (text) => text,
};

const LATEX_ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
};

export const LATEX: Notation = {
  signs: {
    ...PLAIN.signs,
    '-': '-',
    '*': '\\times',
    '%': '\\bmod',
    '!=': '\\ne',
    '<=': '\\le',
    '>=': '\\ge',
  },
  name: (name) => (/^[a-z]$/i.test(name) ? name : `\\textit{${LATEX.escape(name)}}`),
  operator: (name) => (['min', 'max', 'gcd'].includes(name) ? `\\${name}` : `\\operatorname{${name}}`),
  quotient: (top, bottom) => `\\lfloor ${top} / ${bottom} \\rfloor`,
  over: (name, term, bounds) =>
    `${name === 'sum' ? '\\sum' : LATEX.operator(name)}_{${bounds}} \\{${term}\\}`,
  words: (sentence) => `\\text{${sentence}}`,
  formula: (formula) => `$${formula}$`,
  escape: (text) => text.replace(/[\\~^#$%&_{}]/g, (mark) => LATEX_ESCAPES[mark] ?? `\\${mark}`),
};

/** How tightly a piece holds together. */
const [CASES, OR, AND, COMPARISON, SUM, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6];

/** `x ?? y` is printed as `x`: what stands in for it is said apart. */
export function printFormula(syntax: Syntax, notation: Notation): string {
  const { signs, name, words, formula } = notation;

  /** `gap` surrounds + and −. An index has none. */
  function print(node: Syntax, least: number, gap = ' '): string {
    const [text, binding] = piece(node, gap);
    return binding < least ? `(${text})` : text;
  }
  const list = (args: Syntax[], gap: string): string => args.map((arg) => print(arg, OR, gap)).join(', ');
  const inWords = (node: Syntax, least: number): string => formula(print(node, least));

  function piece(node: Syntax, gap: string): [string, number] {
    switch (node.kind) {
      case 'number':
        return [node.digits, ATOM];
      case 'symbol':
        return [words(`“${notation.escape(node.symbol)}”`), ATOM];
      case 'none':
        return [words(t('no value')), ATOM];
      case 'name':
        return [name(node.name.text), ATOM];
      case 'index':
        return [`${name(node.name.text)}[${list(node.args, '')}]`, ATOM];
      case 'call':
        return call(node, gap);
      case 'unary':
        return node.op === '-'
          ? [signs['-'] + print(node.operand, ATOM), SUM]
          : [words(t('not {0}', inWords(node.operand, ATOM))), COMPARISON];
      case 'binary':
        return binary(node, gap);
      case 'if': {
        const [yes, test, no] = [inWords(node.yes, OR), inWords(node.test, OR), inWords(node.no, CASES)];
        return [words(t('{0} if {1}, else {2}', yes, test, no)), CASES];
      }
    }
  }

  function call({ name: { text }, args, over }: Of<Syntax, 'call'>, gap: string): [string, number] {
    if (over) {
      const bounds = over.ranges.map(({ name: index, low, high }) =>
        [print(low, SUM, ''), name(index.text), print(high, SUM, '')].join(` ${signs['<=']} `),
      );
      if (over.where) bounds.push(print(over.where, AND));
      return [notation.over(text, print(args[0], OR), bounds.join(', ')), ATOM];
    }
    if (text === 'sum') return [args.map((arg) => print(arg, SUM, gap)).join(`${gap}+${gap}`), SUM];
    if (text === 'abs') return [`|${print(args[0], OR)}|`, ATOM];
    const isBuiltIn = ['min', 'max', 'gcd', 'xor', 'digit'].includes(text);
    return [`${isBuiltIn ? notation.operator(text) : name(text)}(${list(args, isBuiltIn ? gap : '')})`, ATOM];
  }

  function binary({ op, left, right }: Of<Syntax, 'binary'>, gap: string): [string, number] {
    if (op === '??') return piece(left, gap);
    if (op === 'or') return [words(t('{0} or {1}', inWords(left, OR), inWords(right, OR))), OR];
    if (op === 'and') return [words(t('{0} and {1}', inWords(left, AND), inWords(right, AND))), AND];
    if (op === '/') return [notation.quotient(print(left, PRODUCT), print(right, ATOM)), ATOM];
    if (right.kind === 'none' && (op === '==' || op === '!=')) {
      const subject = inWords(left, SUM);
      return [
        words(op === '==' ? t('{0} has no value', subject) : t('{0} has a value', subject)),
        COMPARISON,
      ];
    }
    const binding = op === '+' || op === '-' ? SUM : op === '*' || op === '%' ? PRODUCT : COMPARISON;
    const space = binding === SUM ? gap : ' ';
    return [print(left, binding, gap) + space + signs[op] + space + print(right, binding + 1, gap), binding];
  }

  return print(syntax, CASES);
}
