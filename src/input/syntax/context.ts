import type { Span } from '../../basics';
import type { ReaderInput } from '../reader-input';
import { Code } from './code';
import { type Flow, flowOf } from './flow';
import { REACH, type Reach } from './tokens';

/** A value in its code. */
export interface Context extends Flow {
  code: Code;
}

/** Enough for what is written on a value, and for the name that it is given to. */
const STATEMENT: Reach = { before: 200, after: 200 };
/** How far a variable is followed. */
const FARTHEST_MENTION = 20_000;

function contextWithin(source: ReaderInput, value: Span, reach: Reach): Context {
  const code = Code.around(source, value, reach);
  return { code, ...flowOf(code, code.value!) };
}

/** How far after a value the last of its names may stand again, or 0. */
function reachOf({ code: { source }, names }: Context, { end }: Span): number {
  const after = source.text.slice(end, end + FARTHEST_MENTION);
  const patterns = names
    .filter((name) => /^[\p{L}\w]+$/u.test(name))
    .map((name) => new RegExp(`(?<!\\w)${name}(?!\\w)`, 'g'));
  return Math.max(0, ...patterns.map((pattern) => ([...after.matchAll(pattern)].at(-1)?.index ?? -1) + 1));
}

/**
 * The span must not be empty. With `ownStatement`, the wider code is parsed only if it could bear on the value itself:
 * if the value is worked on, is given a size, or has a name that comes again.
 */
export function contextOf(source: ReaderInput, value: Span, ownStatement = false): Context {
  const near = contextWithin(source, value, STATEMENT);
  if (value.start <= STATEMENT.before && source.text.length - value.end <= STATEMENT.after) return near;
  const last = reachOf(near, value);
  const isPlain = near.steps.length === 0 && near.whole.parent?.parts[0].kind !== 'index' && last === 0;
  if (ownStatement && isPlain) return near;
  return contextWithin(source, value, {
    ...REACH,
    after: Math.max(ownStatement ? 0 : REACH.after, last + STATEMENT.after),
  });
}
