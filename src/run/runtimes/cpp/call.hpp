// Comes before a program that is called. The call itself comes after the program, where macros such as
// `#define int long long` are in force, so it uses no names but these.
#include <cstdio>
#include <string>
#include <vector>

long long grid_dp_next();
void grid_dp_report(const char* result);

typedef int grid_dp_int;
typedef long long grid_dp_long;
typedef char grid_dp_char;
typedef std::string grid_dp_string;
template <class Item>
using grid_dp_list = std::vector<Item>;

template <class Number>
void grid_dp_read(Number& number) {
  number = (Number)grid_dp_next();
}

inline void grid_dp_read(std::string& text) {
  text.resize(grid_dp_next());
  for (char& letter : text) grid_dp_read(letter);
}

template <class Item>
void grid_dp_read(std::vector<Item>& items) {
  items.resize(grid_dp_next());
  for (Item& item : items) grid_dp_read(item);
}

inline void grid_dp_return(bool truth) {
  grid_dp_report(truth ? "true" : "false");
}

template <class Number>
void grid_dp_return(Number number) {
  char text[400];
  if (Number(0.5) != 0) std::snprintf(text, sizeof text, number > -1e18 && number < 1e18 ? "%.18g" : "%.0f", (double)number);
  else if (number < 0) std::snprintf(text, sizeof text, "%lld", (long long)number);
  else std::snprintf(text, sizeof text, "%llu", (unsigned long long)number);
  grid_dp_report(text);
}
