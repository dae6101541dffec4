#include "timed.h"

long long solve() {
  int n = readInt();
  Grid best(n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c <= r; c++) best[r].push_back(readInt());
  for (int r = n - 2; r >= 0; r--)
    for (int c = 0; c <= r; c++) best[r][c] += max(best[r + 1][c], best[r + 1][c + 1]);
  return best[0][0];
}
