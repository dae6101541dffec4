// What the checker needs of whoever runs a user's program.
import type { Tracer } from '../compare/trace/tracer';

export type Language = 'python' | 'cpp' | 'java' | 'javascript';

export interface Program {
  language: Language;
  /** Exactly as it would be submitted. */
  source: string;
  /** The function or method that the judge calls. Undefined for a program that reads standard input. */
  call: { name: string; types: ArgumentType[] } | undefined;
  /**
   * More code in the same language, which the source can use and which starts afresh with it. It comes before the
   * source without moving its line numbers; in Java it is a file of its own, with no package and no public class.
   * It adds a line to the case's log with `grid_dp_log(text)`, in Java `griddp.Harness.log(text)`.
   */
  support?: string;
}

/** `long` is for values past 32 bits. */
export type ArgumentType = `${'int' | 'long'}${'' | '[]' | '[][]'}` | 'string' | 'char[][]';

/** A `char[][]` is a string for each row. */
export type Argument = number | string | ArrayLike<number> | ArrayLike<number>[] | string[];

/** The arguments of a call, or the text of standard input. */
export type Case = Argument[] | string;

export type Outcome = {
  cpuMs: number;
  /** What `support` logged, up to 16 MB. The line `call` parts the top level's lines from those of the judge's call. */
  log?: string;
} &
  /** What the call returned, with an integer in decimal and a truth as "true" or "false", or the two ends of what was printed. */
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

/** The settings that name the user's tools. An empty one means the tool on PATH. */
export interface ToolPaths {
  python: string;
  cpp: string;
  java: string;
}

/** What only the desktop can do. */
export interface Desktop {
  builder(paths: ToolPaths): Build;
  tracer(program: Program, build: Build, signal: AbortSignal): Tracer<Case>;
}

/** Loads it on first use. The web has no such function. */
export type LoadDesktop = () => Promise<Desktop>;
