// Reads a judge's input, and prints the answer with the milliseconds spent reading and filling.
#include <algorithm>
#include <chrono>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

int solve(const Grid &grid, int n, int m);

int main() {
  using clock = chrono::steady_clock;
  auto start = clock::now();
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m;
  cin >> n >> m;
  Grid grid(n, vector<int>(m));
  for (auto &row : grid)
    for (int &cell : row) cin >> cell;
  auto read = clock::now();
  int answer = solve(grid, n, m);
  chrono::duration<double, milli> reading = read - start, filling = clock::now() - read;
  cout << answer << ' ' << reading.count() << ' ' << filling.count() << '\n';
}
