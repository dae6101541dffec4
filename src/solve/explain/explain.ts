// An entry's recurrence with the numbers filled in.

import type { Value } from '../../basics';
import type { Cell } from '../../input/grid';
import type { Datum, Reduction } from '../../recurrence/expression';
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
  /** The arithmetic, without its result. A long reduction is cut short with "…", its winner kept. Terms with no value are left out. */
  parts: Part[];
  /** The entries with a value that it shows. */
  reads: Read[];
  trace: Trace;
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
  const root = traceOf(solution, entry, MAX_TERMS);
  const reads: Read[] = [];

  /** `role` is what the nearest `min` or `max` around it made of the piece. */
  function render(trace: Trace, role: Read['role']): Piece {
    const { expr, args, value } = trace;
    if (value === null) return number(value);
    if (trace.entry) return number(value, noteRead({ entry: trace.entry, value: value as Value, role }));
    if (!args.length || (expr.inlined && !readsTable(trace))) return number(value);
    const inner = (arg: Trace): Piece => render(arg, role);

    if (expr.kind === 'if' || (expr.kind === 'binary' && expr.op === '??')) return inner(args.at(-1)!);
    if (expr.kind === 'reduce' || expr.kind === 'each') return reduction(trace, expr.op, role);
    if (expr.kind === 'unary') {
      return expr.op === 'abs'
        ? call('abs', [inner(args[0])])
        : { parts: [{ text: '−' }, ...bracket(inner(args[0]), ATOM)], binding: NEGATIVE };
    }
    return expr.kind === 'binary' && args.length > 1
      ? infix(expr.op, inner(args[0]), inner(args[1]))
      : inner(args[0]);
  }

  function reduction(trace: Trace, op: Reduction, role: Read['role']): Piece {
    const isChoice = op === 'min' || op === 'max';
    const terms = flatTerms(trace, op);
    const winners = isChoice ? terms.filter((term) => term?.value === trace.value) : [];
    const won = winners.filter((term) => readsTable(term!)).length > 1 ? 'tie' : 'winner';
    const shown = terms
      .map((term, at) => (at < MAX_TERMS || term === winners[0] ? term : undefined))
      .filter((term, at, all) => term || !at || all[at - 1]);
    const pieces = shown.map((term): Piece =>
      term
        ? render(term, !isChoice ? role : term.value === trace.value ? won : 'loser')
        : { parts: [{ text: '…' }], binding: ATOM },
    );
    if (pieces.length < 2 && op !== 'gcd') return pieces[0];
    return op === 'sum' ? pieces.reduce((left, right) => infix('+', left, right)) : call(op, pieces);
  }

  function noteRead(read: Read): number | undefined {
    if (!read.entry.table.indexNames.length) return undefined;
    const known = reads.findIndex(({ entry }) => isSame(entry, read.entry));
    if (known < 0) return reads.push(read) - 1;
    if (reads[known].role === 'loser') reads[known] = read;
    return known;
  }

  return { value: root.value as Value, parts: render(root, 'term').parts, reads, trace: root };
}

function readsTable(trace: Trace): boolean {
  return trace.expr.kind === 'read' || trace.args.some(readsTable);
}

/** The terms with a value, those of inner reductions of the same kind among them. Undefined is a gap. */
function flatTerms(trace: Trace, op: Reduction): (Trace | undefined)[] {
  const terms = termsOf(trace).flatMap((term) => {
    if (term.value === null) return [];
    const gap = term.followsGap ? [undefined] : [];
    while (term.expr.kind === 'if' && readsTable(term)) term = term.args[1];
    const isNested = (term.expr.kind === 'reduce' || term.expr.kind === 'each') && term.expr.op === op;
    return [...gap, ...(isNested ? flatTerms(term, op) : [term])];
  });
  return trace.endsInGap ? [...terms, undefined] : terms;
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
