export default [
  {
    problem: 'jump-paths',
    judge: 'BOJ',
    source: `
const [[n], ...a] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n').map((l) => l.split(' ').map(Number));
const big = BigInt;
const ways = a.map((row) => row.map(() => big(0)));
ways[0][0] = big(1);
for (let r = 0; r < n; r++)
  for (let c = 0; c < n; c++) {
    const d = a[r][c];
    if (d === 0) continue;
    if (r + d < n) ways[r + d][c] += ways[r][c];
    if (c + d < n) ways[r][c + d] += ways[r][c];
  }
console.log(String(ways[n - 1][n - 1]));`,
    mistakes: [
      ['doubles', 'BigInt', 'Number', 900],
      ['jumps on the spot', 'if (d === 0) continue;', '', 16],
      ['stops the row at a 0', 'continue', 'break', 16],
    ],
  },
  {
    problem: 'lis',
    judge: 'LeetCode',
    source: `
var lengthOfLIS = function (nums) {
  const tails = [-Infinity];
  for (const x of nums) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const mid = (low + high) >> 1;
      if (tails[mid] < x) low = mid + 1;
      else high = mid;
    }
    tails[low] = x;
  }
  console.log(tails);
  return tails.length - 1;
};`,
    mistakes: [
      ['not strict', 'tails[mid] < x', 'tails[mid] <= x', 2],
      ['floor 0', '-Infinity', '0', 1],
      ['floor at the limit', '-Infinity', '-10000', 1],
      ['search never ends', 'low = mid + 1', 'low = mid', 'slow'],
    ],
  },
  {
    problem: 'max-subarray',
    judge: 'LeetCode',
    source: `
var maxSubArray = function (nums) {
  const best = [nums[0]];
  for (let i = 1; i < nums.length; i++) best.push(nums[i] + Math.max(0, best[i - 1]));
  return best.reduce((a, b) => Math.max(a, b), -Infinity);
};`,
    mistakes: [
      ['empty run', '-Infinity', '0', 1],
      ['sorted as text', 'best.reduce((a, b) => Math.max(a, b), -Infinity)', 'best.sort().at(-1)', 2],
      ['restarts after any loss', 'Math.max(0, best[i - 1])', '(nums[i - 1] < 0 ? 0 : best[i - 1])', 3],
    ],
  },
  {
    problem: 'maximal-square',
    judge: 'Programmers',
    source: `
function solution(board) {
  let side = 0;
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++) {
      if (r && c && board[r][c]) board[r][c] = 1 + Math.min(board[r - 1][c], board[r][c - 1], board[r - 1][c - 1]);
      side = Math.max(side, board[r][c]);
    }
  return side * side;
}`,
    mistakes: [
      ['assumes a square board', 'board[0].length', 'board.length', 2],
      ['bytes', 'let side = 0;', 'let side = 0;\n  board = board.map((row) => Uint8Array.from(row));', 65536],
      ['one row gives 1', 'let side = 0;', 'if (board.length < 2) return 1;\n  let side = 0;', 1],
    ],
  },
  {
    problem: 'equal-partition',
    judge: 'LeetCode',
    source: `
var canPartition = function (nums) {
  const total = nums.reduce((a, b) => a + b);
  if (total % 2) return false;
  const can = new Uint8Array(total + 1);
  can[0] = 1;
  for (const x of nums) for (let s = total; s >= x; s--) can[s] |= can[s - x];
  return can[total >> 1] > 0;
};`,
    mistakes: [
      ['odd total', 'if (total % 2) return false;', '', 1],
      ['numbers used again', 'let s = total; s >= x; s--', 'let s = x; s <= total; s++', 2],
      [
        'greedy',
        'can[total >> 1] > 0',
        'nums.sort((a, b) => b - a).reduce((gap, x) => Math.abs(gap - x), 0) === 0',
        5,
      ],
    ],
  },
  {
    problem: 'grid-paths',
    judge: 'CSES',
    source: `
const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (l) => lines.push(l)).on('close', () => {
  const n = Number(lines.shift());
  const ways = Array(n).fill(0);
  ways[0] = 1;
  for (const row of lines)
    for (let c = 0; c < n; c++) ways[c] = row[c] === '*' ? 0 : (ways[c] + (c ? ways[c - 1] : 0)) % 1000000007;
  console.log(ways[n - 1]);
});`,
    mistakes: [
      ['start is always open', 'ways[0] = 1;', "ways[0] = 1;\n  lines[0] = '.' + lines[0].slice(1);", 1],
      ['another modulus', '1000000007', '1000000009', 324],
    ],
  },
];
