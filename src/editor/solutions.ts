import type { Grid } from '../input/grid';
import type { Inputs } from '../input/inputs';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal } from '../refusal';
import { firstRoute } from '../solve/explain/route';
import { FULL_BUDGET } from '../solve/limits';
import type { Budget, Route, Solution } from '../solve/solution';
import { solve } from '../solve/solve';
import { bytesOf } from '../solve/store';
import type { Work } from '../work';

export interface Answer {
  solution: Solution;
  route: Route | undefined;
}

interface Entry {
  problem: Problem;
  inputs: Inputs;
  budget: Budget;
  outcome: Answer | Refusal;
  bytes: number;
}

const MAX_ENTRIES = 24;
export const MAX_CACHED_BYTES = 96 * 2 ** 20;
const SMALL_BYTES = 2 ** 18;
const CELLS_BETWEEN_PAUSES = 500_000;

/**
 * Solutions by the content of their inputs, so that an edit elsewhere in the text keeps them. A refusal is
 * kept too, as it may have taken long to reach.
 */
export class Solutions {
  /** The most recently used first. */
  private entries: Entry[] = [];
  /** The last one asked for in full. The session holds it anyway, so it does not count. */
  private shown: Entry | undefined;

  /** What is kept, apart from the solution on show. */
  get bytes(): number {
    return this.entries.reduce((sum, entry) => sum + (entry === this.shown ? 0 : entry.bytes), 0);
  }

  *of(problem: Problem, inputs: Inputs, budget = FULL_BUDGET): Work<Answer> {
    const entry = (yield* this.find(problem, inputs, budget)) ?? (yield* entryFor(problem, inputs, budget));
    // Equal inputs are told apart from others at once the next time.
    entry.inputs = inputs;
    if (budget === FULL_BUDGET) this.shown = entry;
    this.keep([entry, ...this.entries.filter((other) => other !== entry)]);
    if (entry.outcome instanceof Refusal) throw entry.outcome;
    return entry.outcome;
  }

  /** Nothing is on show any more, so the memory of large solutions is given back. */
  release(): void {
    this.shown = undefined;
    this.keep(this.entries.filter(({ bytes }) => bytes <= SMALL_BYTES));
  }

  private *find(problem: Problem, inputs: Inputs, budget: Budget): Work<Entry | undefined> {
    for (const entry of this.entries) {
      const serves = entry.problem === problem && (entry.budget === budget || entry.budget === FULL_BUDGET);
      if (serves && (yield* areEqual(problem, entry.inputs, inputs))) return entry;
    }
    return undefined;
  }

  private keep(entries: Entry[]): void {
    let room = MAX_CACHED_BYTES;
    this.entries = entries.filter((entry, at) => {
      if (entry === this.shown) return true;
      const fits = at < MAX_ENTRIES && entry.bytes <= room;
      if (fits) room -= entry.bytes;
      return fits;
    });
  }
}

function* entryFor(problem: Problem, inputs: Inputs, budget: Budget): Work<Entry> {
  const outcome = yield* orRefusal(answerOf(problem, inputs, budget));
  const bytes = outcome instanceof Refusal ? bytesIn(inputs) : bytesOf(outcome.solution, outcome.route);
  return { problem, inputs, budget, outcome, bytes };
}

function* answerOf(problem: Problem, inputs: Inputs, budget: Budget): Work<Answer> {
  const solution = yield* solve(problem, inputs, { budget });
  return { solution, route: yield* firstRoute(solution) };
}

function bytesIn(inputs: Inputs): number {
  return Object.values(inputs).reduce<number>(
    (sum, value) =>
      sum +
      (typeof value === 'object'
        ? value.values.byteLength + (value.symbols?.byteLength ?? 0)
        : String(value).length),
    0,
  );
}

function* areEqual({ inputs }: Problem, a: Inputs, b: Inputs): Work<boolean> {
  for (const { name } of inputs) {
    const [one, other] = [a[name], b[name]];
    if (one === other) continue;
    if (typeof one !== 'object' || typeof other !== 'object' || !(yield* haveSameCells(one, other)))
      return false;
  }
  return true;
}

function* haveSameCells(a: Grid, b: Grid): Work<boolean> {
  if (a.rows !== b.rows || a.cols !== b.cols || a.triangle !== b.triangle) return false;
  for (let from = 0; from < a.values.length; from += CELLS_BETWEEN_PAUSES) {
    if (from) yield;
    if (!agree(a, b, from, Math.min(a.values.length, from + CELLS_BETWEEN_PAUSES))) return false;
  }
  return true;
}

function agree(a: Grid, b: Grid, from: number, to: number): boolean {
  for (let at = from; at < to; at++)
    if (a.values[at] !== b.values[at] || a.symbols?.[at] !== b.symbols?.[at]) return false;
  return true;
}
