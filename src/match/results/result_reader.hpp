#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/line_input.hpp"
#include "src/record/game_line.hpp"

namespace jeux::match::results {

/// Reads a result file, a line at a time.
class ResultReader {
 public:
  ResultReader(std::unique_ptr<std::istream> stream, std::string_view name);

  /// Nothing at the end. Throws an Error for a damaged line, and can then go on with the next.
  std::optional<record::GameLine> next();
  /// Whether the file ended in a game that was only partly written.
  bool torn() const { return torn_; }
  /// "file:line", of the game last given.
  std::string place() const;

 private:
  bool advance();

  std::unique_ptr<std::istream> stream_;
  std::string name_;
  LineInput input_;
  std::string text_;
  /// Whether `text_` has been read ahead.
  bool held_ = false;
  bool ended_ = false;
  bool torn_ = false;
};

}  // namespace jeux::match::results
