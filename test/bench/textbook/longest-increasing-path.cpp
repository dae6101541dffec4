#include "timed.h"

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m;
Grid grid, memo;

int length(int r, int c) {
  int &known = memo[r][c];
  if (known) return known;
  known = 1;
  for (int d = 0; d < 4; d++) {
    int i = r + DR[d], j = c + DC[d];
    if (i >= 0 && i < n && j >= 0 && j < m && grid[i][j] > grid[r][c]) known = max(known, 1 + length(i, j));
  }
  return known;
}

long long solve() {
  n = m = readInt();
  grid = readGrid(n, m);
  memo.assign(n, vector<int>(m, 0));
  int longest = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) longest = max(longest, length(r, c));
  return longest;
}
