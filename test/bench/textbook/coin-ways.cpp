#include "timed.h"

long long solve() {
  cin.ignore(INT_MAX, '=');
  int amount = readInt();
  vector<int> coins = readList();
  int n = coins.size();
  // Entries may wrap around, but none that the answer needs.
  vector<vector<unsigned>> ways(n + 1, vector<unsigned>(amount + 1, 0));
  ways[0][0] = 1;
  for (int i = 1; i <= n; i++)
    for (int a = 0; a <= amount; a++)
      ways[i][a] = ways[i - 1][a] + (a >= coins[i - 1] ? ways[i][a - coins[i - 1]] : 0);
  return ways[n][amount];
}
