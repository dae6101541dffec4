#include "timed.h"

long long solve() {
  string a = readQuoted(), b = readQuoted();
  int m = a.size(), n = b.size();
  Grid edits(m + 1, vector<int>(n + 1));
  for (int i = 0; i <= m; i++)
    for (int j = 0; j <= n; j++) {
      if (i == 0 || j == 0) edits[i][j] = i + j;
      else if (a[i - 1] == b[j - 1]) edits[i][j] = edits[i - 1][j - 1];
      else edits[i][j] = 1 + min({edits[i - 1][j - 1], edits[i - 1][j], edits[i][j - 1]});
    }
  return edits[m][n];
}
