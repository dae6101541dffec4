import { type Grid, cellOf } from '../grid';
import { textBefore } from '../source';

const GRID_NAME = /grid|board|ma[pt]|maze|dungeon|field|triangle|land|room|cherr|격자|지도/i;
const OTHER_NAME =
  /^d[xyrcij]+s?$|^dirs?$|direction|delta|offset|^moves?$|neighbo|edge|interval|range|quer(y|ie)|pairs?$|coord|prereq/i;

/** The variable or key that a literal is given to, or ''. */
export function nameBefore(text: string, offset: number): string {
  const statement = textBefore(text, offset, 120).replace(/^[^]*[;,](?![^<[]*[>\]])/, '');
  const assigned = /([\p{L}_][\p{L}\w]*)["'*]*\s*(?:\[\w*\])*(?::[^=\n]{1,50})?\s*(?::?=|<-|:)[^=:]*$/u;
  return (assigned.exec(statement) ?? /(\w+)\s*$/.exec(statement))?.[1] ?? '';
}

export function namesGrid(name: string): boolean {
  return GRID_NAME.test(name);
}

/** Whether the grid is a list of different small steps, one to a row or, in two rows, one to a column. */
function isOffsetTable(grid: Grid): boolean {
  const byRow = grid.cols === 2;
  const count = byRow ? grid.rows : grid.cols;
  const reach = Math.max(-grid.min, grid.max);
  if (grid.triangle || grid.symbols || count < 2 || count > 9 || reach > (count === 8 ? 2 : 1)) return false;
  if (!byRow && (grid.rows !== 2 || count < 4)) return false;
  const steps = Array.from({ length: count }, (_, i) =>
    [0, 1].map((axis) => (byRow ? cellOf(grid, i, axis) : cellOf(grid, axis, i))).join(),
  );
  return new Set(steps).size === count && (count > 4 || !steps.includes('0,0'));
}

/** Whether a literal is probably meant as a grid, and not as some other table. */
export function isLikely(grid: Grid, text: string, start: number): boolean {
  const name = nameBefore(text, start);
  if (namesGrid(name)) return true;
  if (OTHER_NAME.test(name) || isOffsetTable(grid)) return false;
  if (grid.values.length === 1) return text[start] === '[' && /[=(:,]\s*$/.test(textBefore(text, start, 8));
  return (
    !grid.symbols ||
    new Set(grid.symbols.subarray(0, 100)).size <= Math.max(2, Math.min(6, grid.symbols.length / 2))
  );
}
