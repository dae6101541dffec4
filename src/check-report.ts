// What the panel shows of a check, and what it may ask in return. It travels as JSON, like the rest of a scene.

export interface CheckReport {
  /** `untried` is a check under way or cancelled, or an edited input that has not been run. */
  verdict: 'passed' | 'wrong' | 'crashed' | 'slow' | 'not-built' | 'untried';
  headline: string;
  /** The two answers, where they differ. */
  answers: { yours: string; right: string } | null;
  /** The input in the judge's form, cut short if it is long. */
  input: string | null;
  /** The compiler's or the program's own words. */
  message: string | null;
  /** Counts from 1. */
  line: number | null;
  /** Rows of a label and a figure: the kinds of input that passed, or the time at each size. */
  facts: [label: string, figure: string][];
  notes: string[];
  /** Other judges that the program may be meant for. */
  otherJudges: string[];
  /** The program has been edited since it was run. */
  isStale: boolean;
}

export type CheckAction =
  | { kind: 'copy' | 'insert' | 'run-input' | 'reveal-line' | 'close' }
  | { kind: 'check-again'; judge?: string; chooseProblem?: boolean };
