import { t } from '@vscode/l10n';
import type { Grid } from '../input/grid';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import type { Work } from '../work';
import { referenceOf, type Reference } from './reference';

/** A debugger asks again at every stop. */
const known = new WeakMap<Solution, Reference[]>();

/** The solution's own tables first, then those of other ways to the same answer. */
export function* referencesOf(solution: Solution): Work<Reference[]> {
  const cached = known.get(solution);
  if (cached) return cached;
  const { problem, grid } = solution;
  const ways: [Solution | undefined, string[]][] = [[solution, []]];
  if (solution.main?.walkers.length && !grid.triangle && (yield* isSymmetric(solution))) {
    ways.push([yield* trySolve(solution, problem, grid, true), [t('filled from the other corner')]]);
  }
  for (const variant of problem.variants)
    ways.push([yield* trySolve(solution, variant.problem, grid), [variant.name]]);

  const references: Reference[] = [];
  for (const [way, traits] of ways) {
    if (way?.answer !== solution.answer) continue;
    for (const table of way.tables.filter((table) => table === way.main || table.walkers.length)) {
      if (way.turned)
        table.means = t(
          'Filled from the other corner, as your table is. The recurrence sees the grid turned by 180°, so its indices count from the bottom-right cell.',
        );
      const own = table === way.main ? [] : [t('the table “{0}”', table.name)];
      references.push(yield* referenceOf(way, table, [...traits, ...own]));
    }
  }
  known.set(solution, references);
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

const PROBES = 6;
const PROBE_SIZE = 4;

/**
 * Whether turning the grid keeps the answer. It does not in Dungeon Game, though it may by luck on one grid,
 * so this also tries small grids made of the same cells.
 */
function* isSymmetric(solution: Solution): Work<boolean> {
  const { problem, grid } = solution;
  const cols = typeof problem.shape === 'number' ? problem.shape : PROBE_SIZE;
  let seed = 1;
  for (let probe = 0; probe < PROBES; probe++) {
    const picks = Array.from(
      { length: PROBE_SIZE * cols },
      () => (seed = (seed * 48271) % 0x7fffffff) % grid.values.length,
    );
    const { values, symbols } = grid;
    const small: Grid = {
      ...grid,
      rows: PROBE_SIZE,
      cols,
      values: Float64Array.from(picks, (at) => values[at]),
      symbols: symbols && Uint32Array.from(picks, (at) => symbols[at]),
    };
    const straight = yield* trySolve(solution, problem, small);
    if (straight?.answer !== (yield* trySolve(solution, problem, small, true))?.answer) return false;
  }
  return true;
}
