// What the checker needs of whoever runs a user's program.

export type Language = 'python' | 'cpp' | 'java' | 'javascript';

export interface Program {
  language: Language;
  /** Exactly as it would be submitted. */
  source: string;
  /** The function or method that the judge calls. Undefined for a program that reads standard input. */
  call: { name: string; types: ArgumentType[] } | undefined;
}

export type ArgumentType = 'int' | 'string' | 'int[]' | 'int[][]' | 'char[][]';

/** A `char[][]` is a string for each row. */
export type Argument = number | string | ArrayLike<number> | ArrayLike<number>[] | string[];

/** The arguments of a call, or the text of standard input. */
export type Case = Argument[] | string;

export type Outcome = { cpuMs: number } &
  /** What the call returned, with an integer in decimal and a truth as "true" or "false", or all that was printed. */
  (
    | { kind: 'returned'; output: string }
    /** Also a cap on memory or output. `line` counts from 1 in the user's text. */
    | { kind: 'crashed'; message: string; line: number | undefined }
    | { kind: 'timed-out' }
  );

export interface RunLimits {
  /** For each case. */
  cpuMs: number;
  /** Give each case a process of its own, as the judge does. */
  isolated?: boolean;
}

/** A program that has been built. Each case starts from fresh state. */
export interface Runner {
  /** The outcomes in order. They end with the first that did not return, and the runner stays usable. */
  run(cases: Case[], limits: RunLimits): Promise<Outcome[]>;
  /** Ends every process and removes every file. */
  dispose(): Promise<void>;
}

export interface BuildFailure {
  /** The compiler's words, with the user's own line numbers, or which tool is missing and how to get it. */
  message: string;
  line: number | undefined;
}

/** Once the signal aborts, the runner is disposed of and all that waits on it rejects. */
export type Build = (program: Program, signal: AbortSignal) => Promise<Runner | BuildFailure>;
