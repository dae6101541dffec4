// Each problem's rule as its judge states it, with no dynamic programming: list every candidate, and score it.

const P = 1_000_000_007;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const cellsOf = (grid) => grid.flatMap((row, r) => row.map((_, c) => [r, c]));
const along = (grid, path) => path.map(([r, c]) => grid[r][c]);
const total = (grid, paths) =>
  sum(along(grid, [...new Map(paths.flat().map((cell) => [`${cell}`, cell])).values()]));
const isCorner = (grid, [r, c]) => r === grid.length - 1 && c === grid[r].length - 1;
const isBottom = (grid, [r]) => r === grid.length - 1;

/** Every walk from the starts that may end where it does. `next` lists the cells after a walk so far. */
function walks(grid, starts, next, mayEnd) {
  const extend = (path) => [
    ...(mayEnd(grid, path.at(-1)) ? [path] : []),
    ...next(path.at(-1), path).flatMap((cell) =>
      grid[cell[0]]?.[cell[1]] === undefined ? [] : extend([...path, cell]),
    ),
  ];
  return starts.filter(([r, c]) => grid[r]?.[c] !== undefined).flatMap((start) => extend([start]));
}

const by =
  (...moves) =>
  ([r, c]) =>
    moves.map(([down, right]) => [r + down, c + right]);
const [RIGHT, DOWN, DIAGONAL] = [
  [0, 1],
  [1, 0],
  [1, 1],
];
const around = by(RIGHT, DOWN, [0, -1], [-1, 0]);
const corner = (grid, next = by(RIGHT, DOWN)) => walks(grid, [[0, 0]], next, isCorner);
const avoiding = (grid, wall) => corner(grid).filter((path) => !along(grid, path).includes(wall));
const topRow = (grid) => grid[0].map((_, c) => [0, c]);
const falls = (grid, starts) => walks(grid, starts, by([1, -1], DOWN, DIAGONAL), isBottom);
const picks = (grid, allows) =>
  walks(
    grid,
    topRow(grid),
    ([r, c]) => grid[0].flatMap((_, j) => (allows(c, j) ? [[r + 1, j]] : [])),
    isBottom,
  );
const descents = (grid) => walks(grid, [[0, 0]], by(DOWN, DIAGONAL), isBottom);
const singly = (paths) => paths.map((path) => [path]);
const pairs = (first, second) => first.flatMap((a) => second.map((b) => [a, b]));

function best(pick, candidates, score = total, otherwise = undefined) {
  return (grid) => {
    const all = candidates(grid);
    const answer = all.length ? pick(...all.map((paths) => score(grid, paths))) : otherwise;
    return { answer, routes: all.filter((paths) => score(grid, paths) === answer) };
  };
}

const count = (paths) => (grid, params) => ({
  answer: paths(grid, params).length % P,
  routes: singly(paths(grid, params)),
});
const otherColumn = (grid) => singly(picks(grid, (c, j) => c !== j));

function blocks(grid, isSquare) {
  return pairs(cellsOf(grid), cellsOf(grid))
    .map(([from, to]) => ({ from, to, height: to[0] - from[0] + 1, width: to[1] - from[1] + 1 }))
    .filter(({ height, width }) => height > 0 && width > 0 && (!isSquare || height === width))
    .filter(({ from, to }) =>
      grid.slice(from[0], to[0] + 1).every((row) => !row.slice(from[1], to[1] + 1).includes(0)),
    );
}

const largest = (isSquare) => (grid) => {
  const answer = Math.max(0, ...blocks(grid, isSquare).map(({ height, width }) => height * width));
  const winners = blocks(grid, isSquare).filter(({ height, width }) => height * width === answer);
  return { answer, routes: winners.map(({ from, to }) => ({ from, to })) };
};

function pipeSteps(grid, [r, c], path) {
  const [fromRow, fromCol] = path.at(-2) ?? [0, 0];
  const isFree = (row, col) => grid[row]?.[col] === 0;
  return [
    fromCol !== c && isFree(r, c + 1) && [r, c + 1],
    fromRow !== r && isFree(r + 1, c) && [r + 1, c],
    isFree(r, c + 1) && isFree(r + 1, c) && isFree(r + 1, c + 1) && [r + 1, c + 1],
  ].filter(Boolean);
}

function leastHealth(grid, [path]) {
  for (let start = 1; ; start++) {
    let health = start;
    if (along(grid, path).every((change) => (health += change) >= 1)) return start;
  }
}

