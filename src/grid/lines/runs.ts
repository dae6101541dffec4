// Whether unbroken runs such as `0110` or `..#.` are rows of cells, and whether symbols make a map.
import type { Layout } from '../sheet/layout';
import type { Sheet } from '../sheet/sheet';
import type { RowText } from './row-text';

/** Why runs are split: `any` digit may then be a cell, or only those of `bits`. */
export type Split = 'any' | 'bits' | undefined;

const widthOf = (run: string): number => run.replace(/[-−](?=\d)/g, '').length;
const allSame = <T>(items: T[]): boolean => items.every((item) => item === items[0]);

/** `01-1` over `10-1`: cells that lost their spaces. Dates and telephone numbers have their dashes in line. */
function isSquashed(runs: string[]): boolean {
  if (!runs.some((run) => /\d[-−]\d/.test(run)) || runs.some((run) => /[-−](?![1-9])/.test(run)))
    return false;
  return allSame(runs.map(widthOf)) && !allSame(runs.map((run) => run.replace(/\d/g, '0')));
}

/** Judges by the first rows of a block. */
export function splitOf(text: string, sample: RowText[]): Split {
  const lines = sample.map(({ start, end }) => text.slice(start, Math.min(end, start + 10_000)));
  const runs = lines.filter((_, i) => sample[i].separator === '');
  if (runs.length * 2 < lines.length) return undefined;
  if (sample.some((row) => row.separator === '' && row.holds === 'symbols')) return 'any';
  if (!runs.every((run) => /^[-−\d]+$/.test(run))) return undefined;

  const sized = sample.slice(0, 2).findIndex((row) => row.separator !== '');
  if (sized >= 0) {
    const [n, m] = lines[sized].split(/[\s,]+/).map(Number);
    const first = sample[sized + 1];
    if (m === 1 || first?.separator !== '') return undefined;
    return first.end - first.start > 1 || n === 1 ? 'any' : undefined;
  }
  for (const header of [0, 1]) {
    const n = Number(lines[header]);
    const body = lines.slice(header + 1, header + 1 + n);
    const isWhole = body.length === n || sample.length > 20;
    if (n > 1 && body.length > 1 && isWhole && body.every((run) => widthOf(run) === Math.min(n, 10_000)))
      return 'any';
  }
  const body =
    runs.length > 2 && Number(runs[0]) > 1 && widthOf(runs[0]) !== widthOf(runs[1]) ? runs.slice(1) : runs;
  const isBits = body.every((run) => /^(?:0|[-−]?1)+$/.test(run) && widthOf(run) > 1);
  if (isBits && (allSame(body.map(widthOf)) || body.some((run) => /^0|\d[-−]/.test(run) || run.length > 4)))
    return 'bits';
  return isSquashed(body) ? 'any' : undefined;
}

/** Whether symbols make a map, and not a list of words, a banner or numbers with a slip among them. */
export function isMap(sheet: Sheet, layout: Layout, split: boolean, sized: boolean): boolean {
  const start = layout.startOf(0);
  const cells = Array.from(
    { length: Math.min(2000, layout.startOf(layout.lines - 1) + layout.width - start) },
    (_, i) => {
      const mark = sheet.marks![start + i];
      return mark ? String.fromCodePoint(Math.min(mark, 0xfffd)) : String(sheet.values[start + i]);
    },
  );
  const symbols = cells.filter((cell) => !/\d/.test(cell));
  const kinds = new Set(cells);
  if (symbols.length === 0) return true;
  // Digits with a start, a goal or walls among them.
  if (symbols.length * 2 < cells.length) {
    const isBits = cells.every((cell) => !/[2-9]|\d\d/.test(cell));
    const landmarks = split
      ? sized
        ? /[^-]/
        : isBits
          ? /[SEGX#*]/
          : /[SEGX#]/
      : isBits
        ? /[SEGX#.]/
        : /[SEG#]/;
    return (
      symbols.every((symbol) => landmarks.test(symbol)) &&
      (split || cells.every((cell) => !/\d\d/.test(cell)))
    );
  }
  if (sized) return true;
  if (kinds.size === 1)
    return kinds.has('.') && layout.width > 1 && !(layout.width === 3 && layout.lines === 2);
  const counts = [...kinds].map((kind) => cells.filter((cell) => cell === kind).length).sort((a, b) => b - a);
  const ground = cells.filter((cell) => /[.#*OXox0]|[^ -~]/.test(cell)).length;
  return ground * 2 >= cells.length && (counts[0] + counts[1]) * 2 >= cells.length;
}
