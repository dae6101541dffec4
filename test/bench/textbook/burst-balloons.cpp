#include "timed.h"

long long solve() {
  vector<int> nums = readList();
  nums.insert(nums.begin(), 1);
  nums.push_back(1);
  int n = nums.size();
  Grid coins(n, vector<int>(n, 0));
  for (int i = n - 1; i >= 0; i--)
    for (int j = i + 2; j < n; j++)
      for (int k = i + 1; k < j; k++)
        coins[i][j] = max(coins[i][j], coins[i][k] + coins[k][j] + nums[i] * nums[k] * nums[j]);
  return coins[0][n - 1];
}
