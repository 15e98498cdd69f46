#pragma once

#include <optional>
#include <string>

#include "base/spelling.hpp"

namespace jeux::ui::plain {

/// The lines of the standard input, read so that a signal or a table can break the wait.
class LineReader {
 public:
  /// Nothing if the input has ended, the program must leave, or `other` has become readable.
  std::optional<std::string> read(int other = -1);
  bool ended() const;
  /// Whether a person, and not a script, is typing.
  static bool interactive();

  /// Whether input is there already, or has ended: before the first question, that is a script.
  bool typed_ahead() const;

 private:
  void fill();

  std::string buffer_;
  bool at_end_ = false;
};

inline constexpr int line_width = 79;

/// Prints a line at once, with pieces as letters, since the background is unknown.
void say(std::string_view line);
void say_all(const Words& lines);
void say_wrapped(std::string_view paragraph);

}  // namespace jeux::ui::plain
