#pragma once

#include <sys/types.h>

#include <chrono>
#include <stop_token>
#include <string>

#include "base/descriptor.hpp"

namespace jeux::match::engines {

/// A shell command that is spoken to in lines. Neither it nor anything that it starts outlives this
/// object, even if our own process is killed. SIGPIPE must be ignored.
class Process {
 public:
  /// Throws an Error.
  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Begins an exchange. `send` and `receive` throw a Forfeit if it takes longer than this, if it
  /// is stopped, or if the program ends or floods its output.
  void allow(std::chrono::milliseconds time, std::stop_token stop = {});
  void send(std::string_view line);
  std::string receive();
  /// Says `quit`, and gives the program a moment to end by itself.
  void dismiss();

 private:
  void wait(bool to_write);
  [[noreturn]] void report_end();
  void keep_complaint();

  /// Closing it makes the watcher, which leads the process group, kill that group.
  Descriptor lifeline_;
  pid_t watcher_ = 0;
  pid_t program_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string unread_;
  /// Of this exchange; it often tells why no answer comes.
  std::string last_line_;
  /// The end of what it wrote to its standard error.
  std::string complaint_;
  std::size_t received_ = 0;
  std::chrono::milliseconds allowed_{0};
  std::chrono::steady_clock::time_point deadline_;
  std::stop_token stop_;
};

}  // namespace jeux::match::engines
