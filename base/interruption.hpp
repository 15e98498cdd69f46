#pragma once

#include <csignal>
#include <map>

namespace jeux {

/// For long work that can stop cleanly. While one lives, a first Ctrl-C, `kill` or a hang-up only
/// asks for a stop, and a write that cannot be done fails instead of ending the process.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  /// The signal that has asked for a stop, or 0. Any thread may call it.
  static int signal();

 private:
  std::map<int, struct sigaction> saved_;
};

}  // namespace jeux
