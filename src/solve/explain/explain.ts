// An entry's recurrence with the numbers filled in.

import type { Value } from '../../basics';
import type { Cell } from '../../input/grid';
import type { Datum, Expr } from '../../recurrence/expression';
import { choicesOf } from './choices';
import { isSame, type Entry, type Solution } from '../solution';
import { termsOf, traceOf, type Trace } from './trace';

export interface Part {
  text: string;
  /** The place in `reads` of the entry that this number came from. */
  read?: number;
}

export interface Read {
  entry: Entry;
  value: Value;
  /** A winner or a tie won a `min` or `max`, and a loser lost one. A term is simply used. */
  role: 'winner' | 'tie' | 'term' | 'loser';
}

export interface Explanation {
  value: Value;
  /** The arithmetic, without its result. A long reduction is cut short with "…", its winner kept. */
  parts: Part[];
  /** The special cases that apply, in the recurrence's own notation. */
  conditions: string[];
  reads: Read[];
}

const MAX_TERMS = 10;
const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷', '%': 'mod' };
/** How tightly a piece holds together. A negative number is bracketed after an operator. */
const [NEGATIVE, SUM, PRODUCT, ATOM] = [0, 1, 2, 3];

interface Piece {
  parts: Part[];
  binding: number;
}

export function showValue(value: Datum): string {
  return String(value ?? 'none').replace('-', '−');
}

/** A symbol stays as it is, even a hyphen. */
export function showCell(cell: Cell): string {
  return typeof cell === 'number' ? showValue(cell) : cell;
}

/** As in `max(1, min(6, 5) − (−2)) = 7`, or the value alone where there is nothing to work out. */
export function equationOf({ parts, value }: Explanation): string {
  const arithmetic = parts.map(({ text }) => text).join('');
  return arithmetic === showValue(value) ? arithmetic : `${arithmetic} = ${showValue(value)}`;
}

export function explain(solution: Solution, entry: Entry): Explanation {
  const root = traceOf(solution, entry);
  const chosen = choicesOf(solution, entry).filter((choice) => choice !== undefined);
  const reads: Read[] = [];
  const conditions: string[] = [];
  const sourceOf = ({ span }: Expr): string =>
    solution.problem.source.slice(span.start, span.end).replace(/\s+/g, ' ');

  /** `choice` is what the nearest `min` or `max` around it made of the piece. */
  function render(trace: Trace, isOwn: boolean, choice?: 'won' | 'lost'): Piece {
    const { expr, args, value } = trace;
    if (trace.entry) return number(value, noteRead(trace.entry, value as Value, choice));
    if (!args.length || (expr.inlined && !readsTable(trace))) return number(value);
    const isTopLevel = isOwn && !expr.inlined;
    const inner = (arg: Trace): Piece => render(arg, isTopLevel, choice);

    if (expr.kind === 'if' || (expr.kind === 'binary' && expr.op === '??')) {
      if (isTopLevel && expr.kind === 'if' && args[0].value) conditions.push(sourceOf(args[0].expr));
      if (isTopLevel && expr.kind === 'binary' && args.length > 1)
        conditions.push(`${sourceOf(args[0].expr)} == none`);
      return inner(args[args.length - 1]);
    }
    if (expr.kind === 'reduce' || expr.kind === 'each') {
      const isChoice = expr.op === 'min' || expr.op === 'max';
      const all = flatTerms(trace, expr.op).filter((term) => term.value !== null || term.entry);
      const winner = isChoice ? all.findIndex((term) => term.value === value) : -1;
      const pieces = all.flatMap((term, at): Piece[] => {
        if (at >= MAX_TERMS && at !== winner)
          return at === MAX_TERMS || at === winner + 1 ? [{ parts: [{ text: '…' }], binding: ATOM }] : [];
        return [
          render(
            term,
            isTopLevel && expr.kind === 'reduce',
            isChoice ? (value !== null && term.value === value ? 'won' : 'lost') : choice,
          ),
        ];
      });
      if (pieces.length < 2 && expr.op !== 'gcd') return pieces[0] ?? number(null);
      return expr.op === 'sum'
        ? pieces.reduce((left, right) => infix('+', left, right))
        : call(expr.op, pieces);
    }
    if (expr.kind === 'unary') {
      return expr.op === 'abs'
        ? call('abs', [inner(args[0])])
        : { parts: [{ text: '−' }, ...bracket(inner(args[0]), ATOM)], binding: NEGATIVE };
    }
    return expr.kind === 'binary' && args.length > 1
      ? infix(expr.op, inner(args[0]), inner(args[1]))
      : inner(args[0]);
  }

  function noteRead(read: Entry, value: Value, choice: 'won' | 'lost' | undefined): number | undefined {
    if (!read.table.indexNames.length) return undefined;
    const known = reads.findIndex((other) => isSame(other.entry, read));
    if (known >= 0) return known;
    const isChosen = chosen.some((other) => isSame(other, read));
    const won = isChosen && chosen.length > 1 ? 'tie' : 'winner';
    return (
      reads.push({
        entry: read,
        value,
        role: !choice ? 'term' : isChosen || choice === 'won' ? won : 'loser',
      }) - 1
    );
  }

  return { value: root.value as Value, parts: render(root, true).parts, conditions, reads };
}

function readsTable(trace: Trace): boolean {
  return trace.expr.kind === 'read' || trace.args.some(readsTable);
}

function flatTerms(trace: Trace, op: string): Trace[] {
  return termsOf(trace).flatMap((term) => {
    while (term.expr.kind === 'if' && readsTable(term)) term = term.args[1];
    return (term.expr.kind === 'reduce' || term.expr.kind === 'each') && term.expr.op === op
      ? flatTerms(term, op)
      : [term];
  });
}

function number(value: Datum, read?: number): Piece {
  const text = showValue(value);
  return {
    parts: [read === undefined ? { text } : { text, read }],
    binding: text.startsWith('−') ? NEGATIVE : ATOM,
  };
}

function bracket({ parts, binding }: Piece, least: number): Part[] {
  return binding < least ? [{ text: '(' }, ...parts, { text: ')' }] : parts;
}

function infix(op: string, left: Piece, right: Piece): Piece {
  const binding = op === '+' || op === '-' ? SUM : PRODUCT;
  const leftParts = left.binding === NEGATIVE && binding === SUM ? left.parts : bracket(left, binding);
  return { parts: [...leftParts, { text: ` ${SIGNS[op]} ` }, ...bracket(right, binding + 1)], binding };
}

function call(name: string, args: Piece[]): Piece {
  const list = args.flatMap(({ parts }, at) => (at ? [{ text: ', ' }, ...parts] : parts));
  return { parts: [{ text: `${name}(` }, ...list, { text: ')' }], binding: ATOM };
}
