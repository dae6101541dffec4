// Something in a program that may be its table: an array, a rolling row over time, or a recursive function.

import type { UserValue } from '../../input/user-table';
import type { LogEvent } from './log';
import type { Site } from './tracer';

export interface Read extends LogEvent {
  /** The place of the slot whose value it got. */
  place: number[];
}

export interface Write extends LogEvent {
  /** What the program read of the same table since its last write there, or within this call. */
  reads: Read[];
}

/** One entry, with its history. */
export interface Slot {
  place: number[];
  /** As the program spells it: `dp[1][5]` or `dfs(2, 0)`. */
  label: string;
  writes: Write[];
  /** Its last value, which it may have without any write. Undefined if that was never seen, or is no number. */
  value: UserValue | undefined;
  /** It was written by more than a loop that gives every entry a first value. */
  isComputed: boolean;
  /** A call that made no other, which may well lie outside the table. */
  isBaseCase?: boolean;
}

export class ProgramTable {
  private readonly byPlace = new Map<string, Slot>();
  readonly reads: Read[] = [];
  /** Once it is complete: how many slots were computed, and what was read after the last write. */
  computed = 0;
  lastReads: Read[] = [];
  /** A place is just the indices of an array. */
  isPlain = false;

  /** In an unrolled table the first index is the turn of the loop: 0 before it, and then from 1. */
  constructor(
    readonly name: string,
    readonly rank: number,
    readonly isUnrolled: boolean,
  ) {}

  get slots(): Slot[] {
    return [...this.byPlace.values()];
  }

  at(place: number[] | undefined): Slot | undefined {
    return place && this.byPlace.get(place.join());
  }

  complete(): void {
    const { slots } = this;
    const end = slots.reduce((last, { writes }) => Math.max(last, writes.at(-1)?.time ?? 0), 0);
    this.computed = slots.filter(isWorkedOut).length;
    this.lastReads = this.reads.filter(({ time }) => time > end);
  }

  /** The slot at that place, which is made if need be. */
  open(place: number[], label: string): Slot {
    let slot = this.at(place);
    if (!slot)
      this.byPlace.set(
        place.join(),
        (slot = { place, label, writes: [], value: undefined, isComputed: false }),
      );
    return slot;
  }
}

/** The same table in each run. A run lacks it if its log is incomplete. */
export type Candidate = (ProgramTable | undefined)[];

export function labelOf({ site, keys }: { site: Site; keys: number[] }): string {
  const isCall = site.kind === 'call' || site.kind === 'return';
  return site.name + (isCall ? `(${keys.join(', ')})` : keys.map((key) => `[${key}]`).join(''));
}

export function readsOf({ writes }: Slot): Read[] {
  return [...new Set(writes.map(({ reads }) => reads))].flat();
}

/** The writes that changed the entry. */
export function changesOf({ writes }: Slot): Write[] {
  return writes.filter(({ value }, at) => at === 0 || !Object.is(value, writes[at - 1].value));
}

export function isWorkedOut(slot: Slot | undefined): boolean {
  return !!slot?.isComputed && !slot.isBaseCase;
}
