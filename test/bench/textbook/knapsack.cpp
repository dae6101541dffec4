#include "timed.h"

long long solve() {
  int n = readInt(), capacity = readInt();
  Grid best(n + 1, vector<int>(capacity + 1, 0));
  for (int i = 1; i <= n; i++) {
    int weight = readInt(), value = readInt();
    for (int w = 0; w <= capacity; w++) {
      best[i][w] = best[i - 1][w];
      if (w >= weight) best[i][w] = max(best[i][w], best[i - 1][w - weight] + value);
    }
  }
  return best[n][capacity];
}
