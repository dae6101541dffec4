// The lines around a cursor that could be a judge's input: nothing but integers, or one word.
import type { Span } from '../../basics';
import type { Work } from '../../work';
import { isPlain } from '../language';
import type { ReaderInput } from '../reader-input';
import { lineAbove, lineAround, lineBelow } from './breaks';
import { MARK } from './line';
import type { RowText } from './row-text';

/** Words that head a sample, or stand for its answer. */
export const CAPTION =
  /^(?:input|output|example|sample|answer|expected|stdin|stdout|text|plaintext|copy)\d*$/i;
export const ANSWER = /output|answer|expect|want|result|^(?:ans|res|out|ret|got)\d*$|출력|정답|기댓값|输出/i;

const EDGE = 200;
const OPENING =
  /^.*(?:["'`]|\/\*+|<pre[^>]*>|(?:input|stdin|입력|输入)\s*\d*\s*[:：]\**)(?=\s*[-\w])|^\s*\/\*+/i;
const CLOSING = /\s*(?:["'`]|\*\/|<\/).*$/;
const JOINT = /^["'\s+\\]*$/;
const CONTENT = /^(?:-?\d+(?:[^\S\n]+-?\d+)*[^\S\n]*-?|\w+)$/;

export interface InputLines {
  rows: RowText[];
  /** The line above the first, such as `Output`. */
  caption: string;
}

interface InputLine {
  row?: RowText;
  opens: boolean;
  closes: boolean;
}

function readInputLine({ text }: ReaderInput, line: Span): InputLine | undefined {
  const head = text.slice(line.start, Math.min(line.end, line.start + EDGE));
  const marked = line.start + (MARK.exec(head)?.[0].length ?? 0);
  for (const lead of ['', OPENING.exec(text.slice(marked, Math.min(line.end, marked + EDGE)))?.[0]]) {
    if (lead === undefined) continue;
    let start = marked + lead.length;
    const tail = CLOSING.exec(text.slice(Math.max(start, line.end - EDGE), line.end))?.[0] ?? '';
    let end = line.end - tail.length;
    while (start < end && /[\s\p{Cf}]/u.test(text[start])) start++;
    while (end > start && /[\s\p{Cf}]/u.test(text[end - 1])) end--;
    const sample = text.slice(start, Math.min(end, start + EDGE));
    if (!CONTENT.test(sample) || CAPTION.test(sample)) continue;
    const row: RowText = {
      start,
      end,
      separator: ' ',
      holds: /^[-\d\s]+$/.test(sample) ? 'numbers' : 'symbols',
    };
    return { row, opens: !JOINT.test(lead) || (/["']/.test(lead) && !!tail), closes: tail !== '' };
  }
  // Between two strings that are joined, after the first one's `\n`.
  return /["']/.test(head) && /^["'\s+]{1,4}$/.test(head.trim()) && text.startsWith('\\n', line.start - 2)
    ? { opens: false, closes: false }
    : undefined;
}

/** The run of such lines around an offset, within some bounds. Blank lines end it, unless the bounds are given. */
export function* inputLinesAt(
  source: ReaderInput,
  offset: number,
  bounds?: Span,
): Work<InputLines | undefined> {
  const text = source.text.slice(0, bounds?.end);
  const escaped = !isPlain(source) || /\w\\n\w/.test(text.slice(Math.max(0, offset - EDGE), offset + EDGE));
  const from = bounds?.start ?? 0;
  const read = (line: Span | undefined): InputLine | undefined => {
    if (!line || line.end < from) return undefined;
    const clipped = { start: Math.max(from, line.start), end: line.end };
    const isBlank =
      bounds && line.end - line.start < EDGE && text.slice(clipped.start, line.end).trim() === '';
    return isBlank ? { opens: false, closes: false } : readInputLine(source, clipped);
  };
  const anchor = lineAround(text, offset, escaped);
  const own = read(anchor);
  if (!anchor || !own?.row) return undefined;

  const [above, below]: RowText[][] = [[], []];
  let top: Span | undefined = anchor;
  for (let line: InputLine | undefined = own; !line.opens;) {
    line = read((top = lineAbove(text, top!, escaped)));
    if (!line || line.closes) break;
    if (line.row && above.push(line.row) % 500 === 0) yield;
  }
  for (let [span, line]: [Span | undefined, InputLine | undefined] = [anchor, own]; !line.closes;) {
    line = read((span = lineBelow(text, span!, escaped)));
    if (!line || line.opens) break;
    if (line.row && below.push(line.row) % 500 === 0) yield;
  }
  const rows = [...above.reverse(), own.row, ...below];
  const before = text.slice(Math.max(from, rows[0].start - EDGE), rows[0].start);
  return {
    rows,
    caption: /[^\n]*\p{L}{2}[^\n]*(?=[^\p{L}]*$)/u.exec(before.replace(/```\w*/g, ''))?.[0] ?? '',
  };
}
