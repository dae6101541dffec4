// Programs that really make a mistake. Each gives its table indexed as the grid is.

import { array, backward, forward, P, sizeOf, transpose } from './support';

const { min, max } = Math;

/** `bound` and `borderBound` are applied to what an entry needs, in the middle and on the last row and column. */
export function dungeon({
  best = min,
  bound = (need) => max(1, need),
  borderBound = bound,
  sign = -1,
  seed = 1,
  outside,
} = {}) {
  return (g) => {
    const dp = array(0, ...sizeOf(g));
    backward(g, (r, c, v) => {
      const next = [dp[r + 1]?.[c], dp[r][c + 1]];
      const real = next.filter((each) => each !== undefined);
      const chosen = real.length
        ? best(...(outside === undefined ? real : next.map((each) => each ?? outside)))
        : seed;
      dp[r][c] = real.length === 2 ? bound(chosen + sign * v) : borderBound(chosen - v);
    });
    return dp;
  };
}

export function school({
  add = (up, left) => (up + left) % P,
  isPuddle = (g, r, c) => g[r][c],
  border = false,
  marker = 0,
} = {}) {
  return (g) => {
    const dp = array(0, ...sizeOf(g));
    forward(g, (r, c) => {
      dp[r][c] = isPuddle(g, r, c)
        ? marker
        : r + c === 0 || (border && r * c === 0)
          ? 1
          : add(dp[r - 1]?.[c] ?? 0, dp[r][c - 1] ?? 0);
    });
    return dp;
  };
}

export function minPath({ best = min, outside = Infinity, wrap = (sum) => sum } = {}) {
  return (g) => {
    const dp = array(0, ...sizeOf(g));
    forward(g, (r, c, v) => {
      const before = [dp[r - 1]?.[c] ?? outside, dp[r][c - 1] ?? outside].filter(Number.isFinite);
      dp[r][c] = r + c ? best(...before.map((each) => wrap(each + v))) : v;
    });
    return dp;
  };
}

const RIGHT_BOUND = (need) => max(1, need);

/** For each problem: the right program, its order of filling, and each mistake with the cause to expect, if any. */
export const WRONG = {
  dungeon: {
    right: dungeon(),
    order: backward,
    mistakes: {
      'no lower bound': [dungeon({ bound: (need) => need }), /lower bound of 1/],
      'no lower bound in the middle': [
        dungeon({ bound: (need) => need, borderBound: RIGHT_BOUND }),
        /lower bound of 1/,
      ],
      'the worse neighbour': [dungeon({ best: max }), /swapped/],
      'min and max swapped throughout': [dungeon({ best: max, bound: (need) => min(1, need) }), /swapped/],
      'padding left at 0': [dungeon({ outside: 0 }), /outside the grid is counted as 0/],
      'a cell added in the middle': [dungeon({ sign: 1 })],
    },
  },
  'school-route': {
    right: school(),
    order: forward,
    mistakes: {
      'x and y swapped': [school({ isPuddle: (g, r, c) => g[c]?.[r] }), /swapped|not blocked/],
      'puddles counted from 0': [school({ isPuddle: (g, r, c) => g[r - 1]?.[c - 1] }), /too far|not blocked/],
      'the border stays 1': [school({ border: true }), /stays 1/],
      'the marker is added': [school({ marker: -1 }), /marker/],
      'one more in the middle': [school({ add: (up, left) => up + left + Number(up > 0 && left > 0) })],
    },
  },
  'min-path-sum': {
    right: minPath(),
    order: forward,
    mistakes: {
      'the dearer neighbour': [minPath({ best: max }), /swapped/],
      'an infinity of 201': [minPath({ outside: 201 }), /is only 201/],
      'padding left at 0': [minPath({ outside: 0 }), /counted as 0/],
      'INT_MAX plus a cell': [minPath({ outside: 2 ** 31 - 1, wrap: (sum) => sum | 0 }), /overflows/],
    },
  },
};

const padded = (dp, filler, before, after) => {
  const rows = dp.map((row) => [...array(filler, before), ...row, ...array(filler, after)]);
  return [...array(filler, before, rows[0].length), ...rows, ...array(filler, after, rows[0].length)];
};

export const LAYOUTS = [
  (dp) => dp,
  (dp) => padded(dp, 0, 1, 0),
  (dp) => padded(dp, Infinity, 0, 1),
  (dp) => padded(dp, 0, 1, 6),
  (dp) => (dp.length === dp[0].length ? dp : transpose(dp)),
];
