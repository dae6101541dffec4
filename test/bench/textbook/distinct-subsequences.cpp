#include "timed.h"

long long solve() {
  string s = readQuoted(), t = readQuoted();
  int m = s.size(), n = t.size();
  // Entries may wrap around, but none that the answer needs.
  vector<vector<unsigned>> ways(m + 1, vector<unsigned>(n + 1, 0));
  for (int i = 0; i <= m; i++) ways[i][0] = 1;
  for (int i = 1; i <= m; i++)
    for (int j = 1; j <= n; j++) ways[i][j] = ways[i - 1][j] + (s[i - 1] == t[j - 1] ? ways[i - 1][j - 1] : 0);
  return ways[m][n];
}
