// Where a table that lines up first went wrong, going by what the program wrote and read.

import type { Value } from '../../basics';
import { valueOf, type UserValue } from '../../input/user-table';
import type { Work } from '../../work';
import type { Alignment, Lookup } from './alignment';
import type { Read, Slot, Write } from './program-table';

/** An entry of the right table, with what the program has for it. */
export interface Spot {
  offset: number;
  slot: Slot | undefined;
}

export type Fault =
  /** `read` is a use of it, where the entry is a wall or unreachable and its value is at fault only by that use. */
  | { kind: 'written'; at: Spot; write: Write; read?: Read }
  /** The entry is wrong because of what `read` found outside the table. */
  | { kind: 'padding'; at: Spot; write: Write; read: Read; source: Write | undefined }
  /** The entry is wrong because `read` came before the entry that it wanted was written, or after it was overwritten. */
  | { kind: 'early' | 'overwritten'; at: Spot; write: Write; read: Read }
  | { kind: 'unwritten'; at: Spot; read: Read | undefined };

/** The first fault that leads to the wrong answer `got`. `others` are the same mapping on the other inputs. */
export function* faultOf(
  alignment: Alignment,
  got: Value | undefined,
  others: Alignment[],
): Work<Fault | undefined> {
  const { reference, table } = alignment;
  const offsets = new Map<Slot, number>();
  for (const [at, offset] of reference.order.entries()) {
    if (at % 1024 === 0) yield;
    const slot = alignment.slotAt(offset);
    if (slot) offsets.set(slot, offset);
  }
  const offsetsOf = (reads: Read[]): number[] =>
    reads.flatMap(({ place }) => offsets.get(table.at(place)!) ?? []);
  const isWrong = (offset: number): boolean =>
    !!alignment.slotAt(offset)?.isComputed && alignment.matters(offset) && !alignment.isRight(offset);

  // A wrong entry that only right ones were made from is not why the answer is wrong.
  const answerReads = alignment.answerReads();
  const isAlone = reference.table.rule.group.length === 1 && answerReads.length > 0;
  const chain = new Set(isAlone ? answerReads : offsets.values());
  for (const offset of chain) {
    const slot = alignment.slotAt(offset);
    if (slot?.value !== undefined && alignment.isRight(offset)) continue;
    if (slot) for (const read of [...reference.readsOf(offset), ...offsetsOf(readsOf(slot))]) chain.add(read);
    yield;
  }
  const timeOf = (offset: number): number => changesOf(alignment.slotAt(offset)!).at(-1)!.time;
  const first = [...chain].filter(isWrong).reduce((a, b) => (a < 0 || timeOf(b) < timeOf(a) ? b : a), -1);
  const isHarmless = isAlone && alignment.answer(alignment.settled) === reference.solution.answer;
  if (first >= 0 && !isHarmless) return follow({ offset: first, slot: alignment.slotAt(first) }, undefined);

  // No entry that matters was written wrongly. The answer may come from one that was not written, or does not matter.
  const held: Lookup = (offset) => numberOf(alignment.slotAt(offset)?.value);
  const isTaken =
    alignment.answer(held) === got || (answerReads.length === 1 && held(answerReads[0]) === got);
  const culprit = isTaken ? culpritOf(answerReads, held, (lookup) => alignment.answer(lookup)) : undefined;
  if (culprit === undefined) return undefined;
  const place = alignment.mapping.placeOf(culprit);
  return (
    place &&
    blameInput(
      culprit,
      table.reads.findLast((read) => alignment.isAt(read, place)),
    )
  );

  /** The input whose difference from the right value changes the result. */
  function culpritOf(
    inputs: number[],
    seen: Lookup,
    compute: (lookup: Lookup) => Value | undefined,
  ): number | undefined {
    const differing = inputs.filter(
      (offset) => !alignment.agrees(seen(offset) ?? undefined, reference.table.get(offset)),
    );
    const right = compute(reference.table.get);
    const alone =
      (offset: number): Lookup =>
      (at) =>
        at === offset ? seen(at) : reference.table.get(at);
    return differing.slice(0, 200).find((offset) => compute(alone(offset)) !== right) ?? differing.at(0);
  }

  function blameInput(offset: number, read: Read | undefined): Fault {
    const slot = alignment.slotAt(offset);
    const at = { offset, slot };
    return slot?.isComputed ? follow(at, read) : { kind: 'unwritten', at, read };
  }

  /** Blames the entry's own write, unless its value follows from something wrong that it read. */
  function follow(at: Spot, use: Read | undefined): Fault {
    const { offset, slot } = at;
    const needed = reference.readsOf(offset);
    const reads = readsOf(slot!);
    const stray = reads.filter(
      (read) => !offsetsOf([read]).some((found) => found === offset || needed.includes(found)),
    );
    const write = writeToBlame(
      alignment,
      at,
      stray.filter((read) => offsetsOf([read]).length),
    );
    const readOf = (input: number): Read | undefined =>
      reads.findLast((read) => offsetsOf([read])[0] === input) ??
      stray.findLast((read) => alignment.isAt(read, alignment.mapping.placeOf(input)));
    const seen: Lookup = (input) => {
      const read = readOf(input);
      return read ? numberOf(read.value) : alignment.settled(input);
    };
    const compute = (lookup: Lookup): Value | undefined => alignment.compute(offset, lookup);
    const culprit = alignment.agrees(slot!.value, compute(seen))
      ? culpritOf(needed, seen, compute)
      : undefined;
    const read = culprit === undefined ? undefined : readOf(culprit);
    if (culprit !== undefined && read) {
      const input = alignment.slotAt(culprit);
      if (table.isUnrolled && read.place[0] > alignment.mapping.placeOf(culprit)![0])
        return { kind: 'overwritten', at, write, read };
      if (input?.isComputed && changesOf(input).at(-1)!.time > read.time)
        return { kind: 'early', at, write, read };
      if (table.at(read.place) === input || !input?.isComputed) return blameInput(culprit, read);
    }
    const padding = stray.find(
      (read) =>
        !offsetsOf([read]).length &&
        numberOf(read.value) !== null &&
        isFaithful(read, [alignment, ...others]) &&
        alignment
          .withPadding(numberOf(read.value))
          .some((body) => alignment.agrees(slot!.value, alignment.compute(offset, alignment.settled, body))),
    );
    const source = padding && table.at(padding.place)?.writes.findLast(({ time }) => time < padding.time);
    return padding
      ? { kind: 'padding', at, write, read: padding, source }
      : { kind: 'written', at, write, read: use };
  }
}

