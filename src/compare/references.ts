import { t } from '@vscode/l10n';
import { cellOf, type Cell, type Grid } from '../input/grid';
import { gridFromRows } from '../input/rows';
import { MAX_ENTRIES } from '../input/user-table';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import type { Work } from '../work';
import { spread } from './offsets';
import { referenceOf, type Reference } from './reference';

/** A debugger asks again at every stop. */
const owns = new WeakMap<Solution, Reference[]>();
const others = new WeakMap<Solution, Reference[]>();
const symmetries = new WeakMap<Problem, boolean>();

/** The solution's own tables first, then those of other ways to the same answer. */
export function* referencesOf(solution: Solution): Work<Reference[]> {
  return [...(yield* ownReferencesOf(solution)), ...(yield* otherReferencesOf(solution))];
}

export function* ownReferencesOf(solution: Solution): Work<Reference[]> {
  if (!owns.has(solution)) owns.set(solution, yield* tablesOf(solution, []));
  return owns.get(solution)!;
}

/** The file's variants, and each recurrence from the other corner where that solves the same problem. */
export function* otherReferencesOf(solution: Solution): Work<Reference[]> {
  if (others.has(solution)) return others.get(solution)!;
  const { problem, grid } = solution;
  const ways: [Problem, boolean, string][] = problem.variants.map(({ problem, name }) => [
    problem,
    false,
    name,
  ]);
  if (
    solution.main?.walkers.length &&
    problem.shape !== 'triangle' &&
    !grid.triangle &&
    (yield* isSymmetric(solution))
  )
    ways.unshift([problem, true, t('filled from the other corner')]);

  const references: Reference[] = [];
  for (const [recurrence, turned, trait] of ways) {
    const way = yield* trySolve(solution, recurrence, grid, turned);
    if (way?.answer === solution.answer) references.push(...(yield* tablesOf(way, [trait])));
  }
  for (const { table } of references.filter(({ solution }) => solution.turned)) {
    table.means = t(
      'Filled from the other corner, as your table is. The recurrence sees the grid turned by 180°, so its indices count from the bottom-right cell.',
    );
  }
  others.set(solution, references);
  return references;
}

function* tablesOf(way: Solution, traits: string[]): Work<Reference[]> {
  const references: Reference[] = [];
  for (const table of way.tables) {
    if (table.length > MAX_ENTRIES) continue;
    if (table === way.main) references.unshift(yield* referenceOf(way, table, traits));
    else if (table.walkers.length)
      references.push(yield* referenceOf(way, table, [...traits, t('the table “{0}”', table.name)]));
  }
  return references;
}

/** Solves with the solution's parameters, or gives undefined where that is refused. */
export function* trySolve(
  { inputs }: Solution,
  problem: Problem,
  grid: Grid,
  turned = false,
): Work<Solution | undefined> {
  try {
    return yield* solve(problem, problem.grid ? { ...inputs, [problem.grid]: grid } : inputs, { turned });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const PROBES = 40;

/**
 * Whether turning the grid keeps the answer. It does not in Dungeon Game, though it may by luck on one grid,
 * so this tries many tiny ones. Their cells are small, since most large random cells leave no route.
 */
function* isSymmetric(solution: Solution): Work<boolean> {
  const { problem, grid } = solution;
  if (symmetries.has(problem)) return symmetries.get(problem)!;
  const allowed = problem.cells ?? [{ low: -3, high: 3 }];
  const symbols = problem.readsSymbols ? spread(grid.cols).map((col) => cellOf(grid, 0, col)) : [];
  const cells = allowed
    .flatMap((range): Cell[] => {
      if (typeof range === 'string') return [range];
      const low = Math.max(range.low, Math.min(-3, range.high));
      return [0, 1, 2, 3, 4, 5].map((step) => low + step).filter((cell) => cell <= range.high);
    })
    .concat(symbols);
  let seed = 1;
  const pick = (): Cell => cells[(seed = (seed * 48271) % 0x7fffffff) % cells.length];
  let isKept = true;
  for (let probe = 0; probe < PROBES && isKept; probe++) {
    const cols = typeof problem.shape === 'number' ? problem.shape : 2 + (probe % 2);
    const small = yield* gridFromRows(
      Array.from({ length: 1 + (probe % 3) }, () => Array.from({ length: cols }, pick)),
    );
    const straight = yield* trySolve(solution, problem, small);
    isKept = straight?.answer === (yield* trySolve(solution, problem, small, true))?.answer;
  }
  symmetries.set(problem, isKept);
  return isKept;
}
