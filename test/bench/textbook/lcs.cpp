#include "timed.h"

long long solve() {
  string a, b;
  cin >> a >> b;
  int m = a.size(), n = b.size();
  Grid common(m + 1, vector<int>(n + 1, 0));
  for (int i = 1; i <= m; i++)
    for (int j = 1; j <= n; j++)
      common[i][j] = a[i - 1] == b[j - 1] ? common[i - 1][j - 1] + 1 : max(common[i - 1][j], common[i][j - 1]);
  return common[m][n];
}
