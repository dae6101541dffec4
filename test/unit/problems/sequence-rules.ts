// The problems on lists, strings and numbers as their judges state them, with no dynamic programming.
// `answer` tries everything. `check` tests that what the route chose is a real way to that answer.
import fc from 'fast-check';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const subsets = (n) =>
  Array.from({ length: 2 ** n }, (_, bits) => [...Array(n).keys()].filter((at) => (bits >> at) & 1));
const at = (items, places) => places.map((place) => items[place]);
const subsequences = (text) => subsets(text.length).map((places) => at(text, places).join(''));
const isRising = (values) => values.every((value, k) => !k || values[k - 1] < value);
const isPalindrome = (text) => text === [...text].reverse().join('');
const gaps = (places) => places.slice(1).map((place, k) => place - places[k]);
const best = (values) => Math.max(...values);

const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '1'), maxLength: 6 });
const int = (min, max) => fc.integer({ min, max });
const list = (min, max, minLength = 1) => fc.array(int(min, max), { minLength, maxLength: 7 });
const coins = fc.record({ coins: fc.uniqueArray(int(1, 7), { maxLength: 3 }), amount: int(0, 12) });

function collections([coin, ...rest], amount) {
  if (coin === undefined) return amount ? [] : [[]];
  const more = coin <= amount ? collections([coin, ...rest], amount - coin) : [];
  return [...collections(rest, amount), ...more.map((taken) => [coin, ...taken])];
}

function distance(a, b) {
  if (!a || !b) return a.length + b.length;
  const [x, y] = [a.slice(1), b.slice(1)];
  return Math.min(distance(x, y) + Number(a[0] !== b[0]), distance(x, b) + 1, distance(a, y) + 1);
}

const climbs = (n) =>
  n < 0 ? [] : n ? [1, 2].flatMap((k) => climbs(n - k).map((rest) => [k, ...rest])) : [[]];
const movesFrom = (n) => [n - 1, n / 2, n / 3].filter((next) => Number.isInteger(next) && next >= 1);
function fewestMoves(n) {
  for (let moves = 0, reached = [n]; ; moves++, reached = reached.flatMap(movesFrom))
    if (reached.includes(1)) return moves;
}
const isClimb = (places, n) => {
  const steps = gaps([-1, ...places]);
  return (
    places.at(-1) === n - 1 && steps.every((step, k) => step <= 2 && !(k > 1 && step + steps[k - 1] === 2))
  );
};
const burstAt = (nums, k) => (nums[k - 1] ?? 1) * nums[k] * (nums[k + 1] ?? 1);
const bursts = (nums) => best([0, ...nums.map((_, k) => burstAt(nums, k) + bursts(nums.toSpliced(k, 1)))]);
const products = (sides) =>
  sides.length < 3
    ? 0
    : Math.min(
        ...sides.slice(1, -1).map((_, k) => burstAt(sides, k + 1) + products(sides.toSpliced(k + 1, 1))),
      );

