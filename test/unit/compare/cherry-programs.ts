// Programs for the two Cherry Pickups, right unless an option says otherwise.

import { array, sizeOf } from './support';

const { max } = Math;
const MOVES = [
  [0, 1, 0, 1],
  [0, 1, 1, 0],
  [1, 0, 0, 1],
  [1, 0, 1, 0],
];

const KEYS = {
  'step, c1, c2': (r1, c1, r2, c2) => [r1 + c1, c1, c2],
  'step, r1, r2': (r1, c1, r2) => [r1 + c1, r1, r2],
  'r1, c1, c2': (r1, c1, r2, c2) => [r1, c1, c2],
  'r1, c1, r2': (r1, c1, r2) => [r1, c1, r2],
  'r1, c1, r2, c2': (...cells) => cells,
};

function store(g, key, base, blank, spare) {
  const [m, n] = sizeOf(g);
  const at = (cells) => KEYS[key](...cells.map((index) => index + base));
  const dp = array(blank, ...at([m - 1, n - 1, m - 1, n - 1]).map((last) => last + 1 + spare));
  const row = (indices) => indices.slice(0, -1).reduce((inner, index) => inner[index], dp);
  return {
    dp,
    get: (cells) => row(at(cells))[at(cells).at(-1)],
    set: (cells, value) => (row(at(cells))[at(cells).at(-1)] = value),
  };
}

const inside = (g, [r1, c1, r2, c2]) => g[r1]?.[c1] !== undefined && g[r2]?.[c2] !== undefined;
const thorny = (g, [r1, c1, r2, c2]) => g[r1][c1] < 0 || g[r2][c2] < 0;
const picked = (g, [r1, c1, r2, c2], twice) => g[r1][c1] + (c1 === c2 && !twice ? 0 : g[r2][c2]);
const moved = (cells, sign) => MOVES.map((move) => cells.map((index, at) => index + sign * move[at]));

/** Fills step by step. Unreachable states hold `none`, or drift up from it if `skips` is off. */
export function cherryLoops({
  key = 'step, r1, r2',
  none = -1,
  skips = true,
  fromGoal = false,
  base = 0,
  spare = 0,
  half = false,
  twice = false,
  plus = 0,
}) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const { dp, get, set } = store(g, key, base, none, spare);
    const read = ([r1, c1, r2, c2]) => get(half && r1 > r2 ? [r2, c2, r1, c1] : [r1, c1, r2, c2]);
    for (let done = 0; done < m + n - 1; done++) {
      const k = fromGoal ? m + n - 2 - done : done;
      for (let r1 = 0; r1 < m; r1++) {
        for (let r2 = half ? r1 : 0; r2 < m; r2++) {
          const cells = [r1, k - r1, r2, k - r2];
          if (!inside(g, cells) || thorny(g, cells)) continue;
          const best = done
            ? max(
                ...moved(cells, fromGoal ? 1 : -1)
                  .filter((other) => inside(g, other))
                  .map(read),
              )
            : plus;
          if (!skips || best !== none) step(dp, set(cells, best + picked(g, cells, twice)));
        }
      }
    }
    return dp;
  };
}

export function cherryMemo({ key = 'r1, c1, c2', none = -1e9, blank = -1, fromGoal = true, spare = 0 }) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const { dp, get, set } = store(g, key, 0, blank, spare);
    const best = (cells) => {
      if (!inside(g, cells) || thorny(g, cells)) return none;
      if (cells[0] + cells[1] === (fromGoal ? m + n - 2 : 0)) return picked(g, cells);
      if (get(cells) === blank)
        step(dp, set(cells, picked(g, cells) + max(...moved(cells, fromGoal ? 1 : -1).map(best))));
      return get(cells);
    };
    best(fromGoal ? [0, 0, 0, 0] : [m - 1, n - 1, m - 1, n - 1]);
    return dp;
  };
}

function robots(fromTop) {
  return (g, step) => {
    const [m, n] = sizeOf(g);
    const dp = array(-1, m, n, n);
    for (let done = 0; done < m; done++) {
      const r = fromTop ? done : m - 1 - done;
      for (let a = 0; a < n; a++) {
        for (let b = 0; b < n; b++) {
          const before = [-1, 0, 1].flatMap((i) =>
            [-1, 0, 1].map((j) => dp[fromTop ? r - 1 : r + 1]?.[a + i]?.[b + j] ?? -1),
          );
          const best = done ? max(...before) : !fromTop || (a === 0 && b === n - 1) ? 0 : -1;
          if (best >= 0) step(dp, (dp[r][a][b] = best + picked(g, [r, a, r, b])));
        }
      }
    }
    return dp;
  };
}

export const RIGHT_CHERRIES = {
  'cherry-pickup': {
    ...Object.fromEntries(
      Object.keys(KEYS).flatMap((key) => [
        [`${key}, from the start`, cherryLoops({ key })],
        [`${key}, from the goal with -inf`, cherryLoops({ key, fromGoal: true, none: -Infinity })],
        [`${key}, memo`, cherryMemo({ key })],
      ]),
    ),
    'from 1, drifting from 0xc0c0c0c0': cherryLoops({ base: 1, none: -1061109568, skips: false, spare: 3 }),
    'drifting from -1000': cherryLoops({ key: 'step, c1, c2', none: -1000, skips: false }),
    'one half only': cherryLoops({ half: true }),
    'memo of None, from the start': cherryMemo({
      key: 'r1, c1, r2',
      blank: null,
      none: -Infinity,
      fromGoal: false,
    }),
    'memo of INT_MIN': cherryMemo({ blank: -(2 ** 31), none: -999999, spare: 4 }),
  },
  'cherry-pickup-2': { 'from the top': robots(true), 'from the bottom': robots(false) },
};

export const OTHERWISE_RIGHT_CHERRIES = {
  'cherry-pickup': {
    'one more, so that 0 is unreachable': cherryLoops({ none: 0, plus: 1 }),
    'only the last step': (g) => cherryLoops({})(g, () => {}).at(-1),
  },
};
