// A memo that was printed as a dictionary: `{(0, 0): 7}`, `Map(2) {'0,0' => 7}` or lines of `dp[0][0] = 7`.
import { t } from '@vscode/l10n';
import type { Work } from '../../work';
import { MAX_CELLS } from '../limits';
import { badCell, cutShort, tooLarge } from '../refusals';
import { type PrintedTable, type PrintedValue, printedValue } from './table';

const INDICES = String.raw`-?\d{1,9}(?:(?:\s?[,:|_ ]\s?|(?<=\d)-|\]\[)-?\d{1,9}){1,3}`;
const ENTRY = new RegExp(
  String.raw`[(["'{](${INDICES})[)\]"'}]\s*(?:=>|->|[:=])\s*(np\.\w+\([^()]*\)|[^\s,;})\]]+)`,
  'g',
);

export function* keyedTable(text: string): Work<PrintedTable | undefined> {
  if (text.slice(0, 2000).search(ENTRY) < 0) return undefined;
  if (text.lastIndexOf('{') > text.lastIndexOf('}')) throw cutShort({ start: text.length, end: text.length });
  const entries = new Map<string, PrintedValue>();
  const sizes: number[] = [];
  let hasNegative = false;
  for (const { 0: entry, 1: key, 2: valueText, index } of text.matchAll(ENTRY)) {
    const indices = key.match(/(?<!\d)-?\d+/g)!.map(Number);
    if (indices.some((each) => each < 0)) {
      hasNegative = true;
      continue;
    }
    const value = printedValue(valueText);
    if (value === undefined)
      throw badCell(valueText, [indices[0], indices[1]], { start: index, end: index + entry.length });
    if (sizes.length > 0 && indices.length !== sizes.length) return undefined;
    indices.forEach((each, axis) => (sizes[axis] = Math.max(sizes[axis] ?? 0, each + 1)));
    entries.set(indices.join(), value);
    if (Math.max(entries.size, ...sizes) > MAX_CELLS) throw tooLarge();
    if (entries.size % 2000 === 0) yield index / text.length;
  }
  const notes = hasNegative ? [t('Entries with a negative index were left out.')] : [];
  return {
    sizes,
    keyed: true,
    notes,
    get: (indices) => entries.get(indices.join()) ?? null,
  };
}
