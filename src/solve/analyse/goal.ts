// What a recurrence is after, read from its shape.

import { tablesReadBy, valueArgs, valueNodesOf, type Expr } from '../../recurrence/expression';
import type { Table } from '../solution';

/** 2 if the expression's value comes from the table's own group, 1 if from another table, and else 0. */
export function leadOf(expr: Expr, group: number[]): number {
  if (expr.kind === 'read') return group.includes(expr.table) ? 2 : 1;
  return valueArgs(expr).reduce((lead, arg) => Math.max(lead, leadOf(arg, group)), 0);
}

/** Whether the expression reads the group anywhere, in its tests and indices too. */
export function readsAny(expr: Expr, group: number[]): boolean {
  return tablesReadBy([expr]).some((id) => group.includes(id));
}

/** The outermost choice between entries decides. With none, a table shares the goal of the one it reads. */
export function goalOf(id: number, body: Expr, group: number[], all: Table[]): Table['goal'] {
  const nodes = valueNodesOf(body);
  const lead = leadOf(body, group);
  const goals = nodes.flatMap((node) => {
    const goal = goalOfNode(node);
    const leading = valueArgs(node).filter((arg) => lead > 0 && leadOf(arg, group) === lead).length;
    const isChoice = node.kind === 'each' ? leading > 0 : leading > 1;
    return goal && leading ? [{ node, goal, isChoice }] : [];
  });
  const choices = goals.filter(({ isChoice }) => isChoice);
  // `a[…] + b[…]` counts only if the terms are counts themselves.
  const telling = choices.filter(({ node }) => node.kind !== 'binary' || lead === 2);
  const own = telling.find(({ node }) => leadOf(node, [id]) === 2);
  const read = nodes.find((node) => node.kind === 'read' && all[node.table]?.goal);
  const inherited = read?.kind === 'read' ? all[read.table].goal : undefined;
  const single = goals.find(({ node, goal }) => (goal === 'count' ? node.kind === 'reduce' : lead === 2));
  return (own ?? telling[0] ?? single)?.goal ?? inherited;
}

function goalOfNode(node: Expr): Table['goal'] {
  if (!('op' in node)) return undefined;
  if (node.op === 'min' || node.op === 'max') return node.op;
  return node.op === 'sum' || node.op === '+' ? 'count' : undefined;
}

/** False where an entry is built from two earlier ones at once, as in prefix sums: no single route explains it. */
export function hasRoutes(body: Expr, goal: Table['goal'], group: number[]): boolean {
  return !valueNodesOf(body).some(
    (node) =>
      node.kind === 'binary' &&
      node.op !== '??' &&
      !(node.op === '+' && goal === 'count') &&
      node.args.every((arg) => leadOf(arg, group) === 2),
  );
}

/** Rewrites each `count % m` of a counting table's body. */
export function replaceModulus(expr: Expr, replace: (count: Expr) => Expr): Expr {
  const values = valueArgs(expr);
  const args = expr.args.map((arg) => (values.includes(arg) ? replaceModulus(arg, replace) : arg));
  return isModulus(expr) ? replace(args[0]) : { ...expr, args };
}

export function isModulus(expr: Expr): boolean {
  return (
    expr.kind === 'binary' &&
    expr.op === '%' &&
    expr.args[1].kind === 'constant' &&
    leadOf(expr.args[0], []) > 0
  );
}
