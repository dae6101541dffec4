// The reader's hot loop. It takes the plain integers that make up nearly all of a large grid, and
// stops before anything else, which is left to the general rules. Bytes are read faster than a string.

/** How the cells of a row are set apart, in character codes. */
export interface RunSyntax {
  separator: number;
  /** What may follow the row's last cell. */
  closer: number;
  /** Whether line breaks and tabs may stand before a cell, as spaces always may. */
  wraps: boolean;
}

export const NO_CLOSER = 0;
const TAB = 9;
const SPACE = 32;
const DOUBLE_QUOTE = 34;
const SINGLE_QUOTE = 39;
const MINUS = 45;
const ZERO = 48;
const UNKNOWN = 255;
const LONGEST_RUN = 512;
const WINDOW_SIZE = 1 << 15;
const WINDOW_MARGIN = 64;

/** By count of digits. A smaller value has leading zeros, which may mean something else. */
const LEAST = Int32Array.of(0, 0, 0, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8);

/** The outcome of the latest run. The next run overwrites it. */
export const run = { values: new Int32Array(LONGEST_RUN), count: 0, min: 0, max: 0 };

const bytes = new Uint8Array(WINDOW_SIZE + 2);
const encoder = new TextEncoder();
let readers = 0;
let windowOwner = 0;

/** Returns the position after the last cell taken. A cell is taken only if a delimiter follows it. */
function scan(from: number, separator: number, closer: number, lowestPadding: number): number {
  const { values } = run;
  let count = 0;
  let min = 0x3fffffff;
  let max = -0x3fffffff;
  let end = from;
  for (let at = from; count < LONGEST_RUN; at++) {
    let byte = bytes[at];
    let quote = 0;
    if (byte < MINUS) {
      while (byte <= SPACE && byte >= lowestPadding) byte = bytes[++at];
      if (byte === DOUBLE_QUOTE || byte === SINGLE_QUOTE) {
        quote = byte;
        byte = bytes[++at];
      }
    }
    // Signs are unpredictable, so they are applied by arithmetic and not by a branch.
    const negative = +(byte === MINUS);
    at += negative;
    const first = at;
    let value = bytes[at] - ZERO;
    if (value >>> 0 > 9) break;
    while (((byte = bytes[++at]) - ZERO) >>> 0 <= 9) value = (value * 10 + byte - ZERO) | 0;
    if (at - first > 9 || value < LEAST[at - first]) break;
    if (quote !== 0) {
      if (byte !== quote) break;
      byte = bytes[++at];
    }
    const cellEnd = at;
    if (byte !== separator) {
      while (byte === SPACE) byte = bytes[++at];
      if (byte !== separator && byte !== closer) break;
    }
    value = (value ^ -negative) + negative;
    values[count++] = value;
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

/** Reads runs from one text, through a window of bytes that all readers share. */
export class RunReader {
  private readonly id = ++readers;
  private start = 0;
  private length = 0;

  constructor(private readonly text: string) {}

  /** Fills `run` with the cells from `at` up to `limit`, and returns the offset after the last. */
  read(at: number, limit: number, { separator, closer, wraps }: RunSyntax): number {
    const windowEnd = this.start + this.length;
    const nearEnd = at + WINDOW_MARGIN > windowEnd && windowEnd < this.text.length;
    if (windowOwner !== this.id || at < this.start || nearEnd) this.moveWindow(at);
    const stop = Math.min(limit - this.start, this.length);
    const covered = bytes[stop];
    bytes[stop] = this.start + stop === limit ? NO_CLOSER : UNKNOWN;
    const end = scan(at - this.start, separator, closer, wraps ? TAB : SPACE);
    bytes[stop] = covered;
    return this.start + end;
  }

  /** The window starts small, because most grids are. */
  private moveWindow(at: number): void {
    const piece = this.text.slice(at, at + Math.min(WINDOW_SIZE, this.length * 4 + 256));
    const { read, written } = encoder.encodeInto(piece, bytes);
    if (read !== piece.length || written !== read)
      for (let i = 0; i < piece.length; i++) bytes[i] = Math.min(piece.charCodeAt(i), UNKNOWN);
    this.start = at;
    this.length = piece.length;
    windowOwner = this.id;
  }
}
