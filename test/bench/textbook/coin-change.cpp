#include "timed.h"

long long solve() {
  int n = readInt(), amount = readInt();
  vector<int> fewest(amount + 1, amount + 1);
  fewest[0] = 0;
  for (int i = 0; i < n; i++)
    for (int coin = readInt(), a = coin; a <= amount; a++) fewest[a] = min(fewest[a], fewest[a - coin] + 1);
  return fewest[amount] > amount ? -1 : fewest[amount];
}
