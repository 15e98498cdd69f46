#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

/// A pseudo-terminal that runs one command, and answers nothing but what a test has it type.
class ScriptedTerminal {
 public:
  ScriptedTerminal(const Sandbox& sandbox, std::string_view command, int columns = 80,
                   int rows = 24);
  ScriptedTerminal(const ScriptedTerminal&) = delete;
  ScriptedTerminal& operator=(const ScriptedTerminal&) = delete;
  ~ScriptedTerminal();

  void type(std::string_view bytes) const;
  void resize(int columns, int rows) const;
  void signal(int number) const;
  /// Waits for the text, and gives what came after the last that was expected, up to its end. Fails
  /// the test if it does not come.
  std::string expect(std::string_view text);
  /// What comes up to the end of the command.
  std::string finish();

 private:
  bool listen();

  Descriptor master_;
  pid_t process_;
  std::string unread_;
};

}  // namespace jeux::testing
