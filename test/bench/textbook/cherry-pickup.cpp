#include "timed.h"

const int BLOCKED = -1000000;

int best(const Grid &grid, vector<Grid> &memo, int r1, int c1, int c2) {
  int n = grid.size(), m = grid[0].size(), r2 = r1 + c1 - c2;
  if (r1 >= n || r2 >= n || c1 >= m || c2 >= m || grid[r1][c1] == -1 || grid[r2][c2] == -1) return BLOCKED;
  if (r1 == n - 1 && c1 == m - 1) return grid[r1][c1];
  int &known = memo[r1][c1][c2];
  if (known != INT_MIN) return known;
  int rest = max({best(grid, memo, r1 + 1, c1, c2), best(grid, memo, r1 + 1, c1, c2 + 1),
                  best(grid, memo, r1, c1 + 1, c2), best(grid, memo, r1, c1 + 1, c2 + 1)});
  return known = rest + grid[r1][c1] + (c1 == c2 ? 0 : grid[r2][c2]);
}

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  vector<Grid> memo(n, Grid(m, vector<int>(m, INT_MIN)));
  return max(0, best(grid, memo, 0, 0, 0));
}
