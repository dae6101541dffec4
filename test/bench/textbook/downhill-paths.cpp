#include "timed.h"

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m;
Grid grid, memo;

int ways(int r, int c) {
  int &known = memo[r][c];
  if (known >= 0) return known;
  if (r == n - 1 && c == m - 1) return known = 1;
  known = 0;
  for (int d = 0; d < 4; d++) {
    int i = r + DR[d], j = c + DC[d];
    if (i >= 0 && i < n && j >= 0 && j < m && grid[i][j] < grid[r][c]) known += ways(i, j);
  }
  return known;
}

long long solve() {
  cin >> n >> m;
  grid = readGrid(n, m);
  memo.assign(n, vector<int>(m, -1));
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) ways(r, c);
  return memo[0][0];
}