function numberOf(value: UserValue | undefined): Value {
  return value === undefined ? null : valueOf(value);
}

function readsOf({ writes }: Slot): Read[] {
  return [...new Set(writes.map(({ reads }) => reads))].flat();
}

/** The writes that changed the entry. */
function changesOf({ writes }: Slot): Write[] {
  return writes.filter(({ value }, at) => at === 0 || !Object.is(value, writes[at - 1].value));
}

/** Of several writes: the one that spoilt a right value, or one that used the wrong entries, or else the last. */
function writeToBlame(alignment: Alignment, { offset, slot }: Spot, stray: Read[]): Write {
  const changes = changesOf(slot!);
  const lastRight = changes.findLastIndex(
    ({ value }) => value !== undefined && alignment.isRight(offset, value),
  );
  const isStraying = ({ reads, site }: Write): boolean =>
    reads.some((read) => stray.includes(read) && read.site.line === site.line);
  // A first value that reads nothing is only a start, unless it is all there is.
  const idle =
    slot!.writes.length > 1 && changes.length === 1 && !changes[0].reads.length
      ? slot!.writes.findLast(isStraying)
      : undefined;
  return (
    (lastRight >= 0 ? changes.at(lastRight + 1) : undefined) ??
    changes.find(isStraying) ??
    idle ??
    changes.at(-1)!
  );
}

/** Whether this place in the text, where it reads inside the table, reads what the recurrence does. */
function isFaithful({ site }: Read, alignments: Alignment[]): boolean {
  return alignments.every((alignment) => {
    const offsets = [...alignment.reference.order.slice(0, 200)];
    const inside = new Set(offsets.map((offset) => alignment.slotAt(offset)));
    return offsets.every((offset) => {
      const slot = alignment.slotAt(offset);
      if (!slot || !alignment.matters(offset)) return true;
      const places = alignment.reference.readsOf(offset).map((read) => alignment.mapping.placeOf(read));
      return readsOf(slot).every(
        (read) =>
          read.site !== site ||
          !inside.has(alignment.table.at(read.place)) ||
          places.some((place) => alignment.isAt(read, place)),
      );
    });
  });
}
