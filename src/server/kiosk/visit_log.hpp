#pragma once

#include <filesystem>
#include <string>

namespace jeux::server::kiosk {

struct Arrival {
  std::string address;
  /// "user:NAME", or "guest:" and the first group of their code.
  std::string visitor;
  /// "admitted", "refused", "full" or "failed".
  std::string verdict;
  /// As it was understood. The visitor's own text may hold a code, and never comes here.
  std::string command;
};

/// Without its time. It holds no control character.
std::string log_line(const Arrival& arrival);

/// To a file, or to "syslog", which also takes the line if the file cannot. A file that has reached
/// a megabyte is first renamed to FILE.1.
void log_arrival(const std::filesystem::path& log, const Arrival& arrival);

}  // namespace jeux::server::kiosk
