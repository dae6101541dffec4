// Where a route can go from an entry.

import { valueNodesOf, type Expr } from '../recurrence/expression';
import { leadOf } from './goal';
import { isSame, type Entry, type Table } from './solution';
import type { Trace } from './trace';

/** The next entry, or undefined for the route's end. */
export type Choice = Entry | undefined;

const leads = new WeakMap<Expr, number>();

/** Every equally good way on, entries before the end. There is none from a count of 0. */
export function choicesOf(trace: Trace, table: Table): Choice[] {
  const found: Choice[] = [];
  collect(trace, table, found);
  if (found.length < 2) return found;
  const seen = new Set<string>();
  const distinct = found.filter((entry) => seen.size < seen.add(`${entry?.table.id} ${entry?.offset}`).size);
  return [...distinct.filter(Boolean), ...distinct.filter((entry) => isSame(entry, undefined))];
}

function collect(trace: Trace, table: Table, found: Choice[]): void {
  if (trace.entry || !lead(trace, table)) found.push(trace.entry);
  else for (const arg of followed(trace, table)) collect(arg, table, found);
}

function lead({ expr }: Trace, { rule }: Table): number {
  let known = leads.get(expr);
  if (known === undefined) leads.set(expr, (known = leadOf(expr, rule.group)));
  return known;
}

/** The terms of a reduction, without the ends of its range. */
export function termsOf({ expr, args }: Trace): Trace[] {
  return expr.kind === 'each' ? args.slice(2) : args;
}

/** The arguments that a route passes through. */
function followed(trace: Trace, table: Table): Trace[] {
  const { expr, args, value } = trace;
  if (value === null || expr.kind === 'read') return [];
  if (expr.kind === 'if' || (expr.kind === 'binary' && expr.op === '??')) return args.slice(-1);
  if ((expr.kind === 'reduce' || expr.kind === 'each') && (expr.op === 'min' || expr.op === 'max')) {
    const terms = termsOf(trace);
    const bounded = boundedTerm(terms, table);
    return bounded ? [bounded] : terms.filter((term) => term.value === value);
  }
  const terms = termsOf(trace).filter((term) => term.value !== null);
  const most = terms.reduce((most, term) => Math.max(most, lead(term, table)), 0);
  const isSum = 'op' in expr && (expr.op === 'sum' || expr.op === '+');
  if (isSum && table.goal === 'count') {
    // A plain number among the counts, as in `sum(1, ways[…])`, counts routes that end here.
    return terms.filter((term) => term.value !== 0 && (lead(term, table) === most || !lead(term, table)));
  }
  return terms.filter((term) => lead(term, table) === most).slice(0, 1);
}

/**
 * In `max(1, next - grid[r, c])` the 1 is a bound, not a way to stop: the cell has been entered either way.
 * In `grid[r, c] + max(0, next)` the 0 does end the route.
 */
function boundedTerm(terms: Trace[], table: Table): Trace | undefined {
  if (terms.length !== 2) return undefined;
  const term = terms.find((_, at) => terms[1 - at].expr.kind === 'constant');
  const isBounded = term && term.value !== null && lead(term, table) && entersCell(term.expr);
  return isBounded ? term : undefined;
}

const entering = new WeakMap<Expr, boolean>();

function entersCell(expr: Expr): boolean {
  if (!entering.has(expr))
    entering.set(
      expr,
      valueNodesOf(expr).some(({ kind }) => kind === 'cell'),
    );
  return entering.get(expr)!;
}
