// The judges use GNU's library, whose headers include others that a program may count on without naming them.
#include <cstdint>
#ifndef __GLIBCXX__
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

// Two of GNU's own functions.
namespace std {
template <class Number>
Number grid_dp_gcd(Number a, Number b) {
  return b ? grid_dp_gcd(b, Number(a % b)) : a;
}
template <class Number>
Number grid_dp_lg(Number number) {
  return 63 - __builtin_clzll(number);
}
}
#define __gcd grid_dp_gcd
#define __lg grid_dp_lg
#endif
