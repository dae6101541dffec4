import type { Span } from '../../basics';
import type { Cell } from '../grid';
import { type ReaderInput, textBefore } from '../reader-input';
import { BOOLEAN, QUOTE, TYPE_SUFFIX } from './cell-text';

const OPENING_QUOTE = new RegExp(`${QUOTE}$`);
const HAS_CHAR_TYPE = /^(c|cpp|csharp|java|kotlin|scala|go|rust|haskell)$/;

function spellBoolean(old: string, value: boolean): string {
  if (old.startsWith('#')) return value ? '#t' : '#f';
  const word = String(value);
  if (old === old.toUpperCase()) return word.toUpperCase();
  return old === old.toLowerCase() ? word : word[0].toUpperCase() + word.slice(1);
}

/** The text for a cell's new value, in the style of its old one. Undefined if that style cannot hold it. */
export function respell(
  source: ReaderInput,
  span: Span,
  value: Cell,
  bareSymbols: boolean,
): string | undefined {
  const old = source.text.slice(span.start, span.end);
  const quote = OPENING_QUOTE.exec(textBefore(source.text, span.start, 6))?.[0];
  const isQuoted = quote !== undefined && source.text.startsWith(quote, span.end);
  if (typeof value === 'string')
    return /^[^\s\d"'`\\,;|&]$/u.test(value) && (isQuoted || bareSymbols) ? value : undefined;
  if (!Number.isSafeInteger(value)) return undefined;
  if (BOOLEAN.test(old)) return value === 0 || value === 1 ? spellBoolean(old, value === 1) : undefined;
  if (isQuoted && quote === "'" && HAS_CHAR_TYPE.test(source.languageId) && (value < 0 || value > 9))
    return undefined;
  if (!/\d/.test(old) || /x/i.test(old)) return String(value);
  const suffix = TYPE_SUFFIX.exec(old)?.[0] ?? '';
  if (value < 0 && /u/i.test(suffix)) return undefined;
  const point = /\.0*$/.exec(old.slice(0, old.length - suffix.length))?.[0] ?? '';
  return `${value}${point}${suffix}`;
}
