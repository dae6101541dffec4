// Where a table that lines up first went wrong, going by what the program wrote and read.

import type { Value } from '../../basics';
import type { Work } from '../../work';
import { numberOf, type Alignment } from './alignment';
import { changesOf, readsOf, type Read, type Slot, type Write } from './program-table';
import type { Lookup } from './right-table';
import { isSoundInside, writeToBlame } from './suspects';

/** An entry of the right table, with what the program has for it. */
export interface Spot {
  offset: number;
  slot: Slot | undefined;
}

export type Fault =
  /** `read` is a use of it, where the entry is a wall or unreachable and its value is at fault only by that use. */
  | { kind: 'written'; at: Spot; write: Write; read?: Read }
  /** The entry is wrong because of what `read` found outside the table, which `source` had put there. */
  | { kind: 'padding'; at: Spot; write: Write; read: Read; source: Write | undefined }
  /** The entry is wrong because `read` came before the entry that it wanted was written, or after it was overwritten. */
  | { kind: 'early' | 'overwritten'; at: Spot; write: Write; read: Read }
  | { kind: 'unwritten'; at: Spot; read: Read | undefined; source: Write | undefined };

/** The first fault that leads to the wrong answer `got` in the first alignment. The others are on larger inputs. */
export function* faultOf(alignments: Alignment[], got: Value | undefined): Work<Fault | undefined> {
  const [alignment] = alignments;
  const { reference, right, table } = alignment;
  const offsets = new Map<Slot | undefined, number>();
  for (const [at, offset] of reference.order.entries()) {
    if (at % 1024 === 0) yield;
    const slot = alignment.slotAt(offset);
    if (slot) offsets.set(slot, offset);
  }
  const offsetOf = (read: Read): number | undefined => offsets.get(table.at(read.place));
  const sourceOf = (read: Read): Write | undefined =>
    table.at(read.place)?.writes.findLast(({ time }) => time < read.time);

  // A wrong entry that only right ones were made from is not why the answer is wrong.
  const chain = new Set(right.isAlone ? right.answerReads : offsets.values());
  let first: { offset: number; time: number } | undefined;
  for (const offset of chain) {
    const slot = alignment.slotAt(offset);
    if (!slot || (slot.value !== undefined && alignment.isRight(offset))) continue;
    const reads = readsOf(slot);
    // A value that was simply set, as a base case is, owes nothing to the entries before it.
    const isSet = slot.isComputed && !reads.length && table.reads.length > table.lastReads.length;
    for (const input of [...(isSet ? [] : right.needed(offset)), ...reads.map(offsetOf)])
      if (input !== undefined) chain.add(input);
    const time = slot.isComputed && right.matters(offset) ? changesOf(slot).at(-1)!.time : Infinity;
    if (time < (first?.time ?? Infinity)) first = { offset, time };
    yield;
  }
  const isHarmless =
    right.isAlone && got !== undefined && right.answer(alignment.settled) === reference.solution.answer;
  if (first && !isHarmless) return follow(first.offset, undefined);

  // No entry that matters was written wrongly. The answer may come from one that was not written, or does not matter.
  const { answerReads } = right;
  const isTaken =
    right.answer(alignment.held) === got ||
    (answerReads.length === 1 && alignment.held(answerReads[0]) === got);
  const culprit = isTaken
    ? culpritOf(answerReads, alignment.held, (lookup) => right.answer(lookup))
    : undefined;
  if (culprit === undefined || !alignment.mapping.placeOf(culprit)) return undefined;
  return blameInput(
    culprit,
    table.reads.findLast((read) => alignment.isOf(read, culprit)),
  );

  /** The input whose difference from the right value changes the result. */
  function culpritOf(
    inputs: number[],
    seen: Lookup,
    compute: (lookup: Lookup) => Value | undefined,
  ): number | undefined {
    const { get } = reference.table;
    const differing = inputs.filter((offset) => !alignment.agrees(seen(offset) ?? undefined, get(offset)));
    const result = compute(get);
    const matters = (offset: number): boolean =>
      compute((at) => (at === offset ? seen(at) : get(at))) !== result;
    return differing.slice(0, 50).find(matters) ?? differing.at(0);
  }

  function blameInput(offset: number, read: Read | undefined): Fault {
    const slot = alignment.slotAt(offset);
    if (slot?.isComputed) return follow(offset, read);
    return {
      kind: 'unwritten',
      at: { offset, slot },
      read,
      source: read ? sourceOf(read) : slot?.writes.at(-1),
    };
  }

  /** Blames the entry's own write, unless its value follows from something wrong that it read. */
  function follow(offset: number, use: Read | undefined): Fault {
    const slot = alignment.slotAt(offset)!;
    const [needed, reads] = [right.needed(offset), readsOf(slot)];
    const stray = reads.filter((read) => offsetOf(read) !== offset && !needed.includes(offsetOf(read)!));
    const readOf = (input: number): Read | undefined =>
      reads.findLast((read) => offsetOf(read) === input) ??
      stray.findLast((read) => alignment.isOf(read, input));
    const seen: Lookup = (input) =>
      readOf(input) ? numberOf(readOf(input)!.value) : alignment.settled(input);
    const compute = (lookup: Lookup): Value | undefined => right.compute(offset, lookup);
    const own = { at: { offset, slot }, write: writeToBlame(slot, alignments) };

    const culprit = alignment.agrees(slot.value, compute(seen))
      ? culpritOf(needed, seen, compute)
      : undefined;
    const read = culprit === undefined ? undefined : readOf(culprit);
    if (culprit !== undefined && read) {
      const input = alignment.slotAt(culprit);
      if (table.isUnrolled && read.place[0] > alignment.mapping.placeOf(culprit)![0])
        return { kind: 'overwritten', ...own, read };
      if (input?.isComputed && changesOf(input).at(-1)!.time > read.time)
        return { kind: 'early', ...own, read };
      if (table.at(read.place) === input || !input?.isComputed) return blameInput(culprit, read);
    }
    const explains = ({ value }: Read): boolean =>
      numberOf(value) !== null &&
      right
        .withPadding(numberOf(value))
        .some((body) => alignment.agrees(slot.value, right.compute(offset, alignment.settled, body)));
    const padding = stray
      .slice(0, 16)
      .find(
        (read) =>
          offsetOf(read) === undefined && explains(read) && isSoundInside(own.write, read, alignments),
      );
    return padding
      ? { kind: 'padding', ...own, read: padding, source: sourceOf(padding) }
      : { kind: 'written', ...own, read: use };
  }
}
