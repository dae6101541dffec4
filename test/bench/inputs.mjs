/** Returns a function that draws an integer from `low` to `high`. */
export function seeded(seed) {
  let state = seed + 1;
  return (low, high) =>
    low + Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * (high - low + 1));
}

const between = (low, high) => (draw) => draw(low, high);
/** The corners are kept clear, so that there is nearly always a path to find. */
const walled = (wall, percent, open) => (draw, isNearCorner) =>
  !isNearCorner && draw(1, 100) <= percent ? wall : open(draw);
const bits = (draw) => Number(draw(1, 10) > 1);

/** Rows, columns and cells at each judge's limit. */
export const JUDGES = {
  dungeon: [200, 200, between(-1000, 1000)],
  'school-route': [100, 100, walled(1, 5, () => 0)],
  'cherry-pickup': [50, 50, walled(-1, 10, between(0, 1))],
  'unique-paths': [100, 100, walled(1, 20, () => 0)],
  'grid-paths': [1000, 1000, walled('#', 5, () => '.')],
  'min-path-sum': [200, 200, between(0, 200)],
  'max-path-sum': [1000, 1000, between(0, 100)],
  triangle: [200, 'triangle', between(-10_000, 10_000)],
  'max-triangle': [500, 'triangle', between(0, 9999)],
  'falling-path': [100, 100, between(-100, 100)],
  'falling-path-2': [200, 200, between(-99, 99)],
  'cherry-pickup-2': [70, 70, between(0, 100)],
  'maximal-square': [1000, 1000, bits],
  'count-squares': [300, 300, bits],
  'maximal-rectangle': [200, 200, bits],
  'longest-increasing-path': [500, 500, between(1, 1_000_000)],
  'downhill-paths': [500, 500, between(1, 10_000)],
  'jump-paths': [100, 100, between(1, 9)],
  'pipe-move': [32, 32, walled(1, 5, () => 0)],
  'paint-house': [1000, 3, between(1, 1000)],
  'land-grab': [100_000, 4, between(1, 100)],
  'points-with-cost': [100, 1000, between(0, 100_000)],
  'divisible-paths': [200, 250, between(0, 100)],
  'max-product-path': [15, 15, between(-4, 4)],
};

export const list = (draw, length, low, high) => Array.from({ length }, () => draw(low, high));
export const word = (draw, length, letters) =>
  Array.from({ length }, () => letters[draw(0, letters.length - 1)]).join('');

/** The size and the inputs at the judge's limit, for the problems on lists that are too small to race. */
export const LIST_JUDGES = {
  'climbing-stairs': ['45', () => ({ n: 45 })],
  'house-robber': ['100', (draw) => ({ nums: list(draw, 100, 0, 400) })],
  'max-subarray': ['100,000', (draw) => ({ nums: list(draw, 100_000, -10_000, 10_000) })],
  'stair-score': ['300', (draw) => ({ scores: list(draw, 300, 1, 10_000) })],
};

/** Cells fewer than `clear` steps from the first or the last corner are no walls. */
export function randomGrid(draw, id, rows = JUDGES[id][0], cols = JUDGES[id][1], clear = 6) {
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: cols === 'triangle' ? r + 1 : cols }, (_, c) =>
      JUDGES[id][2](draw, r + c < clear || r + c > rows + cols - 2 - clear),
    ),
  );
}

export const asInput = (grid) =>
  `${grid.length} ${grid[0].length}\n${grid.map((row) => row.join(' ')).join('\n')}\n`;
export const asLiteral = (grid) =>
  `[\n${grid.map((row) => `  ${JSON.stringify(row).replaceAll(',', ', ')},\n`).join('')}]`;
