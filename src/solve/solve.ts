import type { Inputs } from '../input/inputs';
import { tablesReadBy, type Expr } from '../recurrence/expression';
import type { Problem } from '../recurrence/problem';
import type { Work } from '../work';
import { replaceModulus } from './analyse/goal';
import { settingOf } from './analyse/specialise';
import { memoise } from './fill/memoise';
import { planOf } from './analyse/plan';
import { defineTable } from './analyse/rule';
import { acceptInputs } from './inputs';
import { FULL_BUDGET } from './limits';
import type { Budget, Solution, Table } from './solution';
import { splitLongRanges } from './analyse/split';
import { checkMemory } from './store';
import { sweep } from './fill/sweep/sweep';

export interface SolveOptions {
  /** Fill from the other corner: the recurrence sees the grid turned by 180°. */
  turned?: boolean;
  /** What to put in place of each `count % m`. */
  modulus?: (count: Expr) => Expr;
  /** Use the plain evaluator alone. */
  plain?: boolean;
  budget?: Budget;
}

/** Fills every table of the problem. Throws a Refusal for input that it cannot take. */
export function* solve(problem: Problem, given: Inputs, options: SolveOptions = {}): Work<Solution> {
  const accepted = yield* acceptInputs(problem, given);
  const { grids } = accepted;
  const setting = settingOf(accepted, options.turned);
  const all = new Array<Table>(problem.definitions.length);
  const groups: Solution['groups'] = [];

  function* fill(tables: Table[]): Work<void> {
    for (const table of tables) checkMemory(table, table.length, all);
    const plan = planOf(tables, grids, all);
    const isSwept = plan && !options.plain && (yield* sweep(tables, plan, grids, all));
    if (!isSwept) yield* memoise(tables, grids, all);
    groups.push({ tables, plan });
  }

  for (const ids of problem.groups) {
    const tables = ids.map((id) => (all[id] = defineTable(problem, id, ids, setting, all)));
    for (const { goal, rule } of tables) {
      if (options.modulus && goal === 'count') rule.body = replaceModulus(rule.body, options.modulus);
    }
    const [first] = tables;
    const reads = tablesReadBy([first.rule.body]);
    const isScalar = !first.sizes.length && !reads.some((id) => ids.includes(id));
    if (isScalar) for (const part of splitLongRanges(first, grids, all)) yield* fill([part]);
    yield* fill(tables);
    if (isScalar && !reads.length) setting.constants.set(first.id, first.get(0));
    yield;
  }

  const tables = all.filter(({ indexNames }) => indexNames.length);
  const nearestFirst = new Set([all[problem.answer]]);
  for (const { rule } of nearestFirst) for (const id of tablesReadBy([rule.body])) nearestFirst.add(all[id]);
  const candidates = [...nearestFirst, ...tables].filter((table) => tables.includes(table));
  const main = candidates.find(({ walkers }) => walkers.length) ?? candidates.at(0);
  return {
    problem,
    ...accepted,
    budget: options.budget ?? FULL_BUDGET,
    answer: all[problem.answer].get(0),
    tables,
    main,
    turned: setting.turned,
    all,
    groups,
  };
}
