// Dungeon Game on a 200×200 grid, in several kinds of array. The tests stop at each line that says "stop".
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <vector>
using namespace std;

const int N = 200;
long long typed[205][205];
char maze[10][30] = {"..#", "...", "#.."};
array<array<int, N>, N> wrapped;

int main() {
  vector<vector<int>> grid(N, vector<int>(N)), dp(N + 1, vector<int>(N + 1, INT_MAX));
  dp[N][N - 1] = 1;
  for (int r = N - 1; r >= 0; r--) {
    for (int c = N - 1; c >= 0; c--) {
      grid[r][c] = (r * 31 + c * 17 + r * c) % 41 - 24;
      dp[r][c] = max(1, min(dp[r + 1][c], dp[r][c + 1]) - grid[r][c]);
      typed[r + 1][c + 1] = wrapped[r][c] = dp[r][c];
    }
    if (r == 100) {
      puts("half way");  // stop
    }
  }
  auto wrong = dp;
  wrong[150][170] += 3;
  long long (*pointer)[205] = typed;
  return pointer == nullptr;  // stop
}
