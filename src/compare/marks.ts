import type { Value } from '../basics';
import type { Expr } from '../recurrence/expression';
import { Fault } from '../solve/limits';
import type { Solution } from '../solve/solution';
import { recomputer } from '../solve/trace';
import type { Work } from '../work';
import { isInfinity, isMarker, isOwnCell } from './fillers';
import type { Layout } from './layouts';
import type { Reference } from './reference';
import { valueOf, type Held } from './user-table';

export enum Mark {
  /** The user's table has nothing here. */
  Absent,
  Same,
  /** It differs, but looks like what the array held before the fill. */
  Blank,
  /** It differs on a blocked or unreachable entry, where a program may keep anything that it does not use. */
  Idle,
  Wrong,
}

/** The marks of a reference's entries, by offset. */
export type Marks = Uint8Array;

/** An account of every difference: a mistake, or a reason why none of them is one. */
export interface Finding {
  marks: Marks;
  cause?: string;
  note?: string;
}

/** Marks each entry by its own value alone. */
export function* markEntries(layout: Layout): Work<Marks> {
  const { table, order, blocked, low, high } = layout.reference;
  const marks = new Uint8Array(table.length);
  const counts = new Map<Held, number>();
  yield* each(order, (offset) => {
    const held = layout.heldAt(offset);
    const right = table.get(offset);
    if (held === undefined) return;
    marks[offset] = held === right ? Mark.Same : right === null || blocked[offset] ? Mark.Idle : Mark.Wrong;
    if (marks[offset] === Mark.Wrong || (marks[offset] === Mark.Idle && held === 1))
      counts.set(held, (counts.get(held) ?? 0) + 1);
  });

  const differing = [...counts.values()].reduce((a, b) => a + b, 0);
  const isFiller = (held: Held, offset: number): boolean => {
    if (held === 0 || held === -1 || isInfinity(held)) return true;
    const count = counts.get(held)!;
    // Counts and lengths often start at 1. Any other filler is no right value, and is the padding or all that differs.
    if (held === 1 && table.goal === 'count') return count > 1 || offset === order.at(-1);
    if (held === 1) return count > 1 && table.goal === 'max' && table.walkers.length === 1;
    return (
      (held === layout.padding || (count > 1 && count === differing)) &&
      (held < Math.min(low, 0) || held > Math.max(high, 99))
    );
  };
  yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Wrong) return;
    const held = layout.heldAt(offset)!;
    if (isFiller(held, offset) || isOwnCell(held, offset, layout.reference)) marks[offset] = Mark.Blank;
  });
  return marks;
}

/** Blank, or idle with a value that could pass for a real one. */
export function isDoubtful({ reference, heldAt }: Layout, marks: Marks, offset: number): boolean {
  if (marks[offset] !== Mark.Idle) return marks[offset] === Mark.Blank;
  return !isMarker(heldAt(offset)!, reference) && !(reference.blocked[offset] && heldAt(offset) === 0);
}

/** Calls `visit` for each offset, with pauses. It stops, and gives false, as soon as `visit` gives false. */
export function* each(offsets: number[], visit: (offset: number) => unknown): Work<boolean> {
  for (let at = 0; at < offsets.length; at++) {
    if (visit(offsets[at]) === false) return false;
    if (at % 2048 === 2047) yield;
  }
  return true;
}

/** Gives an entry's value, or undefined where the arithmetic fails. */
export type Formula = (offset: number) => Value | undefined;

/** The recurrence, or another `body` on another grid, over these values of its own table. */
export function formulaOver(
  { table, solution: own }: Reference,
  read: (offset: number) => Value,
  body: Expr = table.rule.body,
  solution: Solution = own,
): Formula {
  const compute = recomputer(solution, body, (entry) =>
    entry.table.id === table.id ? read(entry.offset) : entry.table.get(entry.offset),
  );
  return (offset) => {
    try {
      return compute({ table, offset });
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  };
}

/** Reads the user's value where `isTheirs` says so, and the right one elsewhere. */
export function readerOf(layout: Layout, isTheirs: (offset: number) => unknown): (offset: number) => Value {
  return (offset) => {
    const held = isTheirs(offset) ? layout.heldAt(offset) : undefined;
    return held === undefined ? layout.reference.table.get(offset) : valueOf(held);
  };
}
