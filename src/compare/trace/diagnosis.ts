import type { Comparison } from '../comparison';

/** Why a program's answer is wrong, as far as the evidence goes. */
export interface Diagnosis {
  /**
   * `wrong-answer`: the table is right, or was skipped, and the answer is not.
   * `another-idea`: the program keeps no table that lines up with a right one, or could not be traced.
   */
  kind: 'wrong-entry' | 'never-written' | 'read-too-early' | 'wrong-answer' | 'another-idea';
  /** Translated. Names from the program stand between backticks. */
  sentence: string;
  /** Counts from 1. Another idea has none. */
  line: number | undefined;
  /** The program's table beside the right one. Its verdict is `sentence`. */
  comparison: Comparison | undefined;
}
