// What speaks for one mapping of a program's table, over all the traced inputs. Each measure runs from 0 to 1.

import type { Value } from '../../basics';
import type { Alignment } from './alignment';
import { isWorkedOut, readsOf, type Slot } from './program-table';
import type { RightTable } from './right-table';

/** What takes no formula to see. */
export interface Outline {
  /** How many of the sampled entries that matter the program computed. */
  count: number;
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
  let [count, isFlawless] = [0, true];
  for (const alignment of alignments) {
    const { table, right: ours, reference } = alignment;
    let found = 0;
    for (const offset of ours.sample) {
      const slot = alignment.slotAt(offset);
      found += Number(isWorkedOut(slot));
      if (!ours.matters(offset)) continue;
      covered.add(!!slot?.isComputed);
      if (!slot?.isComputed) continue;
      const [isRight, chance] = [alignment.isRight(offset, slot.value), chanceOf(ours, slot)];
      right.add(Number(isRight) - chance, 1 - chance);
      isFlawless &&= isRight;
      count++;
    }
    inside.add(found, (table.computed * ours.sample.length) / reference.order.length);
    const last = table.lastReads.slice(-8);
    for (const read of last)
      anchored.add(
        ours.answerReads.slice(-200).some((offset) => alignment.isOf(read, offset)) ? 1 / last.length : 0,
        1 / last.length,
      );
  }
  return {
    count,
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
    for (const offset of ours.sample) {
      const slot = alignment.slotAt(offset);
      if (!slot?.isComputed || !ours.matters(offset)) continue;
      const needed = ours
        .needed(offset)
        .filter((input) => ours.matters(input) && alignment.mapping.placeOf(input));
      // That 0 follows from 0, or 5 from 5, says nothing.
      const isTelling = needed.some((input) => alignment.settled(input) !== slot.value);
      const chance = chanceOf(ours, slot);
      explained.add(
        Number(alignment.isRight(offset) || (isTelling && alignment.follows(offset))) - chance,
        1 - chance,
      );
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

const shares = new WeakMap<RightTable, Map<Value | undefined, number>>();

/** How likely the slot's value is to be right wherever it is put. Never 1, or a table of zeros would count for nothing. */
function chanceOf(ours: RightTable, { value }: Slot): number {
  if (!shares.has(ours)) {
    const values = ours.sample
      .filter((offset) => ours.matters(offset))
      .map((offset) => ours.reference.table.get(offset));
    shares.set(
      ours,
      new Map(
        values.map((one) => [one, values.filter((other) => other === one).length / (values.length + 1)]),
      ),
    );
  }
  return shares.get(ours)!.get(value) ?? 0;
}
