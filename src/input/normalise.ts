// Brackets, separators and digits that a web page, a string or a Chinese keyboard spelt in another way.
import type { Work } from '../work';
import { skip, type ReaderInput } from './reader-input';

interface Disguise {
  /** What must be near the cursor, where that is more than the disguise itself. */
  hint?: RegExp;
  pattern: RegExp;
  /** No longer than what it replaces. Spaces make up the difference. */
  plain(spelt: string): string;
}

const DISGUISES: Disguise[] = [
  { pattern: /&(?:#91|lbrack|lsqb);/g, plain: (spelt) => '['.padStart(spelt.length) },
  { pattern: /&(?:#93|rbrack|rsqb);/g, plain: () => ']' },
  { pattern: /(?<![\d\u200b-])\u200b|\u200b(?![\d\u200b])/g, plain: () => ' ' },
  { pattern: /&#44;/g, plain: () => ',' },
  {
    hint: /[\d\]]，\s?[-\d[]|[［０-９]/,
    pattern: /[，［］０-９]/g,
    plain: (spelt) => spelt.normalize('NFKC'),
  },
  { hint: /\d\\t-?\d/, pattern: /\\t/g, plain: () => ' \t' },
  { hint: /[\d.#]\r[^\r\n]/, pattern: /\r(?![\r\n])/g, plain: () => '\n' },
  { hint: /\bmat(?:rix)?\(["']-?\d/, pattern: /(?<=\d ?);(?= ?-?\d)/g, plain: () => '\n' },
  { hint: /<\/td>/, pattern: /(?:<\/t[dh]>\s{0,80})?<t[dh]\b[^<>]{0,200}>/g, plain: () => '|' },
  {
    hint: /<\/t[dr]>/,
    pattern: /(?:\s{0,80}<\/?(?:t[dhr]|table|tbody|thead)\b[^<>]{0,200}>){1,8}\s*/g,
    plain: () => '\n',
  },
];

const PIECE_SIZE = 50_000;
/** Just after a cell, where a cut falls within no disguise. */
const SAFE_CUT = /[^]{0,2000}?\d(?=[,<\\，\r\n])/y;

/** The source in plain characters, if it needs them near the offset. No offset moves. */
export function* undisguised(source: ReaderInput, offset: number): Work<ReaderInput> {
  const { text } = source;
  const near = text.slice(Math.max(0, offset - 200), offset + 200);
  const worn = DISGUISES.filter(({ hint, pattern }) => near.search(hint ?? pattern) >= 0);
  if (worn.length === 0) return source;
  let plainText = '';
  while (plainText.length < text.length) {
    let piece = text.slice(plainText.length, skip(SAFE_CUT, text, plainText.length + PIECE_SIZE));
    for (const { pattern, plain } of worn)
      piece = piece.replace(pattern, (spelt) => plain(spelt).padEnd(spelt.length));
    plainText += piece;
    if (plainText.length < text.length) yield plainText.length / text.length;
  }
  return { ...source, text: plainText };
}
