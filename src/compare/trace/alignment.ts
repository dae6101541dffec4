// A program's table laid over a right one, on one input.

import type { Value } from '../../basics';
import { valueOf, type UserValue } from '../../input/user-table';
import type { IndexMapping } from '../index-mapping';
import type { Reference } from '../reference';
import type { ProgramTable, Read, Slot } from './program-table';
import type { Lookup, RightTable } from './right-table';

export class Alignment {
  readonly reference: Reference;
  /** An entry that is right but for this modulus counts as right, since a program may reduce late. */
  modulus: number | undefined;

  constructor(
    readonly table: ProgramTable,
    readonly right: RightTable,
    readonly mapping: IndexMapping,
  ) {
    this.reference = right.reference;
    this.modulus = right.modulus;
  }

  slotAt(offset: number): Slot | undefined {
    return this.table.at(this.mapping.placeOf(offset));
  }

  /** The program's name for an entry, which in a plain array it need not have touched. */
  labelAt(offset: number): string | undefined {
    const { name, isPlain } = this.table;
    const place = this.mapping.placeOf(offset);
    return (
      this.table.at(place)?.label ??
      (isPlain && place ? name + place.map((index) => `[${index}]`).join('') : undefined)
    );
  }

  agrees(theirs: UserValue | undefined, ours: Value | undefined): boolean {
    const value = numberOf(theirs);
    if (value === ours) return true;
    return (
      !!this.modulus && value !== null && value > 0 && Number(BigInt(value) % BigInt(this.modulus)) === ours
    );
  }

  isRight(offset: number, theirs = this.slotAt(offset)?.value): boolean {
    return this.agrees(theirs, this.reference.table.get(offset));
  }

  /** The program's value, and `none` where that is not known. */
  readonly held: Lookup = (offset) => numberOf(this.slotAt(offset)?.value);

  /** The program's value where it is known and matters, and else the right one. */
  readonly settled: Lookup = (offset) => {
    const value = this.right.matters(offset) ? this.slotAt(offset)?.value : undefined;
    return value === undefined ? this.reference.table.get(offset) : valueOf(value);
  };

  /** Whether the program's entry is what the recurrence makes of the program's other entries. */
  follows(offset: number): boolean {
    return this.agrees(this.slotAt(offset)?.value, this.right.compute(offset, this.settled));
  }

  /** Whether a read is of that entry, or of its place in a rolling row at another time. */
  isOf({ place }: Read, offset: number): boolean {
    const wanted = this.mapping.placeOf(offset);
    return (
      !!wanted && place.every((index, at) => index === wanted[at] || (at === 0 && this.table.isUnrolled))
    );
  }
}

export function numberOf(value: UserValue | undefined): Value {
  return value === undefined ? null : valueOf(value);
}
