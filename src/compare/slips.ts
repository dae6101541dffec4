// Every small change to a recurrence. Most get no name: they only show that a table is this recurrence gone wrong.

import { t } from '@vscode/l10n';
import { binary, constant, nodesOf, valueNodesOf, type BinaryOp, type Expr } from '../recurrence/expression';
import type { Table } from '../solve/solution';
import type { Mistake } from './mistakes';
import { replaced } from './rewrites';

const CONFUSED: Partial<Record<BinaryOp, BinaryOp[]>> = {
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+'],
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '==': ['!='],
  '!=': ['=='],
  and: ['or'],
  or: ['and'],
};
const MOST_SLIPS = 200;

const known = new WeakMap<Expr, Mistake[]>();

export function slipsOf({ sizes, rule: { body } }: Table): Mistake[] {
  if (!known.has(body)) {
    const values = valueNodesOf(body);
    const indices = nodesOf(body).flatMap((node) =>
      node.kind === 'read' || node.kind === 'cell' ? node.args : [],
    );
    const inIndex = new Set(indices.flatMap((index) => nodesOf(index)));
    const changes = [...new Set([...values, ...nodesOf(body)])]
      .filter((node) => !inIndex.has(node))
      .flatMap((node) =>
        [...changesOf(node), ...(sizes.length > 1 ? withEachMisnamed(node) : [])].map((change) => ({
          node,
          change,
        })),
      );
    const slips = changes.slice(0, MOST_SLIPS).map(({ node, change }) => ({
      body: replaced(body, node, change),
      cause: values.includes(node) ? causeOf(node, change) : undefined,
      least: 2,
    }));
    known.set(
      body,
      slips.sort((a, b) => Number(!a.cause) - Number(!b.cause)),
    );
  }
  return known.get(body)!;
}

function changesOf(node: Expr): Expr[] {
  const { args, span } = node;
  const offByOne = (expr: Expr): Expr[] => [1, -1].map((step) => binary('+', expr, constant(step, span)));
  const withEachShifted = (count: number): Expr[] =>
    args
      .slice(0, count)
      .flatMap((arg, at) => offByOne(arg).map((index) => ({ ...node, args: args.with(at, index) })));
  switch (node.kind) {
    case 'constant':
      return typeof node.value === 'number'
        ? [...offByOne(node), ...(node.value ? [constant(-node.value, span)] : [])]
        : [];
    case 'read':
    case 'cell':
      return withEachShifted(args.length);
    case 'binary':
      return [
        ...(CONFUSED[node.op] ?? []).map((op) => ({ ...node, op })),
        ...('+-*'.includes(node.op) ? args : []),
      ];
    case 'if':
      return args.slice(1);
    case 'reduce':
    case 'each': {
      const others = (['min', 'max', 'sum'] as const)
        .filter((op) => op !== node.op)
        .map((op) => ({ ...node, op }));
      if (node.kind === 'each') return [...others, ...withEachShifted(2)];
      const ofTwo =
        args.length === 2
          ? [binary('-', args[0], args[1]), binary('-', args[1], args[0]), binary('*', args[0], args[1])]
          : [];
      return [
        ...others,
        ...args.map((_, at) => ({ ...node, args: args.toSpliced(at, 1) })),
        ...ofTwo,
        ...offByOne(node),
      ];
    }
    default:
      return [];
  }
}

/** With one index of a table written for the other, as in `grid[c, c]`. */
function withEachMisnamed(read: Expr): Expr[] {
  if (read.kind !== 'read' && read.kind !== 'cell') return [];
  return nodesOf(read).flatMap((node) =>
    node.kind === 'variable' && node.slot < 2 ? [replaced(read, node, { ...node, slot: 1 - node.slot })] : [],
  );
}

function causeOf(node: Expr, change: Expr): string | undefined {
  if (node.kind !== 'binary' || change.kind !== 'binary' || change.args !== node.args) return undefined;
  if (node.op === '-' && change.op === '+') return t('A term is added, where it should be subtracted.');
  return node.op === '+' && change.op === '-'
    ? t('A term is subtracted, where it should be added.')
    : undefined;
}
