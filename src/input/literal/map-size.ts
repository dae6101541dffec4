// Looks near a list of pairs for the judge's `m` and `n`.
import { t } from '@vscode/l10n';
import type { Span } from '../../basics';
import type { FoundGrid } from '../grid';
import { textBefore } from '../reader-input';
import { numbersNear, REACH } from './assignments';
import { nameBefore, namesGrid } from './likely';

export interface MapSize {
  m: number;
  n: number;
  /** Where the size begins, if it stands directly before the list. */
  start?: number;
  /** Names say that the list is puddles, so that a pair off the map is a mistake. */
  isCertain: boolean;
  /** The list is passed to a function whose name says nothing. */
  isDoubtful?: boolean;
}

export const PUDDLES = /puddle|웅덩이/i;
const PUDDLES_FOLLOW = new RegExp(
  String.raw`\bsolution\((?:[^,()[\]{}]+,){2}[^,()]*$|(?:${PUDDLES.source})[^\n;,]*(?:\s*- )?$`,
  'i',
);
const TELLING_CALL = /^$|sol|route|path|way|school|count|case|test|check|arguments|^of$/i;
const SIZE_NAMES = ['m n', 'width height', 'w h', 'cols rows'];

/** Between two arguments, or two cells of a table. */
const GAP = String.raw`(?:[\x60*]*\s*[,|]\s*[\x60*"]*|\s+)`;
/** From a list's place among the arguments to its first bracket: `puddles=`, `new int[][]`, `vec!`. */
const CONSTRUCTOR = String.raw`(?:\w+ *[=:] *)?(?:new )?&?(?:\[\])*(?:[A-Za-z][\w.:]*(?:<[\w<>:, ]*>\(?)? ?(?:\[,?\])*!? ?)?\\?`;
const SIZE_BEFORE = new RegExp(
  String.raw`(?<![\w.-])(\d+)L?${GAP}(?:n ?= ?(?=\d+, *\w+ ?=))?(\d+)L?${GAP}${CONSTRUCTOR}$`,
);
const NAMES_BEFORE = new RegExp(String.raw`(\w+)\( *\$?(\w+), *\$?(\w+), *${CONSTRUCTOR}$`);
/** The first number is the end of a longer list, of a sum, or of an assignment that names it. */
const NOT_A_START = /(?:\d *,|[\w)] *[-+*/%]|(?:^|\n)[^\n]*\w[\])]? *:?= *[[(]?) *$/;

const ARGUMENT_COMMENT = /\/\*.{0,60}?\*\/|(?<=\d, +)(?:\/\/|#).{0,60}(?=\r?\n)/g;

function isCalledGrid(name: string): boolean {
  return namesGrid(name) && !PUDDLES.test(name);
}

/** `solution(4, 3, [[2, 2]])`, or a row of the judge's table. */
export function sizeInFront(text: string, list: Span): MapSize | undefined {
  const before = textBefore(text, list.start, REACH).replace(ARGUMENT_COMMENT, ({ length }) =>
    ' '.repeat(length),
  );
  const match = SIZE_BEFORE.exec(before.slice(-120));
  if (!match || /\n\s*\n/.test(match[0]) || isCalledGrid(match[0])) return undefined;
  const lead = before.slice(0, -match[0].length);
  const isTuple = /[[(] *$/.test(lead) && !match[0].includes('\n');
  if (!isTuple && NOT_A_START.test(lead.slice(-40))) return undefined;
  const callee = /([\w$]*)\(\s*$/.exec(lead.slice(-60))?.[1] ?? '';
  const isCertain = PUDDLES.test(before) || /^solution$/i.test(callee) || lead.trim() === '';
  const sizes = [Number(match[1]), Number(match[2])];
  const [m, n] = /\bn[\s|,]+m[\s|,]+puddles/.test(before) ? sizes.reverse() : sizes;
  const isDoubtful = !isCertain && !TELLING_CALL.test(callee);
  return { m, n, start: list.start - match[0].length, isCertain, isDoubtful };
}

/** The callee and the first two arguments of a call whose third is the list or its name, and where that stands. */
function callWith(text: string, list: Span, name: string): { parts: string[]; at: number } | undefined {
  const around = NAMES_BEFORE.exec(textBefore(text, list.start, 120));
  if (around) return { parts: around.slice(1), at: list.end };
  const pattern = new RegExp(String.raw`(\w+)\(\s*\$?(\w+),\s*\$?(\w+),\s*[&$]?${name}\b`);
  const later = name ? pattern.exec(text.slice(list.end, list.end + REACH)) : null;
  return later ? { parts: later.slice(1), at: list.end + later.index } : undefined;
}

function sizeByName(text: string, list: Span): MapSize | undefined {
  const name = nameBefore(text, list.start);
  if (isCalledGrid(name)) return undefined;
  const call = callWith(text, list, name);
  const [callee, ...sizeArguments] = call?.parts ?? [];
  const before = textBefore(text, list.start, 60);
  const isCertain = PUDDLES.test(name) || callee === 'solution' || /puddles *=[\d, ]+$/.test(before);
  const followsSize = /\bn *= *\d+, *\w+ *= *$/.test(before);
  if (!isCertain && !callee && !followsSize) return undefined;
  const numbers = numbersNear(text, list, call?.at ?? list.end);
  for (const pair of callee ? [sizeArguments] : SIZE_NAMES.map((names) => names.split(' '))) {
    const [m, n] = pair.map((each) => (/^\d+$/.test(each) ? Number(each) : numbers.get(each.toLowerCase())));
    if (m !== undefined && n !== undefined) return { m, n, isCertain, isDoubtful: !isCertain };
  }
  return undefined;
}

/** Says so if a grid has the look of the puddles and their name, or their place in the judge's call. */
export function notesOnPairs(text: string, { grid, span }: FoundGrid): string[] {
  return grid.cols === 2 && grid.min > 0 && PUDDLES_FOLLOW.test(textBefore(text, span.start, 120))
    ? [
        t(
          'The pairs were read as a grid. Puddles must be one literal, with plain numbers for m and n near it.',
        ),
      ]
    : [];
}

export function mapSizeNear(text: string, list: Span): MapSize | undefined {
  return sizeInFront(text, list) ?? sizeByName(text, list);
}
