// Whether a better part never makes a worse route. Only then do the tables tell which routes are as good as the best.

import { nodesOf, numberIn, valueArgs, type Expr } from '../../recurrence/expression';
import { oncePer } from '../cache';
import { answerEntry, type Solution, type Table } from '../solution';
import { leadOf } from './goal';
import { rangesOf } from './plan';
import { hasSplits, waysIn, wayThrough, type Way } from './ways';

/** 1 where a greater value is worse, -1 where a lesser one is, and 0 where nothing is optimised. */
export function worseOf(goal: string | undefined): number {
  return goal === 'min' ? 1 : goal === 'max' ? -1 : 0;
}

/** Which way is worse for a part of an expression: `worse`, times the sign of `factor` if there is one. */
interface Direction {
  worse: number;
  factor?: Expr;
}

/** True only if it can be proved from the shape of the recurrence. */
export const isMonotone = oncePer((solution: Solution): boolean => {
  if (hasSplits(solution)) return false;
  // A set is iterated to its end as it grows.
  const reached = new Set([firstChooser(solution)]);
  for (const table of reached) {
    const way = table && wayThrough(table, false);
    if (!way || !isMonotoneIn(table, way, solution, (next) => reached.add(next))) return false;
  }
  return true;
});

/** Passes over scalars that only restate one entry, as `product % 7` does. Routes are judged by that entry. */
function firstChooser(solution: Solution): Table | undefined {
  const { all, problem } = solution;
  const passed = new Set<Table>();
  let { table } = answerEntry(solution);
  while (!table.sizes.length && passed.size < passed.add(table).size) {
    const ways = waysIn(wayThrough(table, false) ?? { kind: 'end' });
    if (ways.some((way) => way.kind === 'terms' && way.expr.kind !== 'binary')) break;
    const reads = nodesOf(table.rule.body).filter((node) => node.kind === 'read');
    if (new Set(reads.map(signatureOf)).size !== 1) return problem.isYesNo ? undefined : table;
    table = all[reads[0].table];
  }
  return table;
}

function isMonotoneIn(
  table: Table,
  root: Way,
  { grids, all }: Solution,
  reach: (next: Table) => void,
): boolean {
  const { goal, rule } = table;
  const ranges = rangesOf(table, grids, (id) => all[id].rule.store.range);
  const isCount = goal === 'count';
  const hasOneLead = (expr: Expr): boolean =>
    expr.kind !== 'each' &&
    valueArgs(expr).filter((arg) => leadOf(arg, rule.group) === leadOf(expr, rule.group)).length === 1;

  function check(way: Way, direction: Direction): boolean {
    const { worse, factor } = direction;
    switch (way.kind) {
      case 'end':
        return true;
      case 'read': {
        const next = all[way.expr.table];
        if (next.rule.covers) return true;
        reach(next);
        if (!next.goal) return true;
        return isCount ? next.goal === 'count' : !factor && worse !== 0 && worse === worseOf(next.goal);
      }
      case 'if': {
        if (!isCount && comparesOwn(way.test, rule.group)) return false;
        const sign = factor && signIf(way.test, factor);
        return sign
          ? check(way.yes, { worse: worse * sign }) && check(way.no, { worse: -worse * sign })
          : check(way.yes, direction) && check(way.no, direction);
      }
      case 'through': {
        const inner = isCount ? direction : directionIn(way.expr, way.term.expr, direction);
        return hasOneLead(way.expr) && inner !== undefined && check(way.term.way, inner);
      }
      case 'terms': {
        const op = 'op' in way.expr ? way.expr.op : undefined;
        const isSound =
          way.pick === 'best'
            ? hasOneTerm(way) || (!factor && worse === worseOf(op))
            : way.pick === 'counting' ||
              op === '??' ||
              (hasOneLead(way.expr) && (op === 'sum' || !!worseOf(op)));
        return isSound && way.terms.every((term) => check(term.way, direction));
      }
    }
  }

  function directionIn(expr: Expr, operand: Expr, { worse, factor }: Direction): Direction | undefined {
    const op = 'op' in expr ? expr.op : undefined;
    if (op === '+' || op === '-') return { worse: isNegated(expr, operand) ? -worse : worse, factor };
    if (op !== '*') return undefined;
    const other = expr.args[expr.args[0] === operand ? 1 : 0];
    const { low, high } = ranges.of(other);
    if (low >= 0 && other.kind === 'constant') return { worse, factor };
    if (high <= 0 && other.kind === 'constant') return { worse: -worse, factor };
    const isTested = nodesOf(operand).some((node) => node.kind === 'if' && signIf(node.args[0], other));
    if (isTested) return factor ? undefined : { worse, factor: other };
    return low >= 0 && !tablesLarge(all) ? { worse, factor } : undefined;
  }

  return check(root, { worse: worseOf(goal) });
}

function hasOneTerm({ expr, terms }: Extract<Way, { kind: 'terms' }>): boolean {
  return expr.kind !== 'each' && terms.length === 1;
}

/** Ranges leave out the values past 2^53. */
function tablesLarge(all: Table[]): boolean {
  return all.some(({ rule }) => rule.store.large);
}

/** Whether the operand is what a `-` subtracts or negates. */
export function isNegated(expr: Expr, operand: Expr): boolean {
  return 'op' in expr && expr.op === '-' && expr.args.at(-1) === operand;
}

/** The sign of the factor where the test holds, if the test compares it with 0. It has the other sign elsewhere. */
function signIf(test: Expr, factor: Expr): number | undefined {
  if (test.kind !== 'binary' || numberIn(test.args[1]) !== 0) return undefined;
  if (signatureOf(test.args[0]) !== signatureOf(factor)) return undefined;
  return test.op === '<' || test.op === '<=' ? -1 : test.op === '>' || test.op === '>=' ? 1 : undefined;
}

/** Whether a test looks at the values of the group's entries, and not only at whether they are `none`. */
function comparesOwn(test: Expr, group: number[]): boolean {
  if (test.kind === 'read' && group.includes(test.table)) return true;
  const asksForNone =
    test.kind === 'binary' && test.args.some((arg) => arg.kind === 'constant' && arg.value === null);
  return !asksForNone && test.args.some((arg) => comparesOwn(arg, group));
}

/** The same for expressions that are alike but for where they were written. */
function signatureOf(expr: Expr): string {
  return JSON.stringify(expr, (key, value: unknown) =>
    key === 'span' || key === 'inlined' || key === 'numeric'
      ? undefined
      : typeof value === 'bigint'
        ? `${value}n`
        : value,
  );
}
