// Dungeon Game on a 200×200 grid, in several kinds of array. The tests stop at each line that says "stop".
const size = 200;
const grid = Array.from({ length: size }, (_, r) =>
  Array.from({ length: size }, (_, c) => ((r * 31 + c * 17 + r * c) % 41) - 24),
);
const dp = Array.from({ length: size + 1 }, () => Array(size + 1).fill(Infinity));
const typed = Array.from({ length: size }, () => new Int32Array(size));
const flat = new Float64Array(size * size);
const memo = new Map();
const wrong = [];
dp[size][size - 1] = 1;

for (let r = size - 1; r >= 0; r--) {
  for (let c = size - 1; c >= 0; c--) {
    dp[r][c] = Math.max(1, Math.min(dp[r + 1][c], dp[r][c + 1]) - grid[r][c]);
    memo.set(`${r},${c}`, (typed[r][c] = flat[r * size + c] = dp[r][c]));
  }
  if (r === 100) {
    console.log('half way'); // stop
  }
}
wrong.push(...dp.map((row) => [...row]));
wrong[150][170] += 3;
console.log(typed.length, flat.length, memo.size, wrong.length); // stop
