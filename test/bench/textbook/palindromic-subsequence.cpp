#include "timed.h"

long long solve() {
  string s = readQuoted();
  int n = s.size();
  Grid longest(n, vector<int>(n, 0));
  for (int i = n - 1; i >= 0; i--) {
    longest[i][i] = 1;
    for (int j = i + 1; j < n; j++)
      longest[i][j] = s[i] == s[j] ? longest[i + 1][j - 1] + 2 : max(longest[i + 1][j], longest[i][j - 1]);
  }
  return longest[0][n - 1];
}
