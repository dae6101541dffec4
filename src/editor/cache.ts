import * as vscode from 'vscode';
import { findGrid } from '../input/find';
import type { FoundGrid, Grid } from '../input/grid';
import type { Inputs } from '../input/inputs';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal } from '../refusal';
import { firstRoute } from '../solve/explain/route';
import type { Route, Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import type { Work } from '../work';

const KEPT_GRIDS = 8;
/** Of grids larger than this, only the latest is kept. */
const SMALL_CELLS = 10_000;
const KEPT_SOLUTIONS = 4;

/** What has been read and solved in the documents as they are now. */
export class Cache implements vscode.Disposable {
  private grids: { document: vscode.TextDocument; version: number; found: FoundGrid }[] = [];
  private readonly solutions = new WeakMap<
    Grid,
    { problem: Problem; inputs: Inputs; outcome: Solution | Refusal }[]
  >();
  private readonly routes = new WeakMap<Solution, Route | undefined>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length && this.forget(document),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => this.forget(document)),
  );

  /** A grid that has been read already, if the offset is in one of its cells. */
  knownGridAt(document: vscode.TextDocument, offset: number): FoundGrid | undefined {
    return this.grids.find(
      (known) =>
        known.document === document && known.version === document.version && known.found.cellAt(offset),
    )?.found;
  }

  *gridAt(document: vscode.TextDocument, offset: number): Work<FoundGrid | undefined> {
    const known = this.knownGridAt(document, offset);
    if (known) return known;
    const { version } = document;
    const found = yield* findGrid(document.getText(), offset, document.languageId);
    if (!found || version !== document.version) return found;
    const others = this.grids.filter(
      ({ found: { grid } }) => grid.values.length <= SMALL_CELLS || found.grid.values.length <= SMALL_CELLS,
    );
    this.grids = [{ document, version, found }, ...others].slice(0, KEPT_GRIDS);
    return found;
  }

  /** A refusal is kept too, as it may have taken long to reach. */
  *solutionOf(problem: Problem, grid: Grid, given: Inputs): Work<Solution> {
    const inputs = { ...given, [problem.grid ?? '']: grid };
    const isSame = (other: Inputs): boolean =>
      problem.inputs.every(({ name }) => other[name] === inputs[name]);
    let known = this.solutions.get(grid)?.find((other) => other.problem === problem && isSame(other.inputs));
    if (!known) {
      known = { problem, inputs, outcome: yield* orRefusal(solve(problem, inputs)) };
      this.solutions.set(grid, [known, ...(this.solutions.get(grid) ?? [])].slice(0, KEPT_SOLUTIONS));
    }
    if (known.outcome instanceof Refusal) throw known.outcome;
    return known.outcome;
  }

  *routeOf(solution: Solution): Work<Route | undefined> {
    if (!this.routes.has(solution)) this.routes.set(solution, yield* firstRoute(solution));
    return this.routes.get(solution);
  }

  forget(document: vscode.TextDocument): void {
    this.grids = this.grids.filter((known) => known.document !== document);
  }

  /** An edit elsewhere in the document leaves the cells as they were, and so their solutions. */
  *shareSolutions(old: Grid, grid: Grid): Work<void> {
    if (old === grid || old.rows !== grid.rows || old.cols !== grid.cols || old.triangle !== grid.triangle)
      return;
    for (let at = 0; at < old.values.length; at++) {
      if (old.values[at] !== grid.values[at] || old.symbols?.[at] !== grid.symbols?.[at]) return;
      if (at % 500_000 === 499_999) yield;
    }
    const rebased = this.solutions
      .get(old)
      ?.map((known) => ({ ...known, inputs: { ...known.inputs, [known.problem.grid ?? '']: grid } }));
    this.solutions.set(grid, rebased ?? []);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
