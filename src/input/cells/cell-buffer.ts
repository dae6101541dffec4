import type { Span } from '../../basics';
import type { GridValues } from '../grid';
import { MAX_CELLS } from '../limits';
import { tooLarge } from '../refusals';
import { valuesFor } from '../values';
import { type CellText, readCell } from './cell-text';
import { IntList } from './int-list';
import { CHARACTERS, ONE_CELL, Places, RUN } from './places';
import { run, RunReader, type RunSyntax } from './plain-run';

/** Marks, beside the code points of symbols, for cells that no grid may hold. */
export const UNFIT_NUMBER = 0x110000;
export const NOT_A_CELL = 0x110001;

/** A form's own ruling on a cell's text. */
export type CellRule = (cell: CellText) => CellText;

/** Room for a header and labels around a grid that is itself at the limit. */
const CAPACITY = Math.round(MAX_CELLS * 1.1);
/** Effort is counted in plain numbers read. */
const EFFORT = { slowCell: 16, row: 32, betweenPauses: 20_000 };
/** A buffer of this many cells gets room for all that its text could still hold. */
const LARGE = 100_000;
const CHARACTERS_PER_STRETCH = 512;

/** The rows of cells that a text holds, before anything is known of their shape, header or labels. */
export class CellBuffer {
  count = 0;
  values: GridValues = new Int8Array(64);
  /** 0 for a number, a code point for a symbol, or one of the marks above. Absent if all are numbers. */
  marks?: Uint32Array;
  symbolCount = 0;
  unfitCount = 0;
  otherCount = 0;
  /** The range of the values below the first row, which is left out because it may be a header. */
  laterMin = Infinity;
  laterMax = -Infinity;
  readonly places: Places;
  private readonly rowStarts = new IntList();
  private readonly runs: RunReader;
  private known?: Map<string, CellText>;
  private bound = 2 ** 7;
  private effort = 0;

  constructor(
    readonly text: string,
    private readonly rule: CellRule,
  ) {
    this.places = new Places(text);
    this.runs = new RunReader(text);
  }

  get rows(): number {
    return this.rowStarts.length;
  }

  /** The index of a row's first cell; past the last row, the count of cells. */
  startOf(row: number): number {
    return row < this.rows ? this.rowStarts.at(row) : this.count;
  }

  widthOf(row: number): number {
    return this.startOf(row + 1) - this.startOf(row);
  }

  isNumber(cell: number): boolean {
    return !this.marks?.[cell];
  }

  isSymbol(cell: number): boolean {
    return !this.isNumber(cell) && this.marks![cell] < UNFIT_NUMBER;
  }

  /** The last cell that starts at or before the offset, or -1. */
  cellFrom(offset: number): number {
    return this.places.cellFrom(offset, this.count);
  }

  textOf(cell: number): string {
    const { start, end } = this.places.spanOf(cell);
    return this.text.slice(start, end);
  }

  /** From the first cell of one row to the last cell of another. Neither may be empty. */
  spanOfRows(first: number, last = first): Span {
    const { start } = this.places.spanOf(this.startOf(first));
    return { start, end: this.places.spanOf(this.startOf(last + 1) - 1).end };
  }

  /** True every millisecond or so of reading. */
  isTimeToPause(): boolean {
    if (this.effort < EFFORT.betweenPauses) return false;
    this.effort = 0;
    return true;
  }

  startRow(): void {
    this.rowStarts.push(this.count);
    this.effort += EFFORT.row;
  }

  /** Adds the plain cells that start at `at`, if any, and returns the offset after the last. */
  addPlainRun(at: number, limit: number, syntax: RunSyntax): number {
    const end = this.runs.read(at, limit, syntax);
    if (run.count === 0) return at;
    this.makeRoom(run.count, run.min, run.max, at);
    const alike = this.bound === 2 ** 7 ? run.values8 : this.bound === 2 ** 15 ? run.values16 : run.values;
    if (run.count === alike.length) this.values.set(alike, this.count);
    else if (run.count > 16) this.values.set(alike.subarray(0, run.count), this.count);
    else for (let i = 0; i < run.count; i++) this.values[this.count + i] = run.values[i];
    if (run.symbolCount > 0) {
      (this.marks ??= new Uint32Array(this.values.length)).set(
        run.symbols.subarray(0, run.count),
        this.count,
      );
      this.symbolCount += run.symbolCount;
    }
    this.places.add(this.count, at, end, RUN);
    this.count += run.count;
    this.effort += run.count;
    return end;
  }

