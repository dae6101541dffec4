#include "timed.h"

long long solve() {
  cin.ignore(INT_MAX, '[');
  Grid grid;
  for (char after = ','; after == ','; cin >> after) grid.push_back(readList());
  cin.ignore(INT_MAX, '=');
  int n = grid.size(), m = grid[0].size(), k = readInt();
  vector<Grid> ways(n + 1, Grid(m + 1, vector<int>(k, 0)));
  ways[0][1][0] = 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      for (int rest = 0; rest < k; rest++)
        ways[r][c][(rest + grid[r - 1][c - 1]) % k] = (ways[r - 1][c][rest] + ways[r][c - 1][rest]) % MOD;
  return ways[n][m][0];
}
