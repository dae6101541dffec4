// Finds the list, string, number or word at a place in a text.
import type { Span } from '../basics';
import { orRefusal, Refusal } from '../refusal';
import type { Work } from '../work';
import { isProse } from './language';
import { inputLinesAt } from './lines/input-lines';
import { findList } from './literal/find-literal';
import { matchAt, type ReaderInput, touches } from './reader-input';
import { hasNoRows, type Kind } from './sequence/expression';
import { calleeOf, Code } from './syntax/code';
import { type Context, contextOf } from './syntax/context';
import { REACH, tokensAround } from './syntax/tokens';
import { isConversion } from './syntax/vocabulary';

const MOST_VALUES = 12;
const MOST_BRACKETS = 150;
const QUOTED = /"(?:\\.|[^"\\\n])*"|(?<!\p{L}{2})'(?:\\.|[^'\\\n])*'|“[^“”\n]*”|&quot;.*?&quot;/gu;
const LONGEST_STRING = 10_000;

/** One value in a text. A `word` stands alone on its line, as a string does in a judge's input. */
export class Value {
  private known?: Context;

  constructor(
    private readonly source: ReaderInput,
    readonly kind: Kind | 'word',
    readonly span: Span,
  ) {}

  get context(): Context {
    return (this.known ??= contextOf(this.source, this.span));
  }
}

/** The innermost quotes around an offset, as a test case may be `'"abc"\n"ac"'`. */
function stringAt(text: string, offset: number, within?: Span): Span | undefined {
  const from = within?.start ?? Math.max(0, offset - LONGEST_STRING);
  const near = text.slice(from, within?.end ?? offset + LONGEST_STRING);
  const lineStart = near.lastIndexOf('\n', offset - from - 1) + 1;
  for (
    let match = matchAt(QUOTED, near, lineStart);
    match && from + match.index <= offset;
    match = QUOTED.exec(near)
  ) {
    const span = { start: from + match.index, end: from + QUOTED.lastIndex };
    if (!touches(span, offset)) continue;
    const inner =
      !within && match[0].startsWith("'")
        ? stringAt(text, offset, { start: span.start + 1, end: span.end - 1 })
        : undefined;
    return inner ?? span;
  }
  return undefined;
}

function numberAt(text: string, offset: number): Span | undefined {
  const left = /[\w.]*$/.exec(text.slice(Math.max(0, offset - 40), offset))![0];
  const right = /^\w*(?:\.\d+)?/.exec(text.slice(offset, offset + 40))![0];
  return /^\d/.test(left + right) ? { start: offset - left.length, end: offset + right.length } : undefined;
}

/** Whether brackets that look like a list are a call's or an index, as in `solve (1, 2)`. */
function isApplied({ code: { value, isProse } }: Context): boolean {
  const { parent, text, start } = value!;
  if (text === '{' || isProse || !/construct|call|index/.test(parent!.kind) || parent!.parts[1] !== value)
    return false;
  return parent!.parts[0].end < start && !isConversion(calleeOf(parent!));
}

/** The list, string, number or word at an offset. */
export function* valueAt(source: ReaderInput, offset: number): Work<Value | undefined> {
  const { text } = source;
  const list = yield* orRefusal(findList(source, offset));
  const value = list && !(list instanceof Refusal) ? new Value(source, 'list', list.span) : undefined;
  if (value && !isApplied(value.context)) return value;
  const string = stringAt(text, offset);
  if (string) return new Value(source, 'string', string);
  const number = numberAt(text, offset);
  if (number) return new Value(source, 'int', number);
  const row = (yield* inputLinesAt(source, offset))?.rows.find((each) => touches(each, offset));
  const word = row && new Value(source, 'word', { start: row.start, end: row.end });
  return word && (isProse(source) || word.context.code.depth > 0 || text.includes('\\n', row.start - 2))
    ? word
    : undefined;
}

/** A list that is made with no rows, as by `new int[0][]`. */
export function emptyListAt(source: ReaderInput, offset: number): Value | undefined {
  if (!/new |empty|\(\)|make/.test(source.text.slice(Math.max(0, offset - 20), offset + 20)))
    return undefined;
  const code = Code.around(source, { start: offset, end: offset });
  const node = code.nodes.find(
    (each) => each.start - 'new '.length <= offset && offset <= each.end && hasNoRows(code, each),
  );
  return node && new Value(source, 'list', { start: node.start, end: node.end });
}

/** The values near the start of a span: lists and strings, then the others. */
export function* valuesIn(source: ReaderInput, { start, end }: Span): Work<Value[]> {
  const values: Value[] = [];
  const allTokens = tokensAround(source, { start, end: start }, REACH);
  const counts = { containers: 0, others: 0, brackets: 0 };
  for (const [at, token] of allTokens.entries()) {
    if (token.start < Math.max(start, values.at(-1)?.span.end ?? 0) || token.end > end) continue;
    const isContainer = token.kind === 'string' || (token.kind === 'mark' && '[{('.includes(token.text));
    const isWord =
      token.kind === 'name' && [at - 1, at + 1].every((other) => allTokens[other]?.line !== token.line);
    const sort = isContainer ? 'containers' : 'others';
    if (!(isContainer || isWord || token.kind === 'number') || counts[sort] >= MOST_VALUES) continue;
    // Brackets that hold no list cost as much to try as those that do.
    if (token.kind === 'mark' && ++counts.brackets > MOST_BRACKETS) continue;
    yield;
    const value = yield* valueAt(source, token.start + Number(token.kind === 'string'));
    if (!value || value.span.start < token.start || value.span.end > end) continue;
    values.push(value);
    counts[sort]++;
  }
  const rank = ({ kind }: Value): number => Number(kind === 'int' || kind === 'word');
  return values.sort((a, b) => rank(a) - rank(b));
}