  addCell(start: number, end: number): void {
    const text = this.text.slice(start, end);
    this.known ??= new Map();
    let cell = this.known.get(text);
    if (!cell) {
      cell = this.rule(readCell(text));
      if (this.known.size < 4096) this.known.set(text, cell);
      this.effort += EFFORT.slowCell;
    }
    this.places.add(this.count, start + cell.coreStart, start + cell.coreStart + cell.core.length, ONE_CELL);
    this.effort += EFFORT.slowCell;
    if (cell.kind === 'number') this.put(cell.value, 0, start);
    else if (cell.kind === 'symbol') this.put(0, cell.value, start);
    else this.put(0, cell.kind === 'other' ? NOT_A_CELL : UNFIT_NUMBER, start);
  }

  /** Adds some of the characters from `start` as a cell each, and returns the offset after the last. */
  addCharacters(start: number, limit: number): number {
    const { text } = this;
    const firstCell = this.count;
    let at = start + this.addAscii(start, Math.min(limit, start + CHARACTERS_PER_STRETCH));
    while (at < limit && this.count - firstCell < CHARACTERS_PER_STRETCH) {
      const code = text.codePointAt(at)!;
      at += code > 0xffff ? 2 : 1;
      if (code >= 48 && code <= 57) this.put(code - 48, 0, start);
      else if ((code === 45 || code === 0x2212) && at < limit && text[at] >= '0' && text[at] <= '9')
        this.put(48 - text.charCodeAt(at++), 0, start);
      else this.put(0, code, start);
    }
    this.places.add(firstCell, start, at, CHARACTERS);
    this.effort += this.count - firstCell;
    return at;
  }

  /** The hot loop of maps. It adds digits and symbols up to a minus sign or a wider character, and returns their count. */
  private addAscii(start: number, end: number): number {
    const bytes = this.runs.bytesFrom(start, end);
    this.makeRoom(bytes.length, Infinity, -Infinity, start);
    const { values, count } = this;
    let { marks } = this;
    let [at, symbols, seen] = [0, 0, 0];
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      const digit = byte - 48;
      if (digit >>> 0 <= 9) {
        values[count + at] = digit;
        seen |= 1 << digit;
      } else if (byte === 45 || byte > 127) break;
      else {
        (marks ??= this.marks = new Uint32Array(values.length))[count + at] = byte;
        symbols++;
      }
    }
    if (symbols > 0) seen |= 1;
    if (seen) this.makeRoom(0, 31 - Math.clz32(seen & -seen), 31 - Math.clz32(seen), start);
    this.count += at;
    this.symbolCount += symbols;
    return at;
  }

  private put(value: number, mark: number, offset: number): void {
    this.makeRoom(1, value, value, offset);
    if (mark) {
      (this.marks ??= new Uint32Array(this.values.length))[this.count] = mark;
      if (mark === NOT_A_CELL) this.otherCount++;
      else if (mark === UNFIT_NUMBER) this.unfitCount++;
      else this.symbolCount++;
    }
    this.values[this.count++] = value;
  }

  private makeRoom(extra: number, min: number, max: number, offset: number): void {
    if (this.rowStarts.length > 1) {
      if (min < this.laterMin) this.laterMin = min;
      if (max > this.laterMax) this.laterMax = max;
    }
    if (this.count + extra > this.values.length || min < -this.bound || max >= this.bound)
      this.grow(this.count + extra, Math.max(-min - 1, max, this.bound - 1), offset);
  }

  /** Grows in few, large steps: memory that is never written costs nothing, and copying does. */
  private grow(needed: number, magnitude: number, offset: number): void {
    if (needed > CAPACITY) throw tooLarge({ start: offset, end: offset });
    const atMost = Math.min(
      CAPACITY,
      needed + this.text.length - offset,
      needed > LARGE ? Infinity : needed * 16,
    );
    const length = needed > this.values.length ? atMost : this.values.length;
    const values = valuesFor(0, magnitude, length);
    values.set(this.values.subarray(0, this.count));
    this.values = values;
    this.bound = 2 ** (values.BYTES_PER_ELEMENT * 8 - 1);
    if (this.marks && this.marks.length < length) {
      const marks = new Uint32Array(length);
      marks.set(this.marks.subarray(0, this.count));
      this.marks = marks;
    }
  }
}
