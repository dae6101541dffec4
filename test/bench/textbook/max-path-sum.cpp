#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  Grid candy(n + 1, vector<int>(m + 1, 0));
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      candy[r][c] = grid[r - 1][c - 1] + max({candy[r - 1][c], candy[r][c - 1], candy[r - 1][c - 1]});
  return candy[n][m];
}
