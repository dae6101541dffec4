// What a place in the text does over all the traced inputs, which says more than its part in one entry.

import type { Alignment } from './alignment';
import { changesOf, readsOf, type Read, type Slot, type Write } from './program-table';
import type { Site } from './tracer';

/**
 * Of the writes to one entry, the one whose line most often has a part in an entry that does not follow from its
 * inputs. Among equals it is the last that changed the value.
 */
export function writeToBlame(slot: Slot, alignments: Alignment[]): Write {
  // A write that does not read the entry leaves nothing of those before it. Those of one call share their reads.
  const start = slot.writes.findLastIndex(
    ({ reads, value }, at, all) =>
      at === 0 ||
      (reads !== all[at - 1].reads &&
        value !== all[at - 1].value &&
        !reads.some(({ place }) => place === slot.place)),
  );
  const live = slot.writes.slice(start);
  const writes = [...live, ...changesOf(slot).filter((write) => live.includes(write))].reverse();
  if (writes.every(({ site }) => site.line === writes[0].site.line)) return writes[0];
  const tallies = new Map<Site, { failed: number; all: number }>();
  for (const alignment of alignments) {
    for (const offset of alignment.right.sample) {
      const other = alignment.slotAt(offset);
      if (!other?.isComputed || !alignment.right.matters(offset)) continue;
      const hasFailed = !alignment.isRight(offset) && !alignment.follows(offset);
      for (const site of new Set(other.writes.map(({ site }) => site))) {
        const { failed, all } = tallies.get(site) ?? { failed: 0, all: 0 };
        tallies.set(site, { failed: failed + Number(hasFailed), all: all + 1 });
      }
    }
  }
  // The Ochiai measure, less its constant factor: a line that is in every entry scores below one in just the failed.
  const suspicionOf = ({ site }: Write): number => {
    const { failed = 0, all = 1 } = tallies.get(site) ?? {};
    return failed / Math.sqrt(all);
  };
  return writes.reduce((best, write) => (suspicionOf(write) > suspicionOf(best) ? write : best));
}

/**
 * Whether the line of `write` is sound away from the edges: `read` is there of an entry that the recurrence reads too,
 * and what is written follows from the program's other entries. Only then can the padding be at fault.
 */
export function isSoundInside(write: Write, { site }: Read, alignments: Alignment[]): boolean {
  return alignments.every((alignment) => {
    const { right, table } = alignment;
    const slots = new Set(right.sample.map((offset) => alignment.slotAt(offset)));
    const isInside = (read: Read): boolean => slots.has(table.at(read.place));
    return right.sample.every((offset) => {
      const slot = alignment.slotAt(offset);
      if (!slot?.writes.some((other) => other.site === write.site) || !right.matters(offset)) return true;
      const reads = readsOf(slot);
      const isNeeded = (read: Read): boolean =>
        right.needed(offset).some((input) => alignment.isOf(read, input));
      if (!reads.every((read) => read.site !== site || !isInside(read) || isNeeded(read))) return false;
      return !reads.every(isInside) || alignment.isRight(offset) || alignment.follows(offset);
    });
  });
}
