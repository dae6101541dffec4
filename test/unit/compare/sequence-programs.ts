// Right programs for the problems on lists, strings and numbers. Each calls `step(dp)` wherever a debugger might stop.

import { array } from './support';

const { min, max } = Math;

/** The memo of a recursion that returns `base(…)` unstored, where that is defined. */
function memo(make, start, base, recur) {
  return (inputs, step) => {
    const dp = make(inputs);
    const done = new Map();
    const call = (...indices) => {
      const known = base(inputs, ...indices) ?? done.get(`${indices}`);
      if (known !== undefined) return known;
      const value = recur(inputs, call, ...indices);
      done.set(`${indices}`, value);
      if (dp instanceof Map) dp.set(`(${indices})`, value);
      else indices.slice(0, -1).reduce((inner, index) => inner[index], dp)[indices.at(-1)] = value;
      step(dp);
      return value;
    };
    call(...start(inputs));
    return dp;
  };
}
const map = () => new Map();

/** Two nested loops. Each `[from, to]` runs up or down, and includes both ends. */
function loops(make, outer, inner, write) {
  const each = ([from, to], visit) => {
    for (let at = min(from, to); at <= max(from, to); at++) visit(from <= to ? at : from + to - at);
  };
  return (inputs, step) => {
    const dp = make(inputs);
    each(outer(inputs), (i) => each(inner(inputs, i), (j) => step(dp, write(dp, inputs, i, j))));
    return dp;
  };
}
const once = () => [0, 0];

const lcsPadded = (make) =>
  loops(
    make,
    ({ a }) => [1, a.length],
    ({ b }) => [1, b.length],
    (dp, { a, b }, i, j) =>
      (dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : max(dp[i - 1][j], dp[i][j - 1])),
  );
const lcsOfRest = (make) =>
  memo(
    make,
    () => [0, 0],
    ({ a, b }, i, j) => (i === a.length || j === b.length ? 0 : undefined),
    ({ a, b }, f, i, j) => (a[i] === b[j] ? f(i + 1, j + 1) + 1 : max(f(i + 1, j), f(i, j + 1))),
  );
const editsOfPrefixes = (make) =>
  memo(
    make,
    ({ a, b }) => [a.length, b.length],
    (_, i, j) => (i && j ? undefined : i + j),
    ({ a, b }, f, i, j) =>
      a[i - 1] === b[j - 1] ? f(i - 1, j - 1) : 1 + min(f(i - 1, j), f(i, j - 1), f(i - 1, j - 1)),
  );
const fewestCoins = (infinity) =>
  loops(
    ({ amount }) => [0, ...array(infinity(amount), amount)],
    ({ coins }) => [0, coins.length - 1],
    ({ amount }) => [0, amount],
    (dp, { coins }, k, x) => x >= coins[k] && (dp[x] = min(dp[x], dp[x - coins[k]] + 1)),
  );
const halfOf = (nums) => nums.reduce((a, b) => a + b) >> 1;

