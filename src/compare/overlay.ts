// The user's table laid over a right one.

import { cellOf } from '../input/grid';
import type { UserTable, UserValue } from '../input/user-table';
import type { Work } from '../work';
import type { Fillers } from './fillers';
import type { IndexMapping } from './index-mapping';
import { spread } from './offsets';
import type { Reference } from './reference';
import { keptEntries } from './rolling';

/** What stays the same while layouts are tried. */
export interface Subject {
  user: UserTable;
  fillers: Fillers;
  /** The program is paused, perhaps between two statements that make one entry. */
  live: boolean;
}

export interface Overlay extends Subject {
  mapping: IndexMapping;
  reference: Reference;
  /** The offsets of the reference that the user's table stands for, in the order of filling. */
  entries: Int32Array;
  /** What the user's table holds for the reference's entry at this offset. */
  heldAt(offset: number): UserValue | undefined;
}

export function* overlayOf(subject: Subject, mapping: IndexMapping): Work<Overlay> {
  const { user, live } = subject;
  const { reference } = mapping;
  const place = user.sizes.map(() => 0);
  const heldAt = (offset: number): UserValue | undefined => {
    const found = mapping.placeOf(offset, place);
    return found && (user.get(found) ?? undefined);
  };
  if (!mapping.rolling) return { ...subject, mapping, reference, entries: reference.order, heldAt };
  const entries = yield* keptEntries(mapping, heldAt, live);
  const kept = new Set(entries);
  return {
    ...subject,
    mapping,
    reference,
    entries,
    heldAt: (offset) => (kept.has(offset) ? heldAt(offset) : undefined),
  };
}

/** Whether the value is the grid's own cell, which a table that is filled in place starts with. */
export function isOwnCell(
  { reference: { table, solution } }: Overlay,
  offset: number,
  held: UserValue,
): boolean {
  const { grid, grids, turned } = solution;
  if (table.sizes.length === 1)
    return grids.some(
      ({ rows, cols, values }) => rows === 1 && cols === table.length && values[offset] === held,
    );
  if (table.sizes.length !== 2 || table.walkers.length !== 1) return false;
  if (!table.plain && !turned) return held === cellOf(grid, ...table.cellsOf(offset)[0]);
  const at = turned ? table.length - 1 - offset : offset;
  return held === grid.values[at];
}

/** Whether a value on a blocked or unreachable entry says "nothing here". */
export function isMarker({ reference, fillers }: Overlay, offset: number, held: UserValue): boolean {
  const { table, blocked, low, high } = reference;
  if (held === 0) return blocked[offset] === 1;
  return fillers.has(held) || held < Math.min(0, low) || (table.goal === 'min' && held > high);
}

const samples = new WeakMap<Int32Array, number[]>();
const CORNER = 8;

/** Some of the entries: the first and the last, which even a paused fill or a sparse memo has, and others from all over. */
export function sampleOf({ entries, reference }: Overlay): ArrayLike<number> {
  if (entries.length <= 4 * CORNER ** 2) return entries;
  if (!samples.has(entries)) {
    const stride = Math.max(CORNER, reference.table.strides[0]);
    const corner = Array.from(
      { length: CORNER ** 2 },
      (_, at) => Math.floor(at / CORNER) * stride + (at % CORNER),
    );
    const places = [
      ...Array(CORNER ** 2).keys(),
      ...corner,
      ...corner.map((at) => entries.length - 1 - at),
      ...spread(entries.length),
    ];
    samples.set(entries, [...new Set(places.flatMap((at) => entries[at] ?? []))]);
  }
  return samples.get(entries)!;
}
