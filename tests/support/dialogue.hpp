#pragma once

#include <sys/types.h>

#include <vector>

#include "base/descriptor.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

/// One command that runs in a sandbox with no terminal, and is spoken to as it goes.
class Dialogue {
 public:
  Dialogue(const Sandbox& sandbox, std::string_view command);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue() { kill(); }

  pid_t process() const { return process_; }
  void say(std::string_view line) const;
  /// Waits for the text, after the last that was expected, and gives the rest of its line. Fails
  /// the test if it does not come.
  std::string expect(std::string_view text);
  /// Its output and its errors so far.
  const std::string& heard() const { return heard_; }
  /// Waits for its end, and gives its exit status.
  int finish();
  void kill();

 private:
  bool listen();

  pid_t process_;
  Descriptor socket_;
  std::string heard_;
  std::size_t expected_up_to_ = 0;
};

/// Not a process that has ended and has yet to be waited for.
bool is_alive(pid_t process);

/// A sandbox for shared tables, whose processes it ends with itself.
class TableSandbox : public Sandbox {
 public:
  TableSandbox() = default;
  ~TableSandbox();

  /// The jeux processes of this sandbox that have this name: "jeux" or "jeux-table".
  std::vector<pid_t> processes(std::string_view name) const;
  /// Kills every table's process, as a crash would.
  void crash_tables() const;
};

}  // namespace jeux::testing
