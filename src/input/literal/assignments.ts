// The numbers that the code around a literal gives to names.
import type { Span } from '../../basics';
import { markBefore } from './trivia';

export const REACH = 600;

const NAME = String.raw`\$?[a-z_]\w*`;
const NUMBER = String.raw`\d+(?![\w.]| *[-+*/] *[\w(])`;
const START = String.raw`(?<![\w$]|for ?\([\w ]{0,8})`;
/** `m, n = 4, 3` and `[m, n] = [4, 3]`, or else `m = 4`, `m = n = 4`, `m{4}`, `m: Int = 4`, `"m": 4` and `m <- 4`. */
const ASSIGNMENT = new RegExp(
  String.raw`${START}(?:(${NAME}(?:, *${NAME})+)[\])]? *:?= *[[(]?(${NUMBER}(?:, *${NUMBER})+)|((?:${NAME} *= *)*${NAME})["'*]* *(?:: *\w+ *=|:?=|:|<-|\{) *(${NUMBER}))`,
  'gi',
);
/** A statement that gives names a value, of whatever kind. */
const CHANGE = new RegExp(
  String.raw`(?<=^|[;{])[ \t]*(?:(?:int|let|var|val|const|auto) )?(${NAME}(?:, *${NAME})*) *(?:[-+*/:]?=(?!=)|\+\+|--)`,
  'gim',
);
/** What sets one test case apart from the next. */
const BARRIER = /\n\s*\n|\}|\bsolution\(|[[{]{2}|\n *- (?=\w+:)/g;
const IN_COMMENT = 1000 * REACH;

function namesIn(written: string): string[] {
  return written.toLowerCase().match(/\w+/g)!;
}

/**
 * By lower-case name, the number last given between the list and its use. Failing that, the nearest: in the list's
 * object or paragraph, before it if possible, and in a comment as a last resort. A computed value is undefined.
 */
export function numbersNear(text: string, list: Span, usedAt: number): Map<string, number | undefined> {
  const start = Math.max(0, list.start - REACH);
  // The list may be long, so a mark that nothing matches stands for it.
  const near = `${text.slice(start, list.start)}@${text.slice(list.end, list.end + REACH)}`;
  const gap = list.start - start + 1;
  const use = gap + usedAt - list.end;
  const mark = markBefore(text, list.start);

  function distanceTo({ index }: RegExpExecArray): number {
    const isAfter = index >= gap;
    const itsMark = markBefore(text, isAfter ? list.end + index - gap : start + index);
    const penalty = itsMark && itsMark !== mark ? IN_COMMENT : 0;
    if (isAfter && index < use) return penalty - index;
    const between = isAfter ? near.slice(gap, index) : near.slice(index, gap);
    return penalty + ((between.match(BARRIER)?.length ?? 0) * 2 + Number(isAfter)) * REACH + between.length;
  }

  const changes = [...near.slice(0, use).matchAll(CHANGE)].flatMap((match) =>
    namesIn(match[1]).map((name) => ({ name, value: undefined, distance: distanceTo(match) })),
  );
  const numbers = [...near.matchAll(ASSIGNMENT)].flatMap((match) => {
    const values = match[2]?.split(',');
    return namesIn(match[1] ?? match[3])
      .slice(0, values?.length)
      .map((name, i) => ({ name, value: Number(values?.[i] ?? match[4]), distance: distanceTo(match) }));
  });
  const given = [...changes, ...numbers].sort((a, b) => b.distance - a.distance);
  return new Map(given.map(({ name, value }) => [name, value]));
}
