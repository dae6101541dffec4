// What other extensions can call. docs/reference.md is its contract.

import type { Position } from '../basics';
import { findGrid, readWhole } from '../input/find';
import type { Cell } from '../input/grid';
import { gridFromRows, rowsOf } from '../input/rows';
import { paramsBeside } from '../problems/params';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal } from '../refusal';
import { firstRoute } from '../solve/explain/route';
import type { Params, Route, Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import { finish, run, type Work } from '../work';
import type { Library } from './library';

export interface Result {
  answer: string;
  paths: Position[][];
}

export interface Api {
  read(
    text: string,
    offset: number,
    languageId?: string,
  ): { rows: Cell[][]; cell: Position | null } | { error: string; message: string } | undefined;
  solve(problem: string, grid: Cell[][] | string, params?: Params): Promise<Result>;
}

export function apiOf(library: Library): Api {
  return {
    read(text, offset, languageId) {
      const found = finish(orRefusal(findGrid(text, offset, languageId)));
      if (found instanceof Refusal) return { error: found.code, message: found.message };
      return found && { rows: rowsOf(found.grid), cell: found.cellAt(offset) };
    },
    solve: async (problem, grid, params) => run(answer(await library.named(problem), grid, params)),
  };
}

function* answer(problem: Problem, input: Cell[][] | string, given: Params | undefined): Work<Result> {
  const found = typeof input === 'string' ? yield* readWhole(input) : undefined;
  const grid = found?.grid ?? (yield* gridFromRows(input));
  const solution = yield* solve(problem, {
    ...(found && paramsBeside(problem, input as string, found.span)),
    ...given,
    [problem.grid ?? '']: grid,
  });
  return resultOf(solution, yield* firstRoute(solution));
}

export function resultOf({ answer }: Solution, route: Route | undefined): Result {
  return { answer: String(answer ?? 'none'), paths: route?.paths ?? [] };
}
