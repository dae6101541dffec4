// The reader's hot loop. It takes the plain cells that make up nearly all of a large grid, and stops
// before anything else, which is left to the general rules. Bytes are read faster than a string.

/** How the cells of a row are set apart, in character codes. */
export interface RunSyntax {
  separator: number;
  /** The bracket that ends a literal's row, or NO_CLOSER in a line of text. */
  closer: number;
}

export const NO_CLOSER = 0;

/** Finds again, one by one, the cells that a run has taken. */
export const RUN_CELL = /[-−]?\d+(?:\.0*)?(?:i32|i64|[Ln]*)|true|false|[.#*]/gi;

const TAB = 9;
const SPACE = 32;
const DOUBLE_QUOTE = 34;
const HASH = 35;
const SINGLE_QUOTE = 39;
const STAR = 42;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const LONG_SUFFIX = 76;
const BIGINT_SUFFIX = 110;
const RUST_SUFFIX = 105;
const UNKNOWN = 255;
const TRUTH_VALUES = ['false', 'true', 'False', 'True'];
const LONGEST_RUN = 512;
const WINDOW_SIZE = 1 << 15;
const WINDOW_MARGIN = 64;

/** By count of digits. A smaller value has leading zeros, which may mean something else. */
const LEAST = Int32Array.of(0, 0, 0, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);

/** The outcome of the latest run. The next run overwrites it. */
export const run = {
  values: new Int32Array(LONGEST_RUN),
  /** The values again, cut short: a copy between arrays of one type is many times faster. */
  values16: new Int16Array(LONGEST_RUN),
  values8: new Int8Array(LONGEST_RUN),
  /** Laid out like `values`, and all 0 unless `symbolCount` is not. */
  symbols: new Uint8Array(LONGEST_RUN),
  count: 0,
  symbolCount: 0,
  min: 0,
  max: 0,
};

const bytes = new Uint8Array(WINDOW_SIZE + 2);
const encoder = new TextEncoder();
let readers = 0;
let windowOwner = 0;

/** The index in TRUTH_VALUES of the word here, or -1. */
function truthValueAt(at: number): number {
  for (let index = 0; index < TRUTH_VALUES.length; index++) {
    const word = TRUTH_VALUES[index];
    let length = 0;
    while (length < word.length && bytes[at + length] === word.charCodeAt(length)) length++;
    if (length === word.length) return index;
  }
  return -1;
}

/** Passes what may follow a whole number's digits: `.0` and, in a literal, `L`, `LL`, `n`, `i32` or `i64`. */
function afterSuffix(digitsEnd: number, isLiteral: boolean): number {
  let at = digitsEnd;
  if (bytes[at] === DOT) {
    while (bytes[++at] === ZERO);
    // `1.000` may be a thousand.
    return at - digitsEnd === 4 ? digitsEnd : at;
  }
  if (!isLiteral) return at;
  if (bytes[at] === LONG_SUFFIX) return at + (bytes[at + 1] === LONG_SUFFIX ? 2 : 1);
  if (bytes[at] === RUST_SUFFIX) {
    const [tens, units] = [bytes[at + 1] - ZERO, bytes[at + 2] - ZERO];
    return (tens === 3 && units === 2) || (tens === 6 && units === 4) ? at + 3 : at;
  }
  return bytes[at] === BIGINT_SUFFIX ? at + 1 : at;
}

/** Starts a run with the commonest cells: up to four bare digits, then the separator. Returns where the next cell starts. */
function scanShortNumbers(from: number, separator: number): number {
  const { values, values16, values8 } = run;
  // Signs are unpredictable, so they are applied by arithmetic. That is spared until a run has had one.
  const isSigned = run.min < 0;
  let count = 0;
  let min = 0x7fffffff;
  let max = -0x7fffffff;
  let next = from;
  for (; count < LONGEST_RUN; count++) {
    let at = next;
    if (bytes[at] === SPACE) at++;
    const negative = isSigned ? +(bytes[at] === MINUS) : 0;
    let value = bytes[(at += negative)] - ZERO;
    if (value >>> 0 > 9) break;
    // A loop over the digits would cost a fifth more.
    let byte = bytes[++at];
    if (byte !== separator) {
      if ((byte - ZERO) >>> 0 > 9 || value === 0) break;
      value = (value * 10 + byte - ZERO) | 0;
      if ((byte = bytes[++at]) !== separator) {
        if ((byte - ZERO) >>> 0 > 9) break;
        value = (value * 10 + byte - ZERO) | 0;
        if ((byte = bytes[++at]) !== separator) {
          if ((byte - ZERO) >>> 0 > 9 || bytes[++at] !== separator) break;
          value = (value * 10 + byte - ZERO) | 0;
        }
      }
    }
    value = ((value ^ (0 - negative)) + negative) | 0;
    values[count] = values16[count] = values8[count] = value;
    if (value < min) min = value;
    if (value > max) max = value;
    next = at + 1;
  }
  run.count = count;
  run.min = min;
  run.max = max;
  return next;
}

/** Goes on with cells of any plain spelling that a delimiter follows. Returns the position after the run's last cell. */
function scanOtherCells(from: number, separator: number, closer: number): number {
  const { values, values16, values8 } = run;
  const isLiteral = closer !== NO_CLOSER;
  // Between a literal's commas, tabs and line breaks mean no more than spaces.
  const lowestPadding = isLiteral && separator !== SPACE ? TAB : SPACE;
  let { count, min, max } = run;
  let end = count > 0 ? from - 1 : from;
  for (let at = from; count < LONGEST_RUN; at++) {
    let byte = bytes[at];
    let quote = 0;
    let symbol = 0;
    if (byte < MINUS) {
      while (byte <= SPACE && byte >= lowestPadding) byte = bytes[++at];
      if (byte === DOUBLE_QUOTE || byte === SINGLE_QUOTE) {
        quote = byte;
        byte = bytes[++at];
      }
    }
    const negative = +(byte === MINUS);
    const first = at + negative;
    let value = bytes[first] - ZERO;
    if (value >>> 0 <= 9) {
      at = first;
      while (((byte = bytes[++at]) - ZERO) >>> 0 <= 9) value = (value * 10 + byte - ZERO) | 0;
      // Ten digits fit if they begin with 1, or with 2 and have not wrapped round.
      if (at - first > 10 || value < LEAST[at - first] || (at - first === 10 && bytes[first] > ZERO + 2))
        break;
      value = (value ^ (0 - negative)) + negative;
    } else if ((byte === DOT || byte === HASH || byte === STAR) && (quote !== 0 || !isLiteral)) {
      symbol = byte;
      value = 0;
      byte = bytes[++at];
    } else {
      const word = truthValueAt(at);
      if (word < 0) break;
      value = word & 1;
      byte = bytes[(at += TRUTH_VALUES[word].length)];
    }
    let cellEnd = at;
    if (byte !== separator || quote !== 0) {
      if ((bytes[at - 1] - ZERO) >>> 0 <= 9) at = afterSuffix(at, isLiteral);
      if (quote !== 0 && bytes[at++] !== quote) break;
      cellEnd = at;
      if (separator !== SPACE) while (bytes[at] === SPACE) at++;
      byte = bytes[at];
      if (byte !== separator && byte !== closer) break;
    }
    if (symbol !== 0) {
      run.symbols[count] = symbol;
      run.symbolCount++;
    }
    values[count] = values16[count] = values8[count] = value;
    count++;
    if (value < min) min = value;
    if (value > max) max = value;
    end = cellEnd;
    if (byte !== separator) break;
  }
  run.count = count;
  run.min = min;
  run.max = max;
  return end;
}

/** One byte for a character, so that offsets stay as they are. */
function byteOf(code: number): number {
  if (code < 128) return code;
  if (code === 0x2212) return MINUS;
  return UNKNOWN;
}

/** Reads runs from one text, through a window of bytes that all readers share. */
export class RunReader {
  private readonly id = ++readers;
  private start = 0;
  private length = 0;

  constructor(private readonly text: string) {}

  /** Fills `run` with the cells from `at` up to `limit`, and returns the offset after the last. */
  read(at: number, limit: number, { separator, closer }: RunSyntax): number {
    const windowEnd = this.start + this.length;
    const nearEnd = at + WINDOW_MARGIN > windowEnd && windowEnd < this.text.length;
    if (windowOwner !== this.id || at < this.start || nearEnd) this.moveWindow(at);
    if (run.symbolCount > 0) run.symbols.fill(0, 0, run.count);
    run.symbolCount = 0;
    const stop = Math.min(limit - this.start, this.length);
    const covered = bytes[stop];
    bytes[stop] = this.start + stop === limit ? NO_CLOSER : UNKNOWN;
    const end = scanOtherCells(scanShortNumbers(at - this.start, separator), separator, closer);
    bytes[stop] = covered;
    return this.start + end;
  }

  /** A short stretch of the text, with a byte of 128 or more for each character that is not ASCII. */
  bytesFrom(at: number, end: number): Uint8Array {
    if (windowOwner !== this.id || at < this.start || end > this.start + this.length)
      this.moveWindow(at, end - at);
    return bytes.subarray(at - this.start, end - this.start);
  }

  /** The window starts small, because most grids are. */
  private moveWindow(at: number, least = 0): void {
    const piece = this.text.slice(at, at + Math.min(WINDOW_SIZE, this.length * 4 + 256 + least));
    const { read, written } = encoder.encodeInto(piece, bytes);
    if (read !== piece.length || written !== read)
      for (let i = 0; i < piece.length; i++) bytes[i] = byteOf(piece.charCodeAt(i));
    this.start = at;
    this.length = piece.length;
    windowOwner = this.id;
  }
}
