#pragma once

// What a host allows its visitors.

#include <chrono>
#include <filesystem>
#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::server::kiosk {

struct Caps {
  // For each visitor.
  int level = 7;
  int threads = 1;
  int memory_megabytes = 128;
  int idle_seconds = 900;
  int disk_kilobytes = 1024;
  // In all.
  int visitors = 50;
  /// One for each processor, unless the host says otherwise.
  int searches = 1;
  int total_disk_megabytes = 256;

  int guest_days = 30;
  /// A file, or "syslog"; empty for the file among the kiosk's own.
  std::string log;

  /// The opponent, a hint and a review each have a table, and the rest needs room too.
  int hash_megabytes() const { return memory_megabytes / 8; }
};

/// `--kiosk`, and the options that only go with it.
std::vector<cli::parser::Option> kiosk_option_list();

/// From the file, if there is one, and then the command line. Throws a UsageError.
Caps read_caps(const cli::parser::Arguments& arguments, const std::filesystem::path& file);

}  // namespace jeux::server::kiosk
