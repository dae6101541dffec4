// A flat list that the code around it folds into rows.
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { shapeMismatch } from '../refusals';
import { foundIn } from '../cells/found';
import { folded } from '../cells/shape';
import { type ReaderInput, textBefore } from '../reader-input';
import type { Nest } from './nest';
import { oriented } from './transpose';

/** The sizes as they are written. One of them may be missing or -1. */
interface Shape {
  rows?: string;
  cols?: string;
  byColumn: boolean;
}

/** R's `matrix(c(…), nrow, ncol, byrow)`, whose arguments may be named, and which fills columns first. */
function shapeInR(otherArguments: string): Shape {
  const named = new Map<string, string>();
  const positional: string[] = [];
  for (const [, name, value] of otherArguments.matchAll(/(?:(\w+)\s*=\s*)?(\w+)/g)) {
    if (name) named.set(name, value);
    else positional.push(value);
  }
  const [rows, cols, byRow] = ['nrow', 'ncol', 'byrow'].map((name) => named.get(name) ?? positional.shift());
  return { rows, cols, byColumn: !byRow?.startsWith('T') };
}

function shapeAround({ text, languageId }: ReaderInput, { span }: Nest): Shape | undefined {
  const before = textBefore(text, span.start, 80);
  const after = text.slice(span.end, span.end + 160);
  const matrix = /\bmatrix\(([^()]*?)(?:data\s*=\s*)?c$/.exec(before);
  if (matrix) return shapeInR(matrix[1] + after.split(')')[0]);
  const array = /\barray\(\s*c$/.test(before) && /^,\s*(?:dim\s*=\s*)?c\((\d+),\s*(\d+)\)/.exec(after);
  if (array) return { rows: array[1], cols: array[2], byColumn: true };
  const call = /\breshape\(\s*$/.test(before) && /^\s*,\s*[([]?(-?\d+)[, ]\s*(-?\d+)[)\]]/.exec(after);
  const method = /^\)?\.(?:reshape|view)\(\(?(-?\d+),\s*(-?\d+)\)?(?:, ?order=.([CF]).)?\)(?!, ?order)/.exec(
    after,
  );
  const declaration = text[span.start] === '{' && /\w\s*\[(\d*)\]\[(\d+)\]\s*=\s*$/.exec(before);
  const sizes = call || method || declaration;
  if (!sizes) return undefined;
  return {
    rows: sizes[1],
    cols: sizes[2],
    byColumn: call
      ? /matlab|octave|julia|fortran/i.test(languageId) || /^[^\n]*order=.F/.test(after)
      : method?.[3] === 'F',
  };
}

export function* reshaped(source: ReaderInput, nest: Nest): Work<FoundGrid | undefined> {
  const { sheet, span } = nest;
  // `int dp[9][9] = {0}` only clears the array.
  const shape = sheet.count > 1 && sheet.otherCount * 2 <= sheet.count && shapeAround(source, nest);
  if (!shape) return undefined;
  const [givenRows, givenCols] = [shape.rows, shape.cols].map((size) => Math.max(0, parseInt(size ?? '')));
  if (!givenRows && !givenCols) return undefined;
  const rows = givenRows || sheet.count / givenCols;
  const cols = givenCols || sheet.count / rows;
  if (rows % 1 !== 0 || cols % 1 !== 0 || rows * cols !== sheet.count) throw shapeMismatch(sheet.count, span);
  const layout = shape.byColumn ? { ...folded(0, cols, rows), byColumn: true } : folded(0, rows, cols);
  return yield* foundIn(source, { sheet, span, symbols: 'quoted', ...oriented(source, nest, layout) });
}
