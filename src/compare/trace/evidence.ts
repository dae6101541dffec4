// What speaks for one mapping of a program's table, over all the traced inputs. Each measure runs from 0 to 1.

import type { Value } from '../../basics';
import type { Alignment } from './alignment';
import { isWorkedOut, readsOf } from './program-table';

/** What takes no formula to see. */
export interface Outline {
  /** How many of the sampled entries that matter the program computed. */
  count: number;
  /** How many of them chance would not get right. */
  surprise: number;
  isFlawless: boolean;
  /** The share of them that are right, where 0 is what chance would give. */
  right: number;
  /** The share of what the program computed that lies in the table, and of the table that it computed. */
  inside: number;
  covered: number;
  /** The share of the program's reads after its last write that are of the entries which give the answer. */
  anchored: number;
}

export interface Evidence extends Outline {
  /** Like `right`, with the entries too that follow from the program's own. */
  explained: number;
  /** Of the entries that the recurrence reads for another: the share that the program read too, and wrote first. */
  reads: number;
  order: number;
}

class Share {
  private hits = 0;
  private total = 0;

  add(hits: number | boolean, total = 1): void {
    this.hits += Number(hits);
    this.total += total;
  }

  get value(): number {
    return this.total > 0 ? Math.min(1, Math.max(0, this.hits / this.total)) : 0;
  }
}

export function outlineOf(alignments: Alignment[]): Outline {
  const [right, inside, covered, anchored] = [new Share(), new Share(), new Share(), new Share()];
  let [count, surprise, isFlawless] = [0, 0, true];
  for (const alignment of alignments) {
    const { table, right: ours, reference } = alignment;
    const compared: number[] = [];
    let [found, hits] = [0, 0];
    for (const offset of ours.sample) {
      const slot = alignment.slotAt(offset);
      found += Number(isWorkedOut(slot));
      if (!ours.matters(offset)) continue;
      covered.add(!!slot?.isComputed);
      if (!slot?.isComputed) continue;
      compared.push(offset);
      hits += Number(alignment.isRight(offset, slot.value));
    }
    const chance = chanceOf(alignment, compared);
    right.add(hits - chance, compared.length - chance);
    isFlawless &&= hits === compared.length;
    count += compared.length;
    surprise += compared.length - chance;
    inside.add(found, (table.computed * ours.sample.length) / reference.order.length);
    const answers = ours.answerReads.slice(-200).filter((offset) => alignment.slotAt(offset));
    const last = table.lastReads.slice(-8);
    for (const read of last)
      anchored.add(
        answers.some((offset) => alignment.isOf(read, offset)) ? 1 / last.length : 0,
        1 / last.length,
      );
  }
  return {
    count,
    surprise,
    isFlawless,
    right: right.value,
    inside: inside.value,
    covered: covered.value,
    anchored: anchored.value,
  };
}

export function evidenceOf(alignments: Alignment[], outline: Outline): Evidence {
  const [explained, reads, order] = [new Share(), new Share(), new Share()];
  for (const alignment of alignments) {
    const ours = alignment.right;
    const compared = ours.sample.filter(
      (offset) => alignment.slotAt(offset)?.isComputed && ours.matters(offset),
    );
    const chance = chanceOf(alignment, compared);
    explained.add(-chance, -chance);
    for (const offset of compared) {
      const slot = alignment.slotAt(offset)!;
      const needed = ours
        .needed(offset)
        .filter((input) => ours.matters(input) && alignment.mapping.placeOf(input));
      // That 0 follows from 0, or 5 from 5, says nothing.
      const isTelling = needed.some((input) => alignment.settled(input) !== slot.value);
      explained.add(alignment.isRight(offset) || (isTelling && alignment.follows(offset)));
      if (!needed.length) continue;
      const theirs = readsOf(slot);
      reads.add(
        needed.filter((input) => theirs.some((read) => alignment.isOf(read, input))).length / needed.length,
      );
      const inputs = needed.map((input) => alignment.slotAt(input)).filter((input) => input?.isComputed);
      order.add(
        inputs.filter((input) => input!.writes.at(-1)!.time < slot.writes.at(-1)!.time).length,
        inputs.length,
      );
    }
  }
  return { ...outline, explained: explained.value, reads: reads.value, order: order.value };
}

/** How many of the entries would be right if the program's values were shuffled among them. A table of zeros beats that nowhere. */
function chanceOf(alignment: Alignment, offsets: number[]): number {
  const counts = new Map<Value, number>();
  for (const value of offsets.map(alignment.reference.table.get))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  return offsets.reduce((sum, offset) => sum + (counts.get(alignment.held(offset)) ?? 0) / offsets.length, 0);
}
