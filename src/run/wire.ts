// What the host and a harness say to each other, over the harness's standard input and output.
//
// The host sends a batch: the number of cases, then for each its length in bytes and those bytes. They are the text
// of standard input, or the arguments. An integer is 8 bytes, little-endian. A list is its length and then its items,
// and a string is a list of UTF-16 codes.
//
// A harness sends replies: the line "grid-dp KIND CPU A B TEXT LOG", then TEXT and LOG bytes of UTF-8.
//
//   ready      once, when it can take cases
//   unbuilt    in place of that; the text is the error, and A its line or 0
//   tick       about every 50 ms during a case; A is the bytes of memory in use, and B those printed
//   returned   the text is the result, or the two ends of what was printed
//   crashed    as unbuilt; the harness then skips the rest of the batch
//
// CPU is the microseconds that the case has used so far, or 0 in a tick that does not know.
import type { Argument, Case } from '../check/runner';

export interface Reply {
  kind: 'ready' | 'unbuilt' | 'tick' | 'returned' | 'crashed';
  cpuMs: number;
  line: number | undefined;
  memory: number;
  printed: number;
  text: Buffer;
  log: Buffer;
}

const WORD = 8;
const CHUNK = 1 << 16;
const HEADER = /grid-dp (ready|unbuilt|tick|returned|crashed) (\d+) (\d+) (\d+) (\d+) (\d+)$/;

function countWords(value: Argument | Argument[]): number {
  if (typeof value === 'number') return 1;
  if (typeof value === 'string') return 1 + value.length;
  let count = 1;
  for (let i = 0; i < value.length; i++) count += countWords(value[i]!);
  return count;
}

/** Returns the offset after it. */
function writeValue(view: DataView, offset: number, value: Argument): number {
  if (typeof value === 'number') {
    view.setUint32(offset, value >>> 0, true);
    view.setInt32(offset + 4, Math.floor(value / 2 ** 32), true);
    return offset + WORD;
  }
  offset = writeValue(view, offset, value.length);
  for (let i = 0; i < value.length; i++)
    offset = writeValue(view, offset, typeof value === 'string' ? value.charCodeAt(i) : value[i]!);
  return offset;
}

function encode(values: Argument[]): Buffer {
  const bytes = Buffer.allocUnsafe((countWords(values) - 1) * WORD);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  values.reduce<number>((offset, value) => writeValue(view, offset, value), 0);
  return bytes;
}

/** A batch in pieces, each encoded only when it is asked for. */
export function* encodeBatch(cases: Case[]): Generator<Buffer> {
  let parts = [encode([cases.length])];
  let size = 0;
  for (const input of cases) {
    const bytes = typeof input === 'string' ? Buffer.from(input) : encode(input);
    parts.push(encode([bytes.length]), bytes);
    size += WORD + bytes.length;
    if (size < CHUNK) continue;
    yield Buffer.concat(parts);
    parts = [];
    size = 0;
  }
  yield Buffer.concat(parts);
}

/** Returns a function that takes a harness's output as it comes. Other lines, such as a JVM's warnings, are dropped. */
export function replyReader(onReply: (reply: Reply) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = 0;
  return (chunk) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    const bytes = Buffer.concat(chunks);
    let start = 0;
    needed = 0;
    for (let end; (end = bytes.indexOf('\n', start)) >= 0;) {
      const header = HEADER.exec(bytes.toString('latin1', Math.max(start, end - 200), end));
      if (!header) {
        start = end + 1;
        continue;
      }
      const [cpu, a, b, textLength, logLength] = header.slice(2).map(Number);
      const logStart = end + 1 + textLength;
      if (logStart + logLength > bytes.length) {
        needed = logStart + logLength - start;
        break;
      }
      start = logStart + logLength;
      onReply({
        kind: header[1] as Reply['kind'],
        cpuMs: cpu / 1000,
        line: a || undefined,
        memory: a,
        printed: b,
        text: bytes.subarray(end + 1, logStart),
        log: bytes.subarray(logStart, start),
      });
    }
    const rest = needed ? bytes.subarray(start) : bytes.subarray(Math.max(start, bytes.length - 200));
    chunks = [rest];
    held = rest.length;
  };
}
