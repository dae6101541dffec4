import type { Value } from '../../basics';
import type { Work } from '../../work';
import type { Frame } from '../evaluate';
import { evaluator } from '../analyse/rule';
import { indicesOf, type Route, type Solution } from '../solution';

export interface Walk {
  /** What the figures are: the problem's `running` label, or else the name of the table whose entries they are. */
  label: string;
  /** One after each step of the route. */
  figures: Value[];
  /** By walker and step, the cell's number if no earlier walker has taken it. Only where several walkers' takings make up the answer. */
  collected: number[][] | undefined;
}

export function* walk(solution: Solution, route: Route): Work<Walk> {
  const { grids, all } = solution;
  const figures: Value[] = [];
  const runs: ((frame: Frame) => Value)[] = [];
  for (const step of route.steps) {
    const { id, rule } = step.table;
    const run = rule.running && (runs[id] ??= evaluator(rule.running.body, rule.running.label, grids, all));
    figures.push(run ? run([...indicesOf(step), figures.at(-1) ?? null]) : step.table.get(step.offset));
    yield;
  }
  const { name, rule } = route.steps[0].table;
  return { label: rule.running?.label ?? name, figures, collected: collect(solution, route) };
}

function collect({ grid, answer }: Solution, { paths }: Route): number[][] | undefined {
  if (paths.length < 2) return undefined;
  const taken = new Set<number>();
  const collected = paths.map((path) =>
    path.map(([row, col]) =>
      taken.size < taken.add(row * grid.cols + col).size ? grid.values[row * grid.cols + col] : 0,
    ),
  );
  return collected
    .flat()
    .reduce((sum, value) => sum + BigInt(value), 0n)
    .toString() === String(answer)
    ? collected
    : undefined;
}
