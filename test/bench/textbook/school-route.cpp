#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  Grid ways(n + 1, vector<int>(m + 1, 0));
  ways[0][1] = 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (grid[r - 1][c - 1] == 0) ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % MOD;
  return ways[n][m];
}
