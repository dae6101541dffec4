import type { Position, Span } from './basics';
import type { Work } from './work';

/** Where the cause lies: in the grid's text, at one of its cells, or in the problem's file. */
export interface Place {
  span?: Span;
  cell?: Position;
  /** The input that has the cell, if it is a list or a string. */
  input?: string;
  recurrence?: Span;
}

/** Bad input, as opposed to a bug. The message is one plain, translated sentence or two for the user. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly place: Place = {},
  ) {
    super(message);
  }
}

/** Ends with the refusal in place of throwing it. */
export function* orRefusal<T>(work: Work<T>): Work<T | Refusal> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function* unlessRefused<T>(work: Work<T>): Work<T | undefined> {
  const outcome = yield* orRefusal(work);
  return outcome instanceof Refusal ? undefined : outcome;
}
