// What a diagnosis needs of whoever traces a user's program. All that crosses is plain data.

/**
 * A place in the user's text that logs. Each time, it logs a line of words: its own number, a value, and the
 * indices or arguments. A word that is no number is `_`.
 *
 * - `write`, `read`: of an entry of the array or dictionary `name`.
 * - `return`, `call`: of the recursive function `name`. A call also logs its number alone as it starts.
 * - `turn`: an outermost loop starts a turn. It logs its number alone.
 * - `answer`: the program returns or prints something. It logs its number alone.
 */
export interface Site {
  kind: 'write' | 'read' | 'return' | 'call' | 'turn' | 'answer';
  name: string;
  /** Counts from 1. */
  line: number;
  /** The number of the `turn` site of the outermost loop around it. */
  loop?: number;
  /** The line that gave the array its first values. */
  origin?: number;
  /** It assigns to a variable. If that is a list, each of its entries is logged. */
  isVariable?: boolean;
  /** What it assigns is only another variable, as in `prev = cur[:]`. */
  isCopy?: boolean;
}

/** A site falls silent after this many lines. */
export const MAX_LINES = 20_000;

/** One run of the traced program. */
export interface Trace {
  sites: Site[];
  log: string;
  output: string;
}

export interface Tracer<Case> {
  /** A case has no trace if the program could not be rewritten or built, or did not return in time. */
  trace(cases: Case[]): Promise<(Trace | undefined)[]>;
  dispose(): Promise<void>;
}
