// Brackets and commas that a web page or a Chinese keyboard has spelt in another way.
import type { Source } from './source';

const HINT = /&(?:#91|#93|#44|lbrack|rbrack|lsqb|rsqb);|[\d\]]，\s?[-\d[]|［/;
const DISGUISE = /&(?:#91|#93|#44|lbrack|rbrack|lsqb|rsqb);|[，［］]/g;

function plainSpelling(spelt: string): string {
  if (/91|&l|［/.test(spelt)) return '['.padStart(spelt.length);
  return (/93|&r|］/.test(spelt) ? ']' : ',').padEnd(spelt.length);
}

/** The source with plain brackets and commas, if it needs them near the offset. No offset moves. */
export function undisguised(source: Source, offset: number): Source {
  const { text } = source;
  if (!HINT.test(text.slice(Math.max(0, offset - 200), offset + 200))) return source;
  return { ...source, text: text.replace(DISGUISE, plainSpelling) };
}
