// Prints the answer of `solve`, which reads a judge's input, and the milliseconds that it took.
#include <algorithm>
#include <chrono>
#include <climits>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

const int MOD = 1000000007;

long long solve();

inline int readInt() {
  int value;
  cin >> value;
  return value;
}

inline Grid readGrid(int n, int m) {
  Grid grid(n, vector<int>(m));
  for (auto &row : grid)
    for (int &cell : row) cin >> cell;
  return grid;
}

inline vector<string> readRows(int n) {
  vector<string> rows(n);
  for (auto &row : rows) cin >> row;
  return rows;
}

// The next string in quotes, as in a statement's `s = "abc"`.
inline string readQuoted() {
  string text;
  getline(cin, text, '"');
  getline(cin, text, '"');
  return text;
}

// The next list in brackets, as in a statement's `nums = [1,2,3]`.
inline vector<int> readList() {
  vector<int> list;
  cin.ignore(INT_MAX, '[');
  for (char after = ','; after == ','; cin >> after) list.push_back(readInt());
  return list;
}

int main() {
  auto start = chrono::steady_clock::now();
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  long long answer = solve();
  chrono::duration<double, milli> taken = chrono::steady_clock::now() - start;
  cout << answer << ' ' << taken.count() << '\n';
}
