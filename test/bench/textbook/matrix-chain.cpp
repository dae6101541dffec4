#include "timed.h"

long long solve() {
  int n = readInt();
  Grid sizes = readGrid(n, 2), cost(n, vector<int>(n, 0));
  for (int i = n - 1; i >= 0; i--)
    for (int j = i + 1; j < n; j++) {
      cost[i][j] = INT_MAX;
      for (int k = i; k < j; k++)
        cost[i][j] = min(cost[i][j], cost[i][k] + cost[k + 1][j] + sizes[i][0] * sizes[k][1] * sizes[j][1]);
    }
  return cost[0][n - 1];
}
