#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  Grid need(n + 1, vector<int>(m + 1, INT_MAX));
  need[n][m - 1] = 1;
  for (int r = n - 1; r >= 0; r--)
    for (int c = m - 1; c >= 0; c--) need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - grid[r][c]);
  return need[0][0];
}
