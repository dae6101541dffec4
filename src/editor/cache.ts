// What has been read and solved in the documents as they are now.

import type * as vscode from 'vscode';
import { findGrid } from '../input/find';
import type { FoundGrid, Grid } from '../input/grid';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal } from '../refusal';
import { firstRoute } from '../solve/explain/route';
import type { Params, Route, Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import type { Work } from '../work';

const KEPT_GRIDS = 8;
/** Of grids larger than this, only the latest is kept. */
const SMALL_CELLS = 10_000;
const KEPT_SOLUTIONS = 4;

let grids: { document: vscode.TextDocument; version: number; found: FoundGrid }[] = [];
const solutions = new WeakMap<Grid, { problem: Problem; params: string; outcome: Solution | Refusal }[]>();
const routes = new WeakMap<Solution, Route | undefined>();

/** A grid that has been read already, if the offset is in one of its cells. */
export function knownGridAt(document: vscode.TextDocument, offset: number): FoundGrid | undefined {
  return grids.find(
    (known) =>
      known.document === document && known.version === document.version && known.found.cellAt(offset),
  )?.found;
}

export function* gridAt(document: vscode.TextDocument, offset: number): Work<FoundGrid | undefined> {
  const known = knownGridAt(document, offset);
  if (known) return known;
  const { version } = document;
  const found = yield* findGrid(document.getText(), offset, document.languageId);
  if (!found || version !== document.version) return found;
  const others = grids.filter(
    ({ found: { grid } }) => grid.values.length <= SMALL_CELLS || found.grid.values.length <= SMALL_CELLS,
  );
  grids = [{ document, version, found }, ...others].slice(0, KEPT_GRIDS);
  return found;
}

/** A refusal is kept too, as it may have taken long to reach. */
export function* solutionOf(problem: Problem, grid: Grid, given: Params): Work<Solution> {
  const params = JSON.stringify(given);
  let known = solutions.get(grid)?.find((other) => other.problem === problem && other.params === params);
  if (!known) {
    known = {
      problem,
      params,
      outcome: yield* orRefusal(solve(problem, { ...given, [problem.grid ?? '']: grid })),
    };
    solutions.set(grid, [known, ...(solutions.get(grid) ?? [])].slice(0, KEPT_SOLUTIONS));
  }
  if (known.outcome instanceof Refusal) throw known.outcome;
  return known.outcome;
}

export function* routeOf(solution: Solution): Work<Route | undefined> {
  if (!routes.has(solution)) routes.set(solution, yield* firstRoute(solution));
  return routes.get(solution);
}

export function forgetDocument(document: vscode.TextDocument): void {
  grids = grids.filter((known) => known.document !== document);
}

/** An edit elsewhere in the document leaves the cells as they were, and so their solutions. */
export function* shareSolutions(old: Grid, grid: Grid): Work<void> {
  if (old === grid || old.rows !== grid.rows || old.cols !== grid.cols || old.triangle !== grid.triangle)
    return;
  for (let at = 0; at < old.values.length; at++) {
    if (old.values[at] !== grid.values[at] || old.symbols?.[at] !== grid.symbols?.[at]) return;
    if (at % 500_000 === 499_999) yield;
  }
  solutions.set(grid, solutions.get(old) ?? []);
}
