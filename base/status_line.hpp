#pragma once

#include <chrono>
#include <string_view>

namespace jeux {

/// Tells on the standard error how long work is going: on one line that is redrawn on a terminal,
/// and in ever rarer lines in a log.
class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { wipe(); }

  bool on_terminal() const { return terminal_; }
  /// Since it was made.
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  bool due() const { return Clock::now() >= next_; }
  void show(std::string_view text);
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  bool terminal_;
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_;
};

}  // namespace jeux
