// A flat list that the code around it folds into rows.
import { t } from '@vscode/l10n';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { shapeMismatch } from '../refusals';
import { foundIn } from '../sheet/found';
import { folded } from '../sheet/layout';
import { type Source, textBefore } from '../source';
import type { Nest } from './nest';

interface Shape {
  rows?: number;
  cols?: number;
  byColumn?: boolean;
}

function size(digits: string | undefined): number | undefined {
  return Number(digits) > 0 ? Number(digits) : undefined;
}

/** R's `matrix(c(…), nrow, ncol, byrow)`, whose arguments may be named, and which fills columns first. */
function shapeInR(after: string): Shape | undefined {
  const named = new Map<string, string>();
  const positional: string[] = [];
  for (const [, name, value] of after.split(')')[0].matchAll(/,\s*(?:(\w+)\s*=\s*)?(\w+)/g)) {
    if (name) named.set(name, value.replace(/L$/, ''));
    else positional.push(value.replace(/L$/, ''));
  }
  const [rows, cols, byRow] = ['nrow', 'ncol', 'byrow'].map((name) => named.get(name) ?? positional.shift());
  return { rows: size(rows), cols: size(cols), byColumn: !byRow?.startsWith('T') };
}

function shapeAround({ text, languageId }: Source, { span }: Nest): Shape | undefined {
  const before = textBefore(text, span.start, 80);
  const after = text.slice(span.end, span.end + 160);
  if (/\bmatrix\(\s*(?:data\s*=\s*)?c$/.test(before)) return shapeInR(after);
  const call = /\breshape\(\s*$/.test(before) ? /^\s*,\s*[([]?(-?\d+)[, ]\s*(-?\d+)[)\]]/.exec(after) : null;
  const [, rows, cols] =
    call ??
    /^\)?\.(?:reshape|view)\(\(?(-?\d+),\s*(-?\d+)\)+(?!,\s*order)/.exec(after) ??
    /\w\s*\[(\d*)\]\[(\d+)\]\s*=\s*$/.exec(text[span.start] === '{' ? before : '') ??
    [];
  return { rows: size(rows), cols: size(cols), byColumn: !!call && /matlab|octave|julia/.test(languageId) };
}

export function* reshaped(source: Source, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet, span } = nest;
  const shape = shapeAround(source, nest);
  // `int dp[9][9] = {0}` only clears the array.
  if (!(shape?.rows ?? shape?.cols) || sheet.count < 2 || sheet.otherCount * 2 > sheet.count)
    return undefined;
  const rows = shape!.rows ?? sheet.count / shape!.cols!;
  const cols = shape!.cols ?? sheet.count / rows;
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows * cols !== sheet.count)
    throw shapeMismatch(sheet.count, span);
  const layout = shape!.byColumn ? { ...folded(0, cols, rows), byColumn: true } : folded(0, rows, cols);
  const notes = shape!.byColumn ? [t('The values fill the grid column by column.')] : [];
  return yield* foundIn(source, { sheet, layout, span, notes, symbols: 'quoted' });
}
