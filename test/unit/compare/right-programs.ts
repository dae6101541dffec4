// Right programs for the one-walker problems. Each calls `step(dp)` wherever a debugger might stop.

import { array, backward, forward, P, sizeOf } from './support';

const { min, max } = Math;
const INT_MAX = 2 ** 31 - 1;

function dungeonPadded(infinity, extra = 1) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(infinity, m + extra, n + extra);
    dp[m][n - 1] = dp[m - 1][n] = 1;
    backward(g, (r, c, v) => step(dp, (dp[r][c] = max(1, min(dp[r + 1][c], dp[r][c + 1]) - v))));
    return dp;
  };
}

/** `entry(next, cell)` makes an entry from the better of the two after it. */
function dungeonWith(seed, best, entry) {
  return (g, step) => {
    const dp = array(0, ...sizeOf(g));
    backward(g, (r, c, v) => {
      const next = [dp[r + 1]?.[c], dp[r][c + 1]].filter((each) => each !== undefined);
      step(dp, (dp[r][c] = entry(next.length ? best(...next) : seed, v)));
    });
    return dp;
  };
}

const dungeonPlain = dungeonWith(1, min, (next, v) => max(1, next - v));

function dungeonMemo(makeMemo, get, set) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const memo = makeMemo(m, n);
    const need = (r, c) => {
      if (r === m || c === n) return Infinity;
      if (r === m - 1 && c === n - 1) return max(1, 1 - g[r][c]);
      if (!(get(memo, r, c) > 0))
        step(memo, set(memo, r, c, max(1, min(need(r + 1, c), need(r, c + 1)) - g[r][c])));
      return get(memo, r, c);
    };
    need(0, 0);
    return memo;
  };
}
const inArray = [(memo, r, c) => memo[r][c], (memo, r, c, value) => (memo[r][c] = value)];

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

const transpose = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]));
const turn = (rows) => rows.map((row) => row.toReversed()).reverse();

function minPath(makeTable) {
  return (g, step) => {
    const dp = makeTable(g);
    forward(g, (r, c, v) =>
      step(dp, (dp[r][c] = v + (r + c ? min(r ? dp[r - 1][c] : Infinity, c ? dp[r][c - 1] : Infinity) : 0))),
    );
    return dp;
  };
}

function squares(g, step) {
  const dp = array(0, g.length + 1, g[0].length + 1);
  forward(g, (r, c, v) => step(dp, (dp[r + 1][c + 1] = v && 1 + min(dp[r][c], dp[r][c + 1], dp[r + 1][c]))));
  return dp;
}

function longestWalk(sign) {
  return (g, step) => {
    const dp = array(0, ...sizeOf(g));
    const walk = (r, c) => {
      if (dp[r][c]) return dp[r][c];
      dp[r][c] = 1;
      for (const [y, x] of around(r, c))
        if (sign * (g[y]?.[x] - g[r][c]) > 0) step(dp, (dp[r][c] = max(dp[r][c], 1 + walk(y, x))));
      return dp[r][c];
    };
    forward(g, walk);
    return dp;
  };
}

function downhill(sign) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(-1, m, n);
    const ways = (r, c) => {
      if (r + c === (sign > 0 ? m + n - 2 : 0)) return 1;
      if (dp[r][c] >= 0) return dp[r][c];
      dp[r][c] = 0;
      for (const [y, x] of around(r, c))
        if (sign * (g[r][c] - g[y]?.[x]) > 0) step(dp, (dp[r][c] += ways(y, x)));
      return dp[r][c];
    };
    ways(...(sign > 0 ? [0, 0] : [m - 1, n - 1]));
    return dp;
  };
}

const around = (r, c) => [
  [r - 1, c],
  [r + 1, c],
  [r, c - 1],
  [r, c + 1],
];

