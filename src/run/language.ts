// What each language provides, and what they share.
import type { BuildFailure, Outcome, Program } from '../check/runner';
import { CAPS, KEPT_BYTES } from './caps';
import type { Command, Scratch } from './scratch';

export type Crash = Extract<Outcome, { kind: 'crashed' }>;

/** A program whose files are in place. */
export interface Prepared {
  /** Starts its harness. */
  command(isolated: boolean): Command;
  /** How many harnesses share a batch, by default one. */
  harnessCount?: number;
  /** Turns a harness's report of a crash into the user's terms. */
  explain?(crash: Crash, isolated: boolean): Promise<Crash>;
  /** What to add if the harness does not even start. */
  advice?: string;
}

/** `setting` is the path of the tool that the user chose, or empty. */
export type Prepare = (
  program: Program,
  scratch: Scratch,
  setting: string,
) => Promise<Prepared | BuildFailure>;

/** LeetCode writes the imports for a program. Programmers, which always calls `solution`, and the others do not. */
export function hasImplicitImports({ call }: Program): boolean {
  return call !== undefined && call.name !== 'solution';
}

/** The arguments of an interpreted harness: its caps, then for a call the name and the types. */
export function harnessArguments({ call }: Program): string[] {
  return [CAPS.memory, CAPS.stack, CAPS.log, KEPT_BYTES, ...(call ? [call.name, ...call.types] : [])].map(
    String,
  );
}