/** `places` are the indices, in the first input that it names, of what was chosen. */
export const sequenceRules = {
  lcs: {
    inputs: fc.record({ a: word, b: word }),
    answer: ({ a, b }) =>
      best(
        subsequences(a)
          .filter((part) => subsequences(b).includes(part))
          .map(({ length }) => length),
      ),
    check: ({ a, b }, answer, { texts, places }) =>
      texts.length === answer &&
      isRising(places) &&
      at(a, places).join('') === texts.join('') &&
      subsequences(b).includes(texts.join('')),
  },
  'edit-distance': {
    inputs: fc.record({ a: word, b: word }),
    answer: ({ a, b }) => distance(a, b),
    check({ a, b }, answer, { chosen }) {
      const untouched = (name, text) =>
        [...text]
          .filter(
            (_, k) =>
              !chosen.some(({ cells }) => cells.some((cell) => cell.input === name && cell.at[1] === k)),
          )
          .join('');
      return chosen.length === answer && untouched('a', a) === untouched('b', b);
    },
  },
  'distinct-subsequences': {
    inputs: fc.record({ s: word, t: word.map((text) => text.slice(0, 2)) }),
    answer: ({ s, t }) => subsequences(s).filter((part) => part === t).length,
    check: ({ s, t }, answer, { places }) => at(s, places).join('') === (answer ? t : '') && isRising(places),
  },
  'palindromic-subsequence': {
    inputs: fc.record({ s: word }),
    answer: ({ s }) =>
      best(
        subsequences(s)
          .filter(isPalindrome)
          .map(({ length }) => length),
      ),
    check: ({ s }, answer, { places }) =>
      places.length === answer && isRising(places) && isPalindrome(at(s, places).join('')),
  },
  knapsack: {
    inputs: fc
      .tuple(int(0, 12), fc.array(fc.tuple(int(0, 7), int(-1, 9)), { maxLength: 6 }))
      .map(([capacity, items]) => ({
        capacity,
        weights: items.map(([w]) => w),
        values: items.map(([, v]) => v),
      })),
    answer: ({ capacity, weights, values }) =>
      best(
        subsets(weights.length)
          .filter((taken) => sum(at(weights, taken)) <= capacity)
          .map((taken) => sum(at(values, taken))),
      ),
    check: ({ capacity, weights, values }, answer, { places }) =>
      isRising(places) && sum(at(weights, places)) <= capacity && sum(at(values, places)) === answer,
  },
  'coin-change': {
    inputs: coins,
    answer: ({ coins, amount }) =>
      collections(coins, amount)
        .map(({ length }) => length)
        .sort((a, b) => a - b)[0] ?? -1,
    check: ({ coins, amount }, answer, { places }) =>
      answer < 0 ? !places.length : places.length === answer && sum(at(coins, places)) === amount,
  },
  'coin-ways': {
    inputs: coins,
    answer: ({ coins, amount }) => collections(coins, amount).length,
    check: ({ coins, amount }, answer, { places }) => sum(at(coins, places)) === (answer ? amount : 0),
  },
  'equal-partition': {
    inputs: fc.record({ nums: list(0, 6) }),
    answer: ({ nums }) =>
      Number(subsets(nums.length).some((group) => 2 * sum(at(nums, group)) === sum(nums))),
    check: ({ nums }, answer, { places }) =>
      isRising(places) && 2 * sum(at(nums, places)) === answer * sum(nums),
  },
  lis: {
    inputs: fc.record({ nums: list(-3, 4, 0) }),
    answer: ({ nums }) =>
      best(
        subsets(nums.length)
          .filter((part) => isRising(at(nums, part)))
          .map(({ length }) => length),
      ),
    check: ({ nums }, answer, { places }) =>
      places.length === answer && isRising(places) && isRising(at(nums, places)),
  },
  'max-subarray': {
    inputs: fc.record({ nums: list(-5, 5) }),
    answer: ({ nums }) =>
      best(nums.flatMap((_, from) => nums.slice(from).map((_, k) => sum(nums.slice(from, from + k + 1))))),
    check: ({ nums }, answer, { places }) =>
      places.length > 0 && gaps(places).every((gap) => gap === 1) && sum(at(nums, places)) === answer,
  },
  'house-robber': {
    inputs: fc.record({ nums: list(0, 5, 0) }),
    answer: ({ nums }) =>
      best(
        subsets(nums.length)
          .filter((part) => !gaps(part).includes(1))
          .map((part) => sum(at(nums, part))),
      ),
    check: ({ nums }, answer, { places }) =>
      gaps(places).every((gap) => gap > 1) && sum(at(nums, places)) === answer,
  },
  'stair-score': {
    inputs: fc.record({ scores: list(0, 6) }),
    answer: ({ scores }) =>
      best(
        subsets(scores.length)
          .filter((part) => isClimb(part, scores.length))
          .map((part) => sum(at(scores, part))),
      ),
    check: ({ scores }, answer, { places }) =>
      isClimb(places, scores.length) && sum(at(scores, places)) === answer,
  },
  'climbing-stairs': {
    inputs: fc.record({ n: int(0, 12) }),
    answer: ({ n }) => climbs(n).length,
    check: ({ n }, _, { texts }) => climbs(n).some((steps) => steps.join() === texts.join()),
  },
  'make-one': {
    inputs: fc.record({ n: int(1, 150) }),
    answer: ({ n }) => fewestMoves(n),
    check: ({ n }, answer, { texts }) =>
      texts.length === answer + 1 &&
      texts.at(-1) === `${n}` &&
      texts.slice(1).every((text, k) => movesFrom(Number(text)).includes(Number(texts[k]))),
  },
  'matrix-chain': {
    inputs: list(1, 9, 2).map((sides) => ({ sizes: sides.slice(1).map((side, k) => [sides[k], side]) })),
    answer: ({ sizes }) => products([sizes[0][0], ...sizes.map(([, side]) => side)]),
    check: ({ sizes }, answer, { texts }) =>
      texts.length === sizes.length - 1 &&
      sum(texts.map((text) => text.match(/\d+/g)).map(([p, q, , r]) => p * q * r)) === answer,
  },
  'burst-balloons': {
    inputs: fc.record({ nums: fc.array(int(0, 6), { maxLength: 6 }) }),
    answer: ({ nums }) => bursts(nums),
    check({ nums }, answer, { places }) {
      const left = [...nums.keys()];
      const earned = places.map((place) => {
        const [values, k] = [at(nums, left), left.indexOf(place)];
        left.splice(k, 1);
        return burstAt(values, k);
      });
      return !left.length && sum(earned) === answer;
    },
  },
};
