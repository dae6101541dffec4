// Brackets, separators and digits that a web page, a string or a Chinese keyboard spelt in another way.
import type { Source } from './source';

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
  { pattern: /&#44;/g, plain: () => ',' },
  {
    hint: /[\d\]]，\s?[-\d[]|[［０-９]/,
    pattern: /[，［］０-９]/g,
    plain: (spelt) => spelt.normalize('NFKC'),
  },
  { hint: /\d\\t-?\d/, pattern: /\\t/g, plain: () => ' \t' },
  { hint: /[\d.#]\r[^\r\n]/, pattern: /\r(?![\r\n])/g, plain: () => '\n' },
  { hint: /<\/td>/, pattern: /(?:<\/t[dh]>\s{0,80})?<t[dh]\b[^<>]{0,200}>/g, plain: () => '|' },
  {
    hint: /<\/t[dr]>/,
    pattern: /(?:\s{0,80}<\/?(?:t[dhr]|table|tbody|thead)\b[^<>]{0,200}>){1,8}\s*/g,
    plain: () => '\n',
  },
];

/** The source in plain characters, if it needs them near the offset. No offset moves. */
export function undisguised(source: Source, offset: number): Source {
  const near = source.text.slice(Math.max(0, offset - 200), offset + 200);
  let { text } = source;
  for (const { hint, pattern, plain } of DISGUISES)
    if (near.search(hint ?? pattern) >= 0)
      text = text.replace(pattern, (spelt) => plain(spelt).padEnd(spelt.length));
  return { ...source, text };
}
