// What is timed against C++: every built-in problem whose judge allows 250,000 entries, or millions of steps.

import { asInput, list, randomGrid, word } from './inputs.mjs';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';

const lines = (...rows) => `${rows.map((row) => [row].flat().join(' ')).join('\n')}\n`;
const asMap = (grid) => lines([grid.length, grid[0].length], ...grid.map((row) => row.join('')));
const afterCount = (grid) => lines(grid.length, ...grid);
export const statement = (inputs) =>
  Object.entries(inputs)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(', ');

function distinct(draw, length, low, high) {
  const numbers = new Set();
  while (numbers.size < length) numbers.add(draw(low, high));
  return [...numbers];
}

/** A slope with noise, as a grid of random heights has no way down. Few enough ways keep the count in 32 bits. */
function slope(draw, side) {
  const grid = randomGrid(draw, 'downhill-paths', side, side);
  for (let r = 0, c = 0; r < side && c < side; c === side - 1 || (r < side - 1 && draw(0, 1)) ? r++ : c++)
    grid[r][c] = 10_000 - 2 * (r + c);
  return grid;
}

function chain(draw, length) {
  const sides = list(draw, length + 1, 1, 200);
  return sides.slice(1).map((side, at) => [sides[at], side]);
}

const onGrid = (id, size, write = asInput, target = 2) => ({
  id,
  size,
  target,
  text: (draw) =>
    write(randomGrid(draw, id, ...size.split('×').map((side) => Number(side.replace(',', ''))))),
});
const onSequences = (id, size, text) => ({ id, size, target: 1, text });

/** `target` is the speed wanted, as a multiple of the C++'s. `text` draws a judge's input. */
export const RACES = {
  core: [
    onGrid('dungeon', '2000×2000'),
    onGrid('school-route', '2000×2000'),
    onGrid('cherry-pickup', '300×300'),
  ],
  grids: [
    onGrid('cherry-pickup-2', '70×70'),
    onGrid('divisible-paths', '200×250', (grid) => statement({ grid, k: 50 })),
    { id: 'downhill-paths', size: '500×500', target: 1, text: (draw) => asInput(slope(draw, 500)) },
    onGrid('grid-paths', '1000×1000', asMap),
    onGrid('land-grab', '100,000×4'),
    onGrid('longest-increasing-path', '500×500', afterCount, 1),
    onGrid('max-path-sum', '1000×1000'),
    {
      id: 'max-triangle',
      size: '500 rows',
      target: 2,
      text: (draw) => afterCount(randomGrid(draw, 'max-triangle')),
    },
    onGrid('maximal-square', '1000×1000', asMap),
    onGrid('points-with-cost', '100×1000'),
  ],
  sequences: [
    onSequences('burst-balloons', '300', (draw) => statement({ nums: list(draw, 300, 0, 100) })),
    onSequences('coin-change', '100×10,000', (draw) => lines([100, 10_000], ...distinct(draw, 100, 1, 1000))),
    onSequences('coin-ways', '300×5000', (draw) =>
      statement({ amount: 5000, coins: distinct(draw, 300, 600, 5000) }),
    ),
    onSequences('distinct-subsequences', '1000×1000', (draw) =>
      statement({
        s: word(draw, 1000, LOWER + LOWER.toUpperCase()),
        t: word(draw, 1000, LOWER + LOWER.toUpperCase()),
      }),
    ),
    onSequences('edit-distance', '500×500', (draw) =>
      statement({ word1: word(draw, 500, LOWER), word2: word(draw, 500, LOWER) }),
    ),
    onSequences('equal-partition', '200×5000', (draw) => statement({ nums: list(draw, 200, 1, 100) })),
    onSequences('knapsack', '100×100,000', (draw) =>
      lines([100, 100_000], ...list(draw, 100, 1, 10_000).map((weight) => [weight, draw(0, 1000)])),
    ),
    onSequences('lcs', '1000×1000', (draw) =>
      lines(word(draw, 1000, LOWER.toUpperCase()), word(draw, 1000, LOWER.toUpperCase())),
    ),
    onSequences('lis', '2500', (draw) => statement({ nums: list(draw, 2500, -10_000, 10_000) })),
    onSequences('make-one', '1,000,000', (draw) => lines(1_000_000 - draw(0, 999))),
    onSequences('matrix-chain', '500', (draw) => afterCount(chain(draw, 500))),
    onSequences('palindromic-subsequence', '1000', (draw) => statement({ s: word(draw, 1000, LOWER) })),
    {
      ...onSequences('coin-ways', '300×4999, past 2^53', (draw) =>
        statement({ amount: 4999, coins: distinct(draw, 300, 1, 320).map((half) => 2 * half) }),
      ),
      rounds: 3,
    },
    {
      ...onSequences('distinct-subsequences', '1000×1000, past 2^53', (draw) =>
        statement({ s: 'a'.repeat(1000), t: 'a'.repeat(1000 - draw(0, 3)) }),
      ),
      rounds: 3,
    },
  ],
};
