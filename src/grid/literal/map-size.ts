// Looks near a list of pairs for the judge's `m` and `n`.
import type { Span } from '../../basics';
import { textBefore } from '../source';
import { nameBefore, namesGrid } from './likely';

export interface MapSize {
  m: number;
  n: number;
  /** Where the size begins, if it stands directly before the list. */
  start?: number;
  /** Whether names say that the list is puddles, so that a pair off the map is a mistake. */
  isCertain: boolean;
}

const REACH = 600;
const PUDDLES = /puddle|웅덩이/i;
const GAP = String.raw`(?:\s*[,|]\s*|\s+)`;
const CONSTRUCTOR = String.raw`(?:\w+\s*[=:]\s*)?(?:new )?(?:[A-Za-z&[][\w.:<>[\]! ]*)?[\\\x60]?`;
const SIZE_BEFORE = new RegExp(String.raw`(?<![\w.-])(\d+)${GAP}(\d+)${GAP}${CONSTRUCTOR}$`);

/** `solution(4, 3, [[2, 2]])`, or a row of the judge's table. */
export function sizeInFront(text: string, list: Span): MapSize | undefined {
  const before = textBefore(text, list.start, REACH);
  const near = before.slice(-120);
  const match = SIZE_BEFORE.exec(near);
  if (!match) return undefined;
  const lead = before.slice(0, before.length - match[0].length);
  const callee = /([\w$]+)\(\s*$/.exec(lead.slice(-60))?.[1];
  const isCertain = PUDDLES.test(before) || /^solution$/i.test(callee ?? '') || lead.trim() === '';
  if (/(?:\d\s*,|[-+*/%]) *$/.test(lead.slice(-20)) && !/(?:\/\/|^\s*\*) *$/m.test(lead.slice(-20)))
    return undefined;
  if (callee && !isCertain && !/sol|route|path|way|school|count|case|test|check|arguments|^of$/i.test(callee))
    return undefined;
  const [first, second] = [Number(match[1]), Number(match[2])];
  const [m, n] = /\bn[\s|,]+m[\s|,]+puddles/.test(before) ? [second, first] : [first, second];
  return { m, n, start: list.start - match[0].length, isCertain };
}

/** The number given to a name nearest to the list, preferring one in the same line, object or paragraph. */
function valueOf(name: string, text: string, list: Span): number | undefined {
  if (/^\d+$/.test(name)) return Number(name);
  const single = new RegExp(
    String.raw`(?<![\w$])\$?${name}["']?\s*(?::\s*\w+\s*=|:?=|:|<-)\s*(\d+)(?![\w.]| *[-+*/] *\w)`,
    'gi',
  );
  const several = /([a-z_]\w*(?:\s*,\s*[a-z_]\w*)+)[\])]?\s*:?=\s*[[(]?(\d+(?:\s*,\s*\d+)+)/gi;
  const candidates = [textBefore(text, list.start, REACH), text.slice(list.end, list.end + REACH)].flatMap(
    (side, isAfter) => {
      const given = [...side.matchAll(single)].map((match) => ({ match, value: match[1] }));
      for (const match of side.matchAll(several)) {
        const value =
          match[2].split(',')[
            match[1]
              .toLowerCase()
              .split(/\s*,\s*/)
              .indexOf(name.toLowerCase())
          ];
        if (value) given.push({ match, value });
      }
      return given
        .filter(({ match }) => !/for ?\([\w ]*$/.test(textBefore(side, match.index, 16)))
        .map(({ match, value }) => {
          const between = isAfter ? side.slice(0, match.index) : side.slice(match.index);
          const barriers = between.match(/\n\s*\n|\}|\bsolution\(|[[{]{2}/g)?.length ?? 0;
          return { value: Number(value), distance: (barriers * 2 + isAfter) * REACH + between.length };
        });
    },
  );
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.value;
}

/** Names or numbers: those in a later call that is passed the list, or else `m` and `n`. */
function sizeByName(text: string, list: Span): MapSize | undefined {
  const name = nameBefore(text, list.start);
  if (namesGrid(name) && !PUDDLES.test(name)) return undefined;
  const after = text.slice(list.end, list.end + REACH);
  const later = name
    ? new RegExp(String.raw`(\w+)\(\s*\$?(\w+)\s*,\s*\$?(\w+)\s*,\s*[&$]?${name}\b`).exec(after)
    : null;
  const around = new RegExp(String.raw`(\w+)\(\s*(\w+)\s*,\s*(\w+)\s*,\s*${CONSTRUCTOR}$`).exec(
    textBefore(text, list.start, 120),
  );
  const call = around ?? later;
  const isCertain = PUDDLES.test(name) || call?.[1] === 'solution';
  if (!isCertain && !/\bn\s*=\s*\d+,\s*\w+\s*=\s*$/.test(textBefore(text, list.start, 40))) return undefined;
  const names = call
    ? [call.slice(2)]
    : [
        ['m', 'n'],
        ['width', 'height'],
        ['w', 'h'],
        ['cols', 'rows'],
      ];
  for (const pair of names) {
    const [m, n] = pair.map((each) => valueOf(each, text, list));
    if (m !== undefined && n !== undefined) return { m, n, isCertain };
  }
  return undefined;
}

export function mapSizeNear(text: string, list: Span): MapSize | undefined {
  return sizeInFront(text, list) ?? sizeByName(text, list);
}
