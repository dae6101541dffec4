export default [
  {
    problem: 'school-route',
    judge: 'Programmers',
    source: `
def solution(m, n, puddles):
    wet = {(y - 1, x - 1) for x, y in puddles}
    row = [1] + [0] * (m - 1)
    for r in range(n):
        for c in range(m):
            if (r, c) in wet:
                row[c] = 0
            elif c > 0:
                row[c] += row[c - 1]
    return row[-1] % 1000000007

print(solution(4, 3, [[2, 2]]))`,
    mistakes: [
      ['no modulus', ' % 1000000007', '', 304],
      ['float modulus', '% 1000000007', '% (1e9 + 7)', 870],
      ['only the first puddle', 'in puddles}', 'in puddles[:1]}', 4],
      ['first column never wet', '(r, c) in wet:', 'c > 0 and (r, c) in wet:', 3],
    ],
  },
  {
    problem: 'downhill-paths',
    judge: 'BOJ',
    source: `
import sys
sys.setrecursionlimit(10 ** 6)
R, C = map(int, input().split())
h = [list(map(int, input().split())) for _ in range(R)]
memo = [[-1] * C for _ in range(R)]
def ways(r, c):
    if (r, c) == (R - 1, C - 1):
        return 1
    if memo[r][c] >= 0:
        return memo[r][c]
    total = 0
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < R and 0 <= x < C and h[y][x] < h[r][c]:
            total += ways(y, x)
    memo[r][c] = total
    return total
print(ways(0, 0))`,
    mistakes: [
      ['0 taken for not computed', 'memo[r][c] >= 0', 'memo[r][c] > 0', 'slow'],
      ['never goes up', ' (r - 1, c),', '', 6],
      ['default recursion limit', 'sys.setrecursionlimit(10 ** 6)', '', 1000],
      ['wraps round to the left', '0 <= x < C', '-1 <= x < C', 4],
    ],
  },
  {
    problem: 'knapsack',
    judge: 'BOJ',
    source: `
n, k = map(int, input().split())
best = [0] * (k + 1)
for _ in range(n):
    w, v = map(int, input().split())
    for room in range(k, w - 1, -1):
        best[room] = max(best[room], best[room - w] + v)
print(best[k])`,
    mistakes: [
      ['row runs upwards', 'range(k, w - 1, -1)', 'range(w, k + 1)', 2],
      ['misses an exact fit', 'w - 1, -1', 'w, -1', 2],
      ['row too short', '[0] * (k + 1)', '[0] * 100000', 2],
    ],
  },
  {
    problem: 'coin-change',
    judge: 'LeetCode',
    source: `
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        big = 10 ** 9
        fewest = [0] + [big] * amount
        for coin in coins:
            for a in range(coin, amount + 1):
                fewest[a] = min(fewest[a], fewest[a - coin] + 1)
        return fewest[amount] if fewest[amount] < big else -1`,
    mistakes: [
      ['infinity 10000', '10 ** 9', '10000', 1],
      ['each coin once', 'range(coin, amount + 1)', 'range(amount, coin - 1, -1)', 1],
      ['0 for no way', 'else -1', 'else 0', 1],
      [
        'greedy',
        '        big =',
        '        left, count = amount, 0\n        for coin in sorted(coins)[::-1]:\n            count += left // coin\n            left %= coin\n        if left == 0:\n            return count\n        big =',
        3,
      ],
    ],
  },
  {
    problem: 'cherry-pickup-2',
    judge: 'LeetCode',
    source: `
class Solution:
    def cherryPickup(self, grid):
        R, C = len(grid), len(grid[0])
        @cache
        def best(r, a, b):
            if a < 0 or b >= C or a >= b:
                return -inf
            here = grid[r][a] + grid[r][b]
            if r == R - 1:
                return here
            return here + max(best(r + 1, a + i, b + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        return best(0, 0, C - 1)`,
    mistakes: [
      ['shared cell twice', 'a >= b', 'a > b', 4],
      ['first robot never goes left', 'for i in (-1, 0, 1)', 'for i in (0, 1)', 9],
      ['no cache', '        @cache\n', '', 'slow'],
    ],
  },
  {
    problem: 'stair-score',
    judge: 'BOJ',
    source: `
n = int(input())
s = [0, 0, 0] + [int(input()) for _ in range(n)]
best = [0] * (n + 3)
for i in range(3, n + 3):
    best[i] = s[i] + max(best[i - 2], best[i - 3] + s[i - 1])
print(best[-1])`,
    mistakes: [
      ['may stop early', 'best[-1]', 'max(best)', 3],
      ['three in a row', 'best[i - 3] + s[i - 1]', 'best[i - 1]', 3],
      ['needs two stairs', 'best = [0]', 'second = s[4]\nbest = [0]', 1],
    ],
  },
];
