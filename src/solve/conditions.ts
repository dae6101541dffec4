// Tests that run over ranges: a problem's requirements, a judge's promises, and what a route chooses.

import type { Position } from '../basics';
import { widthOf } from '../input/grid';
import { nodesOf, type Expr } from '../recurrence/expression';
import type { Condition, Loops } from '../recurrence/problem';
import type { Refusal } from '../refusal';
import type { Work } from '../work';
import { evaluator } from './analyse/rule';
import { generalise } from './analyse/specialise';
import type { Frame, Run } from './evaluate';
import { MAX_CONDITION_TESTS, tooSlow } from './limits';
import type { Budget, Solution } from './solution';

/** Accepted inputs, and the tables if an expression reads any. A solution is one. */
export type Facts = Pick<Solution, 'problem' | 'grids' | 'params' | 'all'> & { budget?: Budget };

/** A cell of the grid, or an element of a list or a string, whose row is 0. */
export interface InputCell {
  input: string;
  at: Position;
}

export interface Breach {
  condition: Condition;
  /** The cells that the test names, for the values of its ranges where it fails. */
  cells: InputCell[];
}

interface Search {
  ranges: Loops;
  ends: Run[][];
  isFound(frame: Frame): boolean;
  /** What one test counts for, and the count so far. */
  weight: number;
  tests: number;
  limit: number;
  refusal(): Refusal;
}

const TESTS_BETWEEN_PAUSES = 256;

export function* firstBreach(conditions: Condition[], facts: Facts): Work<Breach | undefined> {
  for (const condition of conditions) {
    const { ranges, test } = condition;
    const frame: Frame = [];
    if (yield* searcher(ranges, test, false, facts)(frame))
      return { condition, cells: cellLister([test], facts)(frame) };
  }
  return undefined;
}

export function runnerOf(expr: Expr, facts: Facts): Run {
  return evaluator(generalise(expr), labelOf(expr, facts), facts.grids, facts.all, facts.params);
}

/** Returns a search for the first values of the ranges at which the test gives `wanted`. It leaves them in the frame. */
export function searcher(
  ranges: Loops,
  test: Expr,
  wanted: boolean,
  facts: Facts,
): (frame: Frame) => Work<boolean> {
  const run = runnerOf(test, facts);
  const ends = ranges.map(({ low, high }) => [runnerOf(low, facts), runnerOf(high, facts)]);
  const isLong = ranges.length > 0 && nodesOf(test).some(({ kind }) => kind === 'each');
  const search: Search = {
    ranges,
    ends,
    isFound: (frame) => run(frame) === wanted,
    weight: isLong ? TESTS_BETWEEN_PAUSES : 1,
    tests: 0,
    limit: MAX_CONDITION_TESTS * Math.min(1, facts.budget?.stepShare ?? 1),
    refusal: () => tooSlow(labelOf(test, facts), search.limit, test.span),
  };
  return (frame) => searchFrom(0, frame, search);
}

function* searchFrom(depth: number, frame: Frame, search: Search): Work<boolean> {
  const { ranges, ends, isFound } = search;
  if (!ranges.length) return isFound(frame);
  const [low, high] = ends[depth].map((end) => Number(end(frame) ?? NaN));
  for (let value = low; value <= high; value++) {
    frame[ranges[depth].slot] = value;
    if (depth + 1 < ranges.length ? yield* searchFrom(depth + 1, frame, search) : isFound(frame)) return true;
    if ((search.tests += search.weight) > search.limit) throw search.refusal();
    if (search.tests % TESTS_BETWEEN_PAUSES === 0) yield;
  }
  return false;
}

/** Returns a function that lists the cells that the expressions name, leaving out those inside a range of their own. */
export function cellLister(exprs: Expr[], facts: Facts): (frame: Frame) => InputCell[] {
  const { problem, grids } = facts;
  const names = [
    problem.grid!,
    ...problem.inputs.filter((input) => 'length' in input).map(({ name }) => name),
  ];
  const cellsIn = (expr: Expr): { input: number; indices: Run[] }[] => [
    ...(expr.kind === 'cell'
      ? [{ input: expr.input, indices: expr.args.map((arg) => runnerOf(arg, facts)) }]
      : []),
    ...(expr.kind === 'each' ? [] : expr.args.flatMap(cellsIn)),
  ];
  const cells = exprs.flatMap(cellsIn);
  return (frame) => {
    const found = new Map<string, InputCell>();
    for (const { input, indices } of cells) {
      const [row, col] = indices.map((index) => Number(index(frame) ?? NaN));
      if (row >= 0 && row < grids[input].rows && col >= 0 && col < widthOf(grids[input], row))
        found.set(`${input} ${row} ${col}`, { input: names[input], at: [row, col] });
    }
    return [...found.values()];
  };
}

function labelOf({ span }: Expr, { problem }: Facts): string {
  return problem.source.slice(span.start, span.end);
}
