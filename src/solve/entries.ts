// Long runs of entries, kept at four bytes each.

import type { Entry, EntryList, List, Table } from './solution';

/** Gives each entry of each table one number. The memory limit keeps these below 2^31. */
export class Numbering {
  /** The number of each table's first entry, by id. */
  readonly starts: number[] = [];
  readonly total: number = 0;

  constructor(readonly all: Table[]) {
    for (const { length } of all) {
      this.starts.push(this.total);
      this.total += length;
    }
  }

  numberOf({ table, offset }: Entry): number {
    return this.starts[table.id] + offset;
  }

  tableOf(number: number): Table {
    let id = 0;
    while (number >= this.starts[id] + this.all[id].length) id++;
    return this.all[id];
  }

  entryOf(number: number): Entry {
    const table = this.tableOf(number);
    return { table, offset: number - this.starts[table.id] };
  }
}

/** A list whose items are made when they are asked for. */
export class LazyList<T> implements List<T> {
  constructor(
    readonly length: number,
    private readonly make: (index: number) => T,
  ) {}

  at(index: number): T {
    return this.make(index < 0 ? index + this.length : index);
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let index = 0; index < this.length; index++) yield this.make(index);
  }
}

export class NumberedEntries extends LazyList<Entry> implements EntryList {
  constructor(
    private readonly numbering: Numbering,
    private readonly numbers: Int32Array,
  ) {
    super(numbers.length, (index) => numbering.entryOf(numbers[index]));
  }

  indexOf(entry: Entry): number {
    return this.numbers.indexOf(this.numbering.numberOf(entry));
  }
}
