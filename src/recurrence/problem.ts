import type { Span } from '../basics';
import type { Expr, Interval } from './expression';

/** A checked .dp file. Its prose is translated, where there is a translation. */
export interface Problem {
  id: string;
  source: string;
  title: string;
  judges: string | undefined;
  about: string | undefined;
  /** Names in the user's code that point to this problem. */
  hints: string[];
  /** A text that holds a grid, and any parameters. */
  example: string | undefined;
  /** The answer in a sentence, with `{answer}` and `{k}` to fill in. */
  says: string | undefined;
  /** The sentence for when there is no route. */
  otherwise: string | undefined;
  /** A number is a rectangle of that many columns. */
  shape: 'rectangle' | 'triangle' | number | undefined;
  /** The numbers and symbols that a cell may hold. */
  cells: (Interval | string)[] | undefined;
  /** Whether the recurrence itself compares cells with symbols. */
  readsSymbols: boolean;
  wall: number | string | undefined;
  params: Param[];
  /** Tables and scalars in the file's order. A `read` refers to one by its place here. */
  definitions: Definition[];
  answer: number;
  /** The definitions that depend on each other, each group after those that it reads. */
  groups: number[][];
}

export interface Param extends Interval {
  name: string;
  preset: number | undefined;
}

export interface Walker {
  label: string | undefined;
  /** The story has it travel against the route, as on Cherry Pickup's trip back. */
  backward: boolean;
}

export interface Definition {
  name: string;
  /** The whole definition, and its name alone. */
  span: Span;
  nameSpan: Span;
  indexNames: string[];
  sizes: Expr[];
  body: Expr;
  means: string | undefined;
  /** The row and column of each walker, if the file gives them. */
  at: (Walker & { place: Expr[] })[] | undefined;
  /** Top, left, bottom and right of the block that an entry stands for. */
  covers: Expr[] | undefined;
  /** The figure after a step of the walk. The slot after the indices holds the figure before it. */
  running: { label: string; body: Expr } | undefined;
}
