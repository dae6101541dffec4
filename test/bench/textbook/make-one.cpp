#include "timed.h"

long long solve() {
  int n = readInt();
  vector<int> moves(n + 1, 0);
  for (int i = 2; i <= n; i++) {
    moves[i] = moves[i - 1] + 1;
    if (i % 2 == 0) moves[i] = min(moves[i], moves[i / 2] + 1);
    if (i % 3 == 0) moves[i] = min(moves[i], moves[i / 3] + 1);
  }
  return moves[n];
}
