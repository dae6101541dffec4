#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  Grid score(n + 1, vector<int>(m, 0));
  for (int r = 1; r <= n; r++)
    for (int c = 0; c < m; c++)
      for (int j = 0; j < m; j++)
        if (j != c) score[r][c] = max(score[r][c], score[r - 1][j] + grid[r - 1][c]);
  return *max_element(score[n].begin(), score[n].end());
}
