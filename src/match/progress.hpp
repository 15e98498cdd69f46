#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "src/results/summary.hpp"

namespace jeux {

/// Shows on the standard error how a match is going: a bar on a terminal, and now and then a plain
/// line in a log.
class Progress {
 public:
  /// `earlier` games were played by another run, and tell nothing of the pace.
  Progress(std::uint64_t earlier, std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  /// Wipes the bar.
  ~Progress();

  bool due() const { return Clock::now() >= next_; }
  void show(const Summary& summary);

 private:
  using Clock = std::chrono::steady_clock;

  std::string status(const Summary& summary) const;

  std::uint64_t earlier_;
  std::uint64_t total_;
  bool terminal_;
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_;
};

}  // namespace jeux
