// Logs for a traced program. The format is described in src/compare/trace/tracer.ts.
#include <cstdio>
#include <type_traits>

namespace grid_dp {

inline bool has_room(int site) {
  static int counts[4096];
  return counts[site] < 20000 && ++counts[site];
}

struct Line {
  char text[1024];
  int length = 0;

  template <class T> void print(const char* format, T value) {
    if (length < 960) length += std::snprintf(text + length, 64, format, value);
  }

  template <class T> void add(const T& value) {
    if constexpr (std::is_floating_point<T>::value) print(" %.17g", static_cast<double>(value));
    else if constexpr (std::is_unsigned<T>::value) print(" %llu", static_cast<unsigned long long>(value));
    // Also an entry of a vector<bool>, which is an object.
    else if constexpr (std::is_convertible<T, long long>::value) print(" %lld", static_cast<long long>(value));
    else print(" %s", "_");
  }
};

template <class... Words> void mark(int site, const Words&... words) {
  if (!has_room(site)) return;
  Line line;
  line.print("%d", site);
  (line.add(words), ...);
  grid_dp_log(line.text);
}

// An lvalue stays that lvalue, so that the result can stand wherever the argument could.
template <class T, class... Keys> T trace(int site, T&& value, const Keys&... keys) {
  mark(site, value, keys...);
  return static_cast<T&&>(value);
}

}  // namespace grid_dp
