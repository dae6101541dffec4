#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  vector<Grid> best(n + 1, Grid(m, vector<int>(m, 0)));
  for (int r = n - 1; r >= 0; r--)
    for (int a = 0; a < m; a++)
      for (int b = 0; b < m; b++) {
        int rest = 0;
        for (int i = max(a - 1, 0); i <= min(a + 1, m - 1); i++)
          for (int j = max(b - 1, 0); j <= min(b + 1, m - 1); j++) rest = max(rest, best[r + 1][i][j]);
        best[r][a][b] = rest + grid[r][a] + (a == b ? 0 : grid[r][b]);
      }
  return best[0][0][m - 1];
}
