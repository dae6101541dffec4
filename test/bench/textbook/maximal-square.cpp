#include "timed.h"

long long solve() {
  int n = readInt(), m = readInt();
  vector<string> rows = readRows(n);
  Grid side(n + 1, vector<int>(m + 1, 0));
  int longest = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (rows[r - 1][c - 1] == '1') {
        side[r][c] = 1 + min({side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]});
        longest = max(longest, side[r][c]);
      }
  return longest * longest;
}
