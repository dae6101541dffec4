// Right programs for the one-walker problems. Each calls `step(dp)` wherever a debugger might stop.

import { DUNGEON, OTHER_DUNGEON } from './dungeon-programs';
import { OTHER_SCHOOL, SCHOOL } from './school-programs';
import { array, backward, forward, sizeOf, turn } from './support';

const { min, max } = Math;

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
  dungeon: DUNGEON,
  'school-route': SCHOOL,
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
  dungeon: OTHER_DUNGEON,
  'school-route': OTHER_SCHOOL,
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
