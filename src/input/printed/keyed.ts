// A memo that was printed as a map, such as `{(0, 0): 7}`, `{0,0=7}` or `{0: {0: 7}}`, or as lines of `dp[0][0] = 7`.
import type { Work } from '../../work';
import { MAX_CELLS } from '../limits';
import { badCell, cutShort, tooLarge } from '../refusals';
import { Entries, indicesIn, MAX_RANK } from './entries';
import { type PrintedTable, printedValue } from './table';

const VALUE = String.raw`np\.\w+\([^()]*\)|[^\s,;{}()[\]]+`;
const ARROW = String.raw`\s*(?:=>|->|[:=])\s*`;
/** In quotes, in brackets, a number, or in Java several with any marks between them. */
const KEY = String.raw`"[^"\n]{1,80}"|'[^'\n]{1,80}'|\w{0,40}[([{](?:[^()[\]{}\n]|\([^()\n]{0,20}\)){1,80}[)\]}]|-?\d+(?:[-,:|_#@/ ]{1,3}\d+){1,3}(?==)|-?\d+`;
const MAP_START = new RegExp(String.raw`(?:\{|\bmap\[)(?=\s*(?:${KEY})${ARROW})`);
const MAP_KEY = new RegExp(`(${KEY})${ARROW}`, 'y');
const MAP_VALUE = new RegExp(String.raw`(?:Map\(\d+\) |defaultdict\([^{\n]{0,80}|map)?([{[(])|${VALUE}`, 'y');
const GAP = /[\s,;]*/y;

const INDICES = String.raw`-?\d{1,9}(?:(?:\s?[,:|_ ]\s?|(?<=\d)-|\]\[)-?\d{1,9}){1,3}`;
/** With one index, the value must end the line: `dp[0] = 1 2 3` is a row. */
const LINE = new RegExp(
  String.raw`[(["'](${INDICES})[)\]"']${ARROW}(${VALUE})|\w[([](\d{1,9})[)\]]${ARROW}(${VALUE})(?=[ \t\r]*$)`,
  'gm',
);
const HEAD = 2000;

export function* keyedTable(text: string): Work<PrintedTable | undefined> {
  const entries = new Entries(true);
  let count = 0;
  function add(indices: number[], valueText: string, start: number): boolean {
    if (!indices.length) return false;
    const value = printedValue(valueText);
    if (value === undefined)
      throw badCell(valueText, [indices[0], indices[1] ?? 0], { start, end: start + valueText.length });
    if (++count > MAX_CELLS) throw tooLarge();
    return entries.add(indices, value);
  }

  const map = MAP_START.exec(text.slice(0, HEAD));
  if (map) return (yield* readMap(text, map.index + map[0].length, add)) ? entries.table() : undefined;
  if (text.slice(0, HEAD).search(LINE) < 0) return undefined;
  for (const match of text.matchAll(LINE)) {
    const valueText = match[2] ?? match[4];
    if (!add(indicesIn(match[1] ?? match[3]), valueText, match.index + match[0].length - valueText.length))
      return undefined;
    if (count % 2000 === 0) yield match.index / text.length;
  }
  // One such line beside other numbers is a remark on a table.
  return count > 1 || entries.sizes.length > 1 ? entries.table() : undefined;
}

/** Reads from after a map's opening bracket to its closing one. Its values may be maps or lists in turn. */
function* readMap(
  text: string,
  at: number,
  add: (indices: number[], value: string, start: number) => boolean,
): Work<boolean> {
  const open = [{ path: [] as number[], next: 0 }];
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  for (let steps = 1; open.length; steps++) {
    if (steps % 2000 === 0) yield at / text.length;
    take(GAP);
    if (at >= text.length) throw cutShort({ start: at, end: at });
    if ('}])'.includes(text[at])) {
      // The `)` that ends a `defaultdict(…)` closes nothing of its own.
      at += text.startsWith('})', at) && open.length > 1 ? 2 : 1;
      open.pop();
      continue;
    }
    const parent = open[open.length - 1];
    const key = take(MAP_KEY);
    const path = [...parent.path, ...(key ? indicesIn(key[1]) : [parent.next++])];
    const value = take(MAP_VALUE);
    if (!value || (!key && open.length === 1) || open.length > MAX_RANK) return false;
    if (value[1]) open.push({ path, next: 0 });
    else if (!add(path, value[0], value.index)) return false;
  }
  return true;
}
