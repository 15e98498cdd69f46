#pragma once

#include <array>
#include <ctime>
#include <string>

namespace jeux {

/// In a format of strftime's, in the local time zone; or in UTC, given `gmtime_r`.
inline std::string format_time(const char* format, std::time_t time,
                               decltype(&gmtime_r) zone = localtime_r) {
  std::tm fields{};
  zone(&time, &fields);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &fields)};
}

}  // namespace jeux