export const RIGHT = {
  dungeon: {
    plain: dungeonPlain,
    'padded with inf': dungeonPadded(Infinity),
    'padded with INT_MAX': dungeonPadded(INT_MAX),
    'padded with 123456': dungeonPadded(123456),
    'in a large array of 0x3f': dungeonPadded(0x3f3f3f3f, 9),
    'in place': (g, step) => {
      const dp = structuredClone(g);
      backward(g, (r, c, v) =>
        step(dp, (dp[r][c] = max(1, (min(dp[r + 1]?.[c] ?? 1e9, dp[r][c + 1] ?? 1e9) % 1e9 || 1) - v))),
      );
      return dp;
    },
    transposed: (g, step) => dungeonPlain(transpose(g), step),
    'transposed and padded': (g, step) => dungeonPadded(1e9)(transpose(g), step),
    'stored from the goal': (g) => turn(dungeonPlain(g, () => {})),
    'padded all round': (g) => [
      array(1e9, g[0].length + 2),
      ...dungeonPadded(1e9)(g, () => {}).map((row) => [1e9, ...row]),
    ],
    flat: (g) => dungeonPlain(g, () => {}).flat(),
    'memo of -1': dungeonMemo((m, n) => array(-1, m, n), ...inArray),
    'memo of 0': dungeonMemo((m, n) => array(0, m + 3, n + 3), ...inArray),
    'memo of null': dungeonMemo((m, n) => array(null, m, n), ...inArray),
    'memo by pairs': dungeonMemo(
      () => new Map(),
      (memo, r, c) => memo.get(`(${r}, ${c})`),
      (memo, r, c, value) => memo.set(`(${r}, ${c})`, value),
    ),
    'health above 1': dungeonWith(0, min, (next, v) => max(0, next - v)),
    'negative loss': dungeonWith(0, max, (next, v) => min(0, next + v)),
  },
  'school-route': {
    'from 1, with dp[1][1] = 1': schoolPadded((dp) => (dp[1][1] = 1)),
    'from 1, with dp[0][1] = 1': schoolPadded((dp) => (dp[0][1] = 1)),
    'from 1, with dp[1][0] = 1': schoolPadded((dp) => (dp[1][0] = 1)),
    'int dp[12][12]': schoolPadded((dp) => (dp[1][1] = 1), 12),
    'dp[x][y]': (g, step) => schoolPadded((dp) => (dp[1][1] = 1))(transpose(g), step),
    'dp[x][y] in int dp[12][12]': (g, step) => schoolPadded((dp) => (dp[1][0] = 1), 12)(transpose(g), step),
    'puddles marked -1': (g, step) => {
      const dp = [array(0, g[0].length + 1), ...g.map((row) => [0, ...row.map((v) => (v ? -1 : 0))])];
      dp[1][1] = 1;
      forward(
        g,
        (r, c, v) => v || step(dp, (dp[r + 1][c + 1] += max(0, dp[r][c + 1]) + max(0, dp[r + 1][c]))),
      );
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
  },
  'min-path-sum': {
    plain: minPath((g) => array(0, ...sizeOf(g))),
    'in place': minPath((g) => structuredClone(g)),
    'filled with 5000': minPath((g) => array(5000, ...sizeOf(g))),
    'from the goal': (g) => turn(minPath((h) => h)(turn(g), () => {})),
    'relaxing forward': (g, step) => {
      const dp = array(Infinity, ...sizeOf(g));
      dp[0][0] = g[0][0];
      forward(g, (r, c) => {
        for (const [y, x] of [
          [r + 1, c],
          [r, c + 1],
        ])
          if (g[y]?.[x] >= 0) step(dp, (dp[y][x] = min(dp[y][x], dp[r][c] + g[y][x])));
      });
      return dp;
    },
  },
  'max-triangle': {
    'from the top, in place': (g, step) => {
      const dp = structuredClone(g);
      forward(g, (r, c) => r && step(dp, (dp[r][c] += max(dp[r - 1][c] ?? 0, dp[r - 1][c - 1] ?? 0))));
      return dp;
    },
    'from the top, from 1': (g, step) => {
      const dp = array(0, 10, 10);
      forward(g, (r, c, v) => step(dp, (dp[r + 1][c + 1] = v + max(dp[r][c], dp[r][c + 1]))));
      return dp;
    },
  },
  triangle: {
    'from the bottom, padded': (g, step) => {
      const dp = array(0, g.length + 1, g.length + 1);
      backward(g, (r, c, v) => step(dp, (dp[r][c] = v + min(dp[r + 1][c], dp[r + 1][c + 1]))));
      return dp;
    },
  },
  'falling-path': {
    'from the bottom, with walls of inf': (g, step) => {
      const dp = g.map((row) => [Infinity, ...row, Infinity]);
      backward(g, (r, c) => dp[r + 1] && step(dp, (dp[r][c + 1] += min(...dp[r + 1].slice(c, c + 3)))));
      return dp;
    },
  },
  'falling-path-2': {
    'trying every column': (g, step) => {
      const dp = structuredClone(g);
      forward(g, (r, c) => r && step(dp, (dp[r][c] += min(...dp[r - 1].filter((_, at) => at !== c)))));
      return dp;
    },
  },
  'paint-house': {
    'houses from 1': (g, step) => {
      const dp = array(0, 12, 3);
      forward(g, (r, c, v) => step(dp, (dp[r + 1][c] = v + min(dp[r][(c + 1) % 3], dp[r][(c + 2) % 3]))));
      return dp;
    },
  },
  'maximal-square': { padded: squares, 'from the far corner': (g) => turn(squares(turn(g), () => {})) },
  'maximal-rectangle': {
    heights: (g, step) => {
      const dp = array(0, ...sizeOf(g));
      forward(g, (r, c, v) => step(dp, (dp[r][c] = v && 1 + (dp[r - 1]?.[c] ?? 0))));
      return dp;
    },
  },
  'longest-increasing-path': { 'starting here': longestWalk(1), 'ending here': longestWalk(-1) },
  'downhill-paths': { 'to the goal': downhill(1), 'from the start': downhill(-1) },
  'jump-paths': {
    'pushing forward': (g, step) => {
      const dp = array(0, g.length + 2, g[0].length + 2);
      dp[0][0] = 1;
      forward(g, (r, c, v) => v && step(dp, (dp[r + v][c] += dp[r][c]), (dp[r][c + v] += dp[r][c])));
      return dp;
    },
  },
  'divisible-paths': {
    padded: (g, step) => {
      const dp = array(0, g.length + 1, g[0].length + 1, 3);
      dp[0][1][0] = 1;
      forward(g, (r, c, v) =>
        [0, 1, 2].forEach((k) =>
          step(dp, (dp[r + 1][c + 1][(k + v) % 3] = dp[r][c + 1][k] + dp[r + 1][c][k])),
        ),
      );
      return dp;
    },
  },
};

function pipes(across, down, diagonal) {
  return (g) => {
    const dp = array(0, 3, g.length + 1, g[0].length + 1);
    dp[across][1][2] = 1;
    forward(g, (r, c, v) => {
      if (v || c < 2) return;
      dp[across][r + 1][c + 1] = dp[across][r + 1][c] + dp[diagonal][r + 1][c];
      dp[down][r + 1][c + 1] = dp[down][r][c + 1] + dp[diagonal][r][c + 1];
      if (!g[r - 1]?.[c] && !g[r][c - 1])
        dp[diagonal][r + 1][c + 1] = dp[0][r][c] + dp[1][r][c] + dp[2][r][c];
    });
    return dp;
  };
}
RIGHT['pipe-move'] = { 'direction first': pipes(0, 1, 2), 'diagonal in the middle': pipes(0, 2, 1) };

/** Right programs with other recurrences: they may be called unrelated, but never wrong. */
export const OTHERWISE_RIGHT = {
  dungeon: {
    'health on leaving a cell': (g) => {
      const need = dungeonPlain(g, () => {});
      return g.map((row, r) =>
        row.map((_, c) => min(need[r + 1]?.[c] ?? 1e9, need[r][c + 1] ?? 1e9) % 1e9 || 1),
      );
    },
    'one rolling row': (g) => [...dungeonPlain(g, () => {})[0], Infinity],
    'the last try of a binary search': (g) => {
      const health = array(-1, ...sizeOf(g));
      const start = dungeonPlain(g, () => {})[0][0];
      forward(g, (r, c, v) => {
        const before = r + c ? max(health[r - 1]?.[c] ?? -1, health[r][c - 1] ?? -1) : start;
        if (before > 0 && before + v > 0) health[r][c] = before + v;
      });
      return health;
    },
  },
  'school-route': {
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
  },
  'min-path-sum': {
    'the cost before a cell': (g) =>
      minPath((h) => structuredClone(h))(g, () => {}).map((row, r) => row.map((sum, c) => sum - g[r][c])),
  },
  'maximal-square': {
    areas: (g) => squares(g, () => {}).map((row) => row.map((side) => side * side)),
    'prefix sums': (g) => {
      const dp = array(0, g.length + 1, g[0].length + 1);
      forward(g, (r, c, v) => (dp[r + 1][c + 1] = v + dp[r][c + 1] + dp[r + 1][c] - dp[r][c]));
      return dp;
    },
  },
};
