#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  Grid grid = readGrid(n, m);
  vector<vector<long long>> score(n + 1, vector<long long>(m, 0));
  vector<long long> left(m), right(m);
  for (int r = 1; r <= n; r++) {
    for (int c = 0; c < m; c++) left[c] = max(score[r - 1][c], c ? left[c - 1] - 1 : 0);
    for (int c = m - 1; c >= 0; c--) right[c] = max(score[r - 1][c], c < m - 1 ? right[c + 1] - 1 : 0);
    for (int c = 0; c < m; c++) score[r][c] = grid[r - 1][c] + max(left[c], right[c]);
  }
  return *max_element(score[n].begin(), score[n].end());
}
