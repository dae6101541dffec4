#include "timed.h"

long long solve() {
  vector<int> nums = readList();
  int n = nums.size(), total = 0;
  for (int num : nums) total += num;
  vector<vector<char>> can(n + 1, vector<char>(total / 2 + 1, false));
  can[0][0] = true;
  for (int i = 1; i <= n; i++)
    for (int s = 0; s <= total / 2; s++)
      can[i][s] = can[i - 1][s] || (s >= nums[i - 1] && can[i - 1][s - nums[i - 1]]);
  return total % 2 == 0 && can[n][total / 2];
}
