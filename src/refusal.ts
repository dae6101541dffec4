import type { Position, Span } from './basics';

/** Where the cause lies: in the grid's text, at one of its cells, or in the problem's file. */
export interface Place {
  span?: Span;
  cell?: Position;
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
