// What a program may count on from the judges' GNU libraries: extra functions, and headers that others include.
#include <cstdint>
#ifndef __GLIBC__
#include <cstdio>
#undef getchar_unlocked
#undef putchar_unlocked
#define getchar_unlocked getchar
#define putchar_unlocked putchar
#define fread_unlocked fread
#define fwrite_unlocked fwrite
#endif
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
