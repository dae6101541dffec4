// The order of loops in which every entry comes after those that it reads.

import type { Grid } from '../../input/grid';
import { components } from '../../recurrence/components';
import { binary, nodesOf, variable, type Interval } from '../../recurrence/expression';
import type { Work } from '../../work';
import type { Linear } from '../linear';
import { Ranges } from './ranges';
import type { Line, Plan, Table } from '../solution';

/** One read, with how far each of its indices can be from the reader's own. */
interface Edge {
  from: Table;
  to: Table;
  shifts: Interval[];
}

export const STEPS_BETWEEN_PAUSES = 500_000;

export function rangesOf(
  { rule, sizes }: Table,
  grids: Grid[],
  tableRange: (id: number) => Interval,
  guards: Linear[] = [],
): Ranges {
  return new Ranges({ expr: rule.body, sizes, domain: [...rule.domain, ...guards] }, grids, tableRange);
}

/** Undefined if no fixed order can be proved, as when the grid's numbers decide it. */
export function planOf(group: Table[], grids: Grid[], all: Table[]): Plan[] | undefined {
  const tables = group.filter(({ length }) => length);
  const edges = tables.flatMap((from) => {
    const ranges = rangesOf(from, grids, (id) => all[id].rule.store.range);
    return nodesOf(from.rule.body).flatMap((node) => {
      if (node.kind !== 'read' || !tables.includes(all[node.table])) return [];
      const shared = node.args.slice(0, from.sizes.length);
      const shifts = shared.map((index, axis) => ranges.of(binary('-', index, variable(axis, index.span))));
      return [{ from, to: all[node.table], shifts }];
    });
  });
  return schedule(tables, edges, []);
}

/** The plan with ids in place of its tables, so that other solves can use it. */
export function unbind(plan: Plan): Plan<number> {
  return 'body' in plan ? { ...plan, body: plan.body.map(unbind) } : { ...plan, table: plan.table.id };
}

export function rebind(plan: Plan<number>, all: Table[]): Plan {
  return 'body' in plan
    ? { ...plan, body: plan.body.map((inner) => rebind(inner, all)) }
    : { ...plan, table: all[plan.table] };
}

/** Visits a table in the order of its offsets, or against it. */
export function plainPlan(table: Table, step: 1 | -1 = 1): Plan[] {
  const directed = (plan: Plan): Plan =>
    'body' in plan ? { ...plan, step, body: plan.body.map(directed) } : { ...plan, step };
  return schedule([table], [], [])!.map(directed);
}

/** Picks an axis along which all reads look one way, and orders what is left among the reads that may stay on it. */
function schedule(tables: Table[], edges: Edge[], outer: number[]): Plan[] | undefined {
  const plans: Plan[] = [];
  for (const group of components(tables, (table) =>
    edges.filter(({ from }) => from === table).map(({ to }) => to),
  )) {
    const inside = edges.filter(({ from, to }) => group.includes(from) && group.includes(to));
    const [table] = group;
    const free = [...table.sizes.keys()].filter(
      (axis) => !outer.includes(axis) && group.every(({ sizes }) => axis < sizes.length),
    );
    if (!free.length && !inside.length && outer.length) {
      plans.push({ table, axis: outer[outer.length - 1], step: 1, isSingle: true });
      continue;
    }
    const looks = (axis: number, step: number): boolean =>
      inside.every(({ shifts }) => furthest(shifts[axis], step) <= 0);
    const axis = free.find((axis) => looks(axis, 1) || looks(axis, -1));
    if (axis === undefined) return undefined;
    const step = looks(axis, 1) ? 1 : -1;
    const staying = inside.filter(({ shifts }) => furthest(shifts[axis], step) === 0);
    if (group.length === 1 && free.length === 1 && !staying.length) {
      plans.push({ table, axis, step, isSingle: false });
      continue;
    }
    const body = schedule(group, staying, [...outer, axis]);
    if (!body) return undefined;
    plans.push({ axis, step, size: Math.max(...group.map(({ sizes }) => sizes[axis])), body });
  }
  return plans;
}

function furthest({ low, high }: Interval, step: number): number {
  return step > 0 ? high : -low;
}

export function linesOf(plans: Plan[]): Line[] {
  return plans.flatMap((plan) => ('body' in plan ? linesOf(plan.body) : [plan]));
}

/** Gets a stretch of a line, `first` ≤ `last` whichever way it runs, and returns false to stop. */
export type Visit = (line: Line, indices: number[], first: number, last: number) => boolean;

/** Follows the plan over the entries that can have a value. False if a visit stopped it. */
export function* follow(plans: Plan[], costOf: (table: Table) => number, visit: Visit): Work<boolean> {
  const indices = [0, 0, 0, 0];
  const stretch = { first: 0, last: 0 };
  let steps = 0;
  let share = 0;

  function* loop(body: Plan[], axis: number, step: number, size: number, depth: number): Work<boolean> {
    for (let done = 0; done < size; done++) {
      if (depth) indices[axis] = step > 0 ? done : size - 1 - done;
      if (depth === 1) share = done / size;
      for (let at = 0; at < body.length; at++) {
        const plan = body[at];
        if ('body' in plan) {
          if (!(yield* loop(plan.body, plan.axis, plan.step, plan.size, depth + 1))) return false;
          continue;
        }
        clip(plan, indices, stretch);
        const cost = costOf(plan.table);
        const most = Math.ceil(STEPS_BETWEEN_PAUSES / cost);
        let { first, last } = stretch;
        do {
          const count = Math.max(0, Math.min(most, last - first + 1));
          const from = plan.step > 0 ? first : last - count + 1;
          if (count && !visit(plan, indices, from, from + count - 1)) return false;
          if (plan.step > 0) first += count;
          else last -= count;
          if ((steps += 50 + count * cost) < STEPS_BETWEEN_PAUSES) continue;
          steps = 0;
          yield share;
        } while (first <= last);
      }
    }
    if (depth) indices[axis] = 0;
    return true;
  }

  return yield* loop(plans, 0, 1, 1, 0);
}

/** Finds the part of a line that lies in its table's domain. It is empty if `first` > `last`. */
function clip(
  { table, axis, isSingle }: Line,
  indices: number[],
  stretch: { first: number; last: number },
): void {
  const { sizes, rule } = table;
  let first = isSingle ? indices[axis] : 0;
  let last = isSingle ? Math.min(indices[axis], sizes[axis] - 1) : sizes[axis] - 1;
  for (let other = 0; other < sizes.length; other++)
    if (other !== axis && indices[other] >= sizes[other]) last = -1;
  for (let at = 0; at < rule.domain.length && first <= last; at++) {
    const { constant, factors } = rule.domain[at];
    let rest = constant;
    for (let slot = 0; slot < factors.length; slot++)
      if (slot !== axis) rest += factors[slot] * indices[slot];
    const factor = axis < factors.length ? factors[axis] : 0;
    if (rest + factor * first >= 0 && rest + factor * last >= 0) continue;
    if (factor > 0) first = Math.ceil(-rest / factor);
    else last = factor < 0 ? Math.floor(rest / -factor) : -1;
  }
  // Whole numbers in integer form keep the generated loops on integer arithmetic.
  stretch.first = first > last ? 0 : first | 0;
  stretch.last = first > last ? -1 : last | 0;
}
