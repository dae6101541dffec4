// Right programs for School Route. Each calls `step(dp)` wherever a debugger might stop.

import { array, backward, forward, P, sizeOf, transpose } from './support';

const { min, max } = Math;

function schoolPadded(seed, size = 0) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(0, max(size, m + 1), max(size, n + 1));
    seed(dp);
    forward(g, (r, c, v) =>
      step(dp, (dp[r + 1][c + 1] = v ? 0 : (dp[r + 1][c + 1] + dp[r][c + 1] + dp[r + 1][c]) % P)),
    );
    return dp;
  };
}

export const SCHOOL = {
  'from 1, with dp[1][1] = 1': schoolPadded((dp) => (dp[1][1] = 1)),
  'from 1, with dp[0][1] = 1': schoolPadded((dp) => (dp[0][1] = 1)),
  'from 1, with dp[1][0] = 1': schoolPadded((dp) => (dp[1][0] = 1)),
  'int dp[12][12]': schoolPadded((dp) => (dp[1][1] = 1), 12),
  'dp[x][y]': (g, step) => schoolPadded((dp) => (dp[1][1] = 1))(transpose(g), step),
  'dp[x][y] in int dp[12][12]': (g, step) => schoolPadded((dp) => (dp[1][0] = 1), 12)(transpose(g), step),
  'puddles marked -1': (g, step) => {
    const dp = [array(0, g[0].length + 1), ...g.map((row) => [0, ...row.map((v) => (v ? -1 : 0))])];
    dp[1][1] = 1;
    forward(g, (r, c, v) => v || step(dp, (dp[r + 1][c + 1] += max(0, dp[r][c + 1]) + max(0, dp[r + 1][c]))));
    return dp;
  },
  'puddles marked -1, then cleared': (g, step) => {
    const dp = g.map((row) => row.map((v) => (v ? -1 : 0)));
    forward(g, (r, c, v) =>
      step(dp, (dp[r][c] = v ? 0 : r + c ? (dp[r - 1]?.[c] ?? 0) + (dp[r][c - 1] ?? 0) : 1)),
    );
    return dp;
  },
  'puddles skipped only when read': (g, step) => {
    const dp = array(0, ...sizeOf(g));
    const from = (r, c) => (g[r]?.[c] === 0 ? dp[r][c] : 0);
    forward(g, (r, c) => step(dp, (dp[r][c] = r + c ? from(r - 1, c) + from(r, c - 1) : 1)));
    return dp;
  },
  'starting from ones': (g, step) => {
    const dp = array(1, ...sizeOf(g));
    forward(
      g,
      (r, c, v) => r + c && step(dp, (dp[r][c] = v ? 0 : (dp[r - 1]?.[c] ?? 0) + (dp[r][c - 1] ?? 0))),
    );
    return dp;
  },
  'from the school': (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(0, m + 1, n + 1);
    dp[m][n - 1] = 1;
    backward(g, (r, c, v) => step(dp, (dp[r][c] = v ? 0 : (dp[r + 1][c] + dp[r][c + 1]) % P)));
    return dp;
  },
  'memo from the school': (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(-1, m + 1, n + 1);
    const ways = (r, c) => {
      if (r > m || c > n || g[r - 1][c - 1]) return 0;
      if (r === m && c === n) return 1;
      if (dp[r][c] < 0) step(dp, (dp[r][c] = (ways(r + 1, c) + ways(r, c + 1)) % P));
      return dp[r][c];
    };
    ways(1, 1);
    return dp;
  },
  'memo of 0': (g, step) => {
    const dp = array(0, ...sizeOf(g));
    const ways = (r, c) => {
      if (r < 0 || c < 0 || g[r][c]) return 0;
      if (r + c && !dp[r][c]) step(dp, (dp[r][c] = ways(r - 1, c) + ways(r, c - 1)));
      return r + c ? dp[r][c] : 1;
    };
    ways(g.length - 1, g[0].length - 1);
    return dp;
  },
  'pushing forward': (g, step) => {
    const dp = array(0, g.length + 1, g[0].length + 1);
    dp[0][0] = 1;
    forward(g, (r, c) => {
      for (const [y, x] of [
        [r + 1, c],
        [r, c + 1],
      ])
        if (!g[y]?.[x]) step(dp, (dp[y][x] = (dp[y][x] + dp[r][c]) % P));
    });
    return dp;
  },
  'one term at a time': (g, step) => {
    const dp = array(0, ...sizeOf(g));
    dp[0][0] = 1;
    forward(g, (r, c, v) => {
      if (r && !v) step(dp, (dp[r][c] += dp[r - 1][c]));
      if (c && !v) step(dp, (dp[r][c] += dp[r][c - 1]));
    });
    return dp;
  },
  'rows added as it goes': (g, step) => {
    const dp = [];
    forward(g, (r, c, v) =>
      step(dp, (dp[r] ??= []).push(v ? 0 : r + c ? (dp[r - 1]?.[c] ?? 0) + (dp[r][c - 1] ?? 0) : 1)),
    );
    return dp;
  },
};

export const OTHER_SCHOOL = {
  'negative counts in place': (g) => {
    const dp = structuredClone(g);
    forward(
      g,
      (r, c, v) => v || (dp[r][c] = r + c ? min(0, dp[r - 1]?.[c] ?? 0) + min(0, dp[r][c - 1] ?? 0) : -1),
    );
    return dp;
  },
  'two rolling rows': (g) => {
    const dp = array(0, 2, g[0].length);
    forward(
      g,
      (r, c, v) => (dp[r % 2][c] = v ? 0 : r + c ? dp[1 - (r % 2)][c] + (dp[r % 2][c - 1] ?? 0) : 1),
    );
    return dp;
  },
};
