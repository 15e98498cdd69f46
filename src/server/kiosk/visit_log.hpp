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
  std::string command;
};

/// Without its time. It holds no control character, and no code that would let its reader in.
std::string log_line(const Arrival& arrival);

/// To a file, or to "syslog", which also takes the line if the file cannot. A file that has reached
/// a megabyte is first renamed to FILE.1.
void log_arrival(const std::filesystem::path& log, const Arrival& arrival);

}  // namespace jeux::server::kiosk