export const RIGHT_SEQUENCES = {
  lcs: {
    padded: lcsPadded(({ a, b }) => array(0, a.length + 1, b.length + 1)),
    'int dp[12][12]': lcsPadded(() => array(0, 12, 12)),
    transposed: ({ a, b }, step) =>
      lcsPadded(() => array(0, b.length + 1, a.length + 1))({ a: b, b: a }, step),
    unpadded: loops(
      ({ a, b }) => array(0, a.length, b.length),
      ({ a }) => [0, a.length - 1],
      ({ b }) => [0, b.length - 1],
      (dp, { a, b }, i, j) =>
        (dp[i][j] =
          a[i] === b[j] ? (dp[i - 1]?.[j - 1] ?? 0) + 1 : max(dp[i - 1]?.[j] ?? 0, dp[i][j - 1] ?? 0)),
    ),
    'two rolling rows': loops(
      ({ b }) => array(0, 2, b.length + 1),
      ({ a }) => [1, a.length],
      ({ b }) => [1, b.length],
      (dp, { a, b }, i, j) =>
        (dp[i % 2][j] =
          a[i - 1] === b[j - 1] ? dp[1 - (i % 2)][j - 1] + 1 : max(dp[1 - (i % 2)][j], dp[i % 2][j - 1])),
    ),
    'a map of what is left': lcsOfRest(map),
    'a memo of -1, with no room for the base cases': lcsOfRest(({ a, b }) => array(-1, a.length, b.length)),
  },
  'edit-distance': {
    'a map': editsOfPrefixes(map),
    'a memo of -1': editsOfPrefixes(({ a, b }) => array(-1, a.length + 1, b.length + 1)),
  },
  knapsack: {
    'a rolling row': loops(
      ({ capacity }) => array(0, capacity + 1),
      ({ weights }) => [0, weights.length - 1],
      ({ capacity }) => [capacity, 0],
      (dp, { weights, values }, i, w) =>
        w >= weights[i] && (dp[w] = max(dp[w], dp[w - weights[i]] + values[i])),
    ),
    'no row for no items': loops(
      ({ weights, capacity }) => array(0, weights.length, capacity + 1),
      ({ weights }) => [0, weights.length - 1],
      ({ capacity }) => [0, capacity],
      (dp, { weights, values }, i, w) =>
        (dp[i][w] = max(
          dp[i - 1]?.[w] ?? 0,
          w < weights[i] ? 0 : (dp[i - 1]?.[w - weights[i]] ?? 0) + values[i],
        )),
    ),
    'a memo of 0, on the weight used': memo(
      ({ weights, capacity }) => array(0, weights.length, capacity + 1),
      () => [0, 0],
      ({ weights }, i) => (i === weights.length ? 0 : undefined),
      ({ weights, values, capacity }, f, i, used) =>
        max(f(i + 1, used), used + weights[i] > capacity ? 0 : f(i + 1, used + weights[i]) + values[i]),
    ),
  },
  'coin-change': {
    'with inf': fewestCoins(() => Infinity),
    'with amount + 1': fewestCoins((amount) => amount + 1),
    'with 10001': fewestCoins(() => 10001),
    'a map': memo(
      map,
      ({ amount }) => [amount],
      (_, x) => (x < 0 ? Infinity : x ? undefined : 0),
      ({ coins }, f, x) => 1 + min(...coins.map((coin) => f(x - coin))),
    ),
  },
  'coin-ways': {
    'a rolling row': loops(
      ({ amount }) => [1, ...array(0, amount)],
      ({ coins }) => [0, coins.length - 1],
      ({ amount }) => [0, amount],
      (dp, { coins }, k, x) => (dp[x] += dp[x - coins[k]] ?? 0),
    ),
  },
  'equal-partition': {
    'a row of true and false': loops(
      ({ nums }) => [true, ...array(false, halfOf(nums))],
      ({ nums }) => [0, nums.length - 1],
      ({ nums }) => [halfOf(nums), 0],
      (dp, { nums }, i, s) => (dp[s] ||= dp[s - nums[i]] ?? false),
    ),
    'a memo that stops at the first yes': memo(
      ({ nums }) => array(-1, nums.length + 1, halfOf(nums) + 1),
      ({ nums }) => [nums.length, halfOf(nums)],
      (_, i, s) => (s === 0 ? 1 : s < 0 || !i ? 0 : undefined),
      ({ nums }, f, i, s) => f(i - 1, s - nums[i - 1]) || f(i - 1, s),
    ),
  },
  'climbing-stairs': {
    'from 1': loops(
      ({ n }) => array(0, n + 1),
      once,
      ({ n }) => [1, n],
      (dp, _, __, i) => (dp[i] = i < 3 ? i : dp[i - 1] + dp[i - 2]),
    ),
    'from the first stair': loops(
      ({ n }) => array(0, n),
      once,
      ({ n }) => [0, n - 1],
      (dp, _, __, i) => (dp[i] = i < 2 ? i + 1 : dp[i - 1] + dp[i - 2]),
    ),
    'worked out in advance': () => array(0, 20).reduce((dp) => [...dp, dp.at(-1) + dp.at(-2)], [1, 1]),
    'a memo with two base cases': memo(
      ({ n }) => array(0, n + 1),
      ({ n }) => [n + 0],
      (_, i) => (i < 2 ? 1 : undefined),
      (_, f, i) => f(i - 1) + f(i - 2),
    ),
  },
  'house-robber': {
    'two places of padding': loops(
      ({ nums }) => array(0, nums.length + 2),
      once,
      ({ nums }) => [0, nums.length - 1],
      (dp, { nums }, _, i) => (dp[i + 2] = max(dp[i + 1], dp[i] + nums[i])),
    ),
    'in place': loops(
      ({ nums }) => [...nums],
      once,
      ({ nums }) => [0, nums.length - 1],
      (dp, _, __, i) => (dp[i] = max(dp[i - 1] ?? 0, dp[i] + (dp[i - 2] ?? 0))),
    ),
  },
  lis: {
    'starting from ones': loops(
      ({ nums }) => array(1, nums.length),
      ({ nums }) => [0, nums.length - 1],
      (_, i) => [0, i],
      (dp, { nums }, i, j) => nums[j] < nums[i] && (dp[i] = max(dp[i], dp[j] + 1)),
    ),
  },
  'make-one': {
    loops: loops(
      ({ n }) => array(0, n + 1),
      once,
      ({ n }) => [1, n],
      (dp, _, __, i) => i > 1 && (dp[i] = 1 + min(dp[i - 1], dp[i / 2] ?? 99, dp[i / 3] ?? 99)),
    ),
    'a map that jumps': memo(
      map,
      ({ n }) => [n],
      (_, i) => (i < 4 ? min(1, i - 1) : undefined),
      (_, f, i) => 1 + min(f(i >> 1) + (i % 2), f(Math.floor(i / 3)) + (i % 3)),
    ),
  },
  'palindromic-subsequence': {
    'a memo of 0': memo(
      ({ s }) => array(0, s.length, s.length),
      ({ s }) => [0, s.length - 1],
      (_, i, j) => (i < j ? undefined : j - i + 1),
      ({ s }, f, i, j) => (s[i] === s[j] ? f(i + 1, j - 1) + 2 : max(f(i + 1, j), f(i, j - 1))),
    ),
  },
  'matrix-chain': {
    'from 1, with inf': loops(
      ({ sizes }) => array(0, sizes.length + 1, sizes.length + 1),
      ({ sizes }) => [sizes.length, 1],
      ({ sizes }, i) => [i, sizes.length],
      (dp, { sizes }, i, j) => {
        if (j > i) dp[i][j] = Infinity;
        for (let k = i; k < j; k++)
          dp[i][j] = min(
            dp[i][j],
            dp[i][k] + dp[k + 1][j] + sizes[i - 1][0] * sizes[k - 1][1] * sizes[j - 1][1],
          );
      },
    ),
  },
};
