// The ways that a route can take through a definition, to the entries that it reads.

import { valueArgs, valueNodesOf, type Expr } from '../../recurrence/expression';
import type { Of } from '../../recurrence/syntax';
import type { Solution, Table } from '../solution';
import { leadOf } from './goal';

export interface Term {
  expr: Expr;
  way: Way;
}

/**
 * Which terms of an expression a route can take. Terms that are `none` are never taken.
 * `best`: those that win the `min` or `max`. `counting`: those that are not 0. `first`: the first.
 * In a tree of splits, `winner` is the first that wins, and `all` are taken at once.
 */
export type Pick = 'best' | 'counting' | 'first' | 'winner' | 'all';

export type Way =
  | { kind: 'end' }
  | { kind: 'read'; expr: Of<Expr, 'read'> }
  | { kind: 'if'; test: Expr; yes: Way; no: Way }
  /** An operator, whose value comes from this one operand. */
  | { kind: 'through'; expr: Expr; term: Term }
  /** A range has one term, which stands for each of its turns. */
  | { kind: 'terms'; expr: Expr; pick: Pick; terms: Term[] };

const known = [new WeakMap<Expr, Way>(), new WeakMap<Expr, Way>()];

/** Whether the main table chooses between ways to split an entry, so that its route is a tree. */
export function hasSplits({ main }: Solution): boolean {
  return (
    main !== undefined &&
    !main.walkers.length &&
    !main.rule.hasRoutes &&
    (main.goal === 'min' || main.goal === 'max')
  );
}

/** Undefined if no route passes the table. A block is the end of its route. */
export function wayThrough(table: Table, isTree: boolean): Way | undefined {
  const { body, covers, hasRoutes } = table.rule;
  if (!isTree && (covers || !hasRoutes)) return covers && { kind: 'end' };
  const ways = known[Number(isTree)];
  if (!ways.has(body)) ways.set(body, wayOf(body, table, isTree));
  return ways.get(body);
}

function wayOf(expr: Expr, table: Table, isTree: boolean): Way {
  const lead = (part: Expr): number => leadOf(part, table.rule.group);
  if (!lead(expr)) return { kind: 'end' };
  if (expr.kind === 'read') return { kind: 'read', expr };
  const terms = valueArgs(expr).map((term) => ({ expr: term, way: wayOf(term, table, isTree) }));
  if (expr.kind === 'if') return { kind: 'if', test: expr.args[0], yes: terms[0].way, no: terms[1].way };

  const op = 'op' in expr ? expr.op : undefined;
  const isChoice = op === 'min' || op === 'max';
  const picking = (pick: Pick): Way => ({ kind: 'terms', expr, pick, terms });
  if (op === '??') return picking('first');
  if (isTree) return picking(isChoice ? 'winner' : 'all');
  if ((op === 'sum' || op === '+') && table.goal === 'count') return picking('counting');
  if (isChoice && !isBound(expr, table)) return picking('best');
  // Anything else has one way through: by the first argument with a value, the recurrence's own tables first.
  terms.sort((a, b) => lead(b.expr) - lead(a.expr));
  return expr.kind === 'unary' || expr.kind === 'binary'
    ? { kind: 'through', expr, term: terms[0] }
    : picking('first');
}

/**
 * In `max(1, next - grid[r, c])` the 1 is a bound, not a way to stop: the cell has been entered either way.
 * So is the cell in `max(grid[r, c], min(…))`, where the table looks for the least.
 * In `grid[r, c] + max(0, next)` the 0 does end the route.
 */
function isBound(expr: Expr, { goal, rule }: Table): boolean {
  const readsCell = (part: Expr): boolean => valueNodesOf(part).some(({ kind }) => kind === 'cell');
  const leading = expr.args.filter((arg) => leadOf(arg, rule.group) > 0);
  const others = expr.args.filter((arg) => !leading.includes(arg) && arg.kind !== 'constant');
  if (expr.kind !== 'reduce' || leading.length > 1) return false;
  const isAgainstGoal = goal === (expr.op === 'min' ? 'max' : 'min');
  return others.length ? isAgainstGoal && others.some(readsCell) : readsCell(leading[0]);
}

/** The way and those inside it. */
export function waysIn(way: Way): Way[] {
  if (way.kind === 'if') return [way, ...waysIn(way.yes), ...waysIn(way.no)];
  const terms = way.kind === 'terms' ? way.terms : way.kind === 'through' ? [way.term] : [];
  return [way, ...terms.flatMap((term) => waysIn(term.way))];
}
