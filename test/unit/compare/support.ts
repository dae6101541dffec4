import { compare } from '../../../src/compare/compare';
import { tableOfDump } from '../../../src/input/variable/dump';
import { finish } from '../../../src/work';
import { filled, solved } from '../solving';

export const P = 1_000_000_007;

export function seeded(seed) {
  let state = seed * 7919 + 12345;
  return (low, high) => low + ((state = (state * 48271) % 0x7fffffff) % (high - low + 1));
}

/** Nested arrays of these sizes, filled with one value. */
export const array = (value, size, ...rest) =>
  Array.from({ length: size }, () => (rest.length ? array(value, ...rest) : value));

export const sizeOf = (grid) => [grid.length, grid[0].length];

/** Visits every cell row by row, or in the opposite order. */
export function forward(grid, visit) {
  grid.forEach((row, r) => row.forEach((cell, c) => visit(r, c, cell)));
}

export function backward(grid, visit) {
  for (let r = grid.length - 1; r >= 0; r--)
    for (let c = grid[r].length - 1; c >= 0; c--) visit(r, c, grid[r][c]);
}

const numbers = (low, high) => (random, rows, cols) => filled(rows, cols, () => random(low, high));
const walls = (wall, open) => (random, rows, cols) => {
  const odds = random(3, 12);
  const isEnd = (r, c) => r + c === 0 || r + c === rows + cols - 2;
  return filled(rows, cols, (r, c) => (!isEnd(r, c) && !random(0, odds) ? wall : random(0, open)));
};
const triangle = (random, rows) =>
  Array.from({ length: rows }, (_, r) => array(0, r + 1).map(() => random(0, 20)));

const GRIDS = {
  dungeon: (random, rows, cols) =>
    numbers(
      ...[
        [-9, 5],
        [-30, 30],
        [-3, 3],
        [-1000, 1000],
      ][random(0, 3)],
    )(random, rows, cols),
  'school-route': walls(1, 0),
  'unique-paths': walls(1, 0),
  'cherry-pickup': walls(-1, 1),
  'min-path-sum': (random, rows, cols) => numbers(0, [3, 9, 200][random(0, 2)])(random, rows, cols),
  triangle,
  'max-triangle': triangle,
  'falling-path': numbers(-20, 20),
  'falling-path-2': (random, rows, cols) => numbers(-20, 20)(random, rows, cols + 1),
  'cherry-pickup-2': (random, rows, cols) => numbers(0, 9)(random, rows, cols + 1),
  'maximal-square': (random, rows, cols) => filled(rows, cols, () => Math.sign(random(0, 4))),
  'maximal-rectangle': (random, rows, cols) => filled(rows, cols, () => Math.sign(random(0, 4))),
  'longest-increasing-path': numbers(0, 20),
  'downhill-paths': (random, rows, cols) => filled(rows, cols, (r, c) => 100 - 4 * (r + c) + random(0, 6)),
  'jump-paths': (random, rows, cols) =>
    filled(rows, cols, (r, c) => (r + c === rows + cols - 2 ? 0 : random(1, 2))),
  'paint-house': (random, rows) => numbers(1, 20)(random, rows, 3),
  'divisible-paths': numbers(0, 9),
  'pipe-move': (random, rows, cols) =>
    walls(1, 0)(random, rows + 2, cols + 2).map((row, r) =>
      row.map((cell, c) => (r === 0 && c < 2 ? 0 : cell)),
    ),
};

/** Seeded grids, of which some are square, some also symmetric, and some a single row or column. */
export function* gridsFor(problem, count, least = 1, most = 7) {
  for (let seed = 0; seed < count; seed++) {
    const random = seeded(seed);
    const rows = random(least, most);
    const grid = GRIDS[problem](random, rows, seed % 2 ? random(least, most) : rows);
    const isSymmetric =
      seed % 10 === 0 && problem !== 'pipe-move' && grid.every((row) => row.length === grid.length);
    yield isSymmetric ? grid.map((row, r) => row.map((_, c) => grid[Math.min(r, c)][Math.max(r, c)])) : grid;
  }
}

function dumpOf(value) {
  if (Array.isArray(value)) return Array.from(value, dumpOf);
  return value instanceof Map
    ? Object.fromEntries([...value].map(([key, each]) => [key, dumpOf(each)]))
    : String(value);
}

export function compared(problem, grid, table, options = {}) {
  const user = finish(tableOfDump(dumpOf(table)));
  return finish(compare(solved(problem, grid, { k: 3 }), user, { source: 'dp', ...options }));
}

export const cellOf = ({ firstWrong }) => firstWrong?.table.cellsOf(firstWrong.offset)[0] ?? null;

export const report = (grid, table, { verdict, cause, layouts, layout }) =>
  `grid ${JSON.stringify(grid)}\ntable ${JSON.stringify(dumpOf(table)).replaceAll('"', '').slice(0, 400)}\n${layouts[layout]}: ${verdict} ${cause ?? ''}`;

export const transpose = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]));
export const turn = (rows) => rows.map((row) => row.toReversed()).reverse();
