// The numbers that the code around a literal gives to names.
import type { Span } from '../../basics';
import { textBefore } from '../source';

export const REACH = 600;

const NAME = String.raw`\$?[a-z_]\w*`;
const NUMBER = String.raw`\d+(?![\w.]| *[-+*/] *\w)`;
/** `m, n = 4, 3` and `[m, n] = [4, 3]`, or else `m = 4`, `m{4}`, `m: Int = 4`, `"m": 4` and `m <- 4`. */
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w$]|for ?\([\w ]{0,8})(?:(${NAME}(?:, *${NAME})+)[\])]? *:?= *[[(]?(${NUMBER}(?:, *${NUMBER})+)|(${NAME})["'*]* *(?:: *\w+ *=|:?=|:|<-|\{) *(${NUMBER}))`,
  'gi',
);
/** What sets one test case apart from the next. */
const BARRIER = /\n\s*\n|\}|\bsolution\(|[[{]{2}/g;

/** By lower-case name, the number given nearest to the list: in its object or paragraph, and before it if possible. */
export function numbersNear(text: string, list: Span): Map<string, number> {
  const sides = [textBefore(text, list.start, REACH), text.slice(list.end, list.end + REACH)];
  const given = sides.flatMap((side, isAfter) =>
    [...side.matchAll(ASSIGNMENT)].flatMap((match) => {
      const between = isAfter ? side.slice(0, match.index) : side.slice(match.index);
      const distance = ((between.match(BARRIER)?.length ?? 0) * 2 + isAfter) * REACH + between.length;
      const names = (match[1] ?? match[3]).toLowerCase().match(/\w+/g)!;
      const values = (match[2] ?? match[4]).split(',').slice(0, names.length);
      return values.map((value, i) => ({ name: names[i], value: Number(value), distance }));
    }),
  );
  given.sort((a, b) => b.distance - a.distance);
  return new Map(given.map(({ name, value }) => [name, value]));
}
