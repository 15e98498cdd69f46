#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {

/// A real terminal, on a tmux server of its own, that runs a line of shell in a sandbox. When the
/// line is done, the screen says "exit" and its status.
class Tmux {
 public:
  Tmux(const Sandbox& sandbox, std::string_view command, int columns = 80, int rows = 24);
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  /// Runs a command of tmux, and gives its output.
  std::string run(std::string_view arguments) const;
  /// By their names in tmux, such as "Up Enter F2".
  void press(std::string_view keys) const;
  void type(std::string_view bytes) const;
  /// Types a line, and Enter.
  void enter(std::string_view line) const;
  /// From 0, at the top left.
  void click(int column, int row) const;
  std::string screen() const;

  /// These wait, and fail the test with the screen if it does not come to that.
  void expect(std::string_view text) const;
  void expect_gone(std::string_view text) const;

 private:
  const Sandbox* sandbox_;
  std::string socket_;
};

/// Waits for as long as a very busy machine may need.
bool eventually(const std::function<bool()>& holds);

}  // namespace jeux::testing
