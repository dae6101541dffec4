#include "timed.h"

int solve(const Grid &grid, int n, int m) {
  Grid ways(n + 1, vector<int>(m + 1, 0));
  ways[0][1] = 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (grid[r - 1][c - 1] == 0) ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % 1000000007;
  return ways[n][m];
}