const OPEN = [0, 0, 0, 1];
const SMALL = [-3, -1, 0, 1, 2, 5];
const DIGITS = [0, 1, 2, 3, 7];

/** `cells` are the values to draw from. `solve` gives the answer and every route that reaches it. */
export const oracles = {
  dungeon: { cells: SMALL, solve: best(Math.min, (grid) => singly(corner(grid)), leastHealth) },
  'school-route': { cells: OPEN, solve: count((grid) => avoiding(grid, 1)) },
  'unique-paths': { cells: OPEN, solve: count((grid) => avoiding(grid, 1)) },
  'grid-paths': { cells: ['.', '.', '.', '#'], solve: count((grid) => avoiding(grid, '#')) },
  'cherry-pickup': {
    cells: [-1, 0, 0, 1, 1, 1],
    solve: best(Math.max, (grid) => pairs(avoiding(grid, -1), avoiding(grid, -1)), total, 0),
  },
  'cherry-pickup-2': {
    cells: DIGITS,
    solve: best(Math.max, (grid) => pairs(falls(grid, [[0, 0]]), falls(grid, topRow(grid).slice(-1)))),
  },
  'min-path-sum': { cells: DIGITS, solve: best(Math.min, (grid) => singly(corner(grid))) },
  'max-path-sum': {
    cells: DIGITS,
    solve: best(Math.max, (grid) => singly(corner(grid, by(RIGHT, DOWN, DIAGONAL)))),
  },
  triangle: { cells: SMALL, triangle: true, solve: best(Math.min, (grid) => singly(descents(grid))) },
  'max-triangle': { cells: DIGITS, triangle: true, solve: best(Math.max, (grid) => singly(descents(grid))) },
  'falling-path': { cells: SMALL, solve: best(Math.min, (grid) => singly(falls(grid, topRow(grid)))) },
  'falling-path-2': { cells: SMALL, solve: best(Math.min, otherColumn, total, null) },
  'paint-house': { cells: DIGITS, cols: 3, solve: best(Math.min, otherColumn) },
  'land-grab': { cells: DIGITS, cols: 4, solve: best(Math.max, otherColumn) },
  'points-with-cost': {
    cells: DIGITS,
    solve: best(
      Math.max,
      (grid) => singly(picks(grid, () => true)),
      (grid, [path]) =>
        total(grid, [path]) - sum(path.slice(1).map(([r, c]) => Math.abs(c - path[r - 1][1]))),
    ),
  },
  'maximal-square': { cells: [0, 1, 1, 1], solve: largest(true) },
  'maximal-rectangle': { cells: [0, 1, 1, 1], solve: largest(false) },
  'count-squares': {
    cells: [0, 1, 1, 1],
    solve: (grid) => ({ answer: blocks(grid, true).length, routes: [] }),
  },
  'longest-increasing-path': {
    cells: DIGITS,
    solve: best(
      Math.max,
      (grid) =>
        singly(
          walks(
            grid,
            cellsOf(grid),
            (at) => around(at).filter(([r, c]) => grid[r]?.[c] > grid[at[0]][at[1]]),
            () => true,
          ),
        ),
      (_, [path]) => path.length,
    ),
  },
  'downhill-paths': {
    cells: [1, 2, 3, 4, 5, 6, 7],
    solve: count((grid) =>
      corner(grid, (at) => around(at).filter(([r, c]) => grid[r]?.[c] < grid[at[0]][at[1]])),
    ),
  },
  'jump-paths': {
    cells: [0, 1, 1, 1, 2],
    solve: count((grid) =>
      corner(grid, ([r, c]) => (grid[r][c] ? by([0, grid[r][c]], [grid[r][c], 0])([r, c]) : [])),
    ),
  },
  'pipe-move': {
    cells: [0, 0, 0, 0, 0, 0, 0, 1],
    solve: count((grid) =>
      grid[0][1] === 0 ? walks(grid, [[0, 1]], (at, path) => pipeSteps(grid, at, path), isCorner) : [],
    ),
  },
  'divisible-paths': {
    cells: DIGITS,
    solve: count((grid, { k }) => corner(grid).filter((path) => total(grid, [path]) % k === 0)),
  },
  'max-product-path': {
    cells: [-4, -1, 0, 1, 2, 3],
    solve(grid) {
      const found = best(
        Math.max,
        () => singly(corner(grid)),
        (_, [path]) => along(grid, path).reduce((a, b) => a * b) + 0,
      )(grid);
      return found.answer < 0 ? { answer: -1, routes: [] } : { ...found, answer: found.answer % P };
    },
  },
};
