#pragma once

// The syntax of a record, which needs no knowledge of any game.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/line_input.hpp"
#include "src/record/record.hpp"

namespace jeux::record {

/// A word, in ASCII, or the text of a comment.
struct Phrase {
  std::string text;
  bool is_comment = false;
};

struct ScannedLine {
  std::uint64_t number = 0;
  std::size_t bytes = 0;
  bool follows_blank = false;
  std::vector<Tag> tags;
  /// What follows the tags, less variations and remarks that run to the end of the line.
  std::vector<Phrase> phrases;
  /// What is malformed after those.
  std::string fault;
};

class Scanner {
 public:
  explicit Scanner(std::istream& stream) : input_(stream) {}

  /// The next line that holds anything. A file that is not text ends with a fault that says so.
  std::optional<ScannedLine> next();

 private:
  bool advance(ScannedLine& line);
  void scan_phrases(std::string_view text, ScannedLine& line);
  void scan_comment(std::string_view& text, ScannedLine& line);
  void scan_word(std::string_view& text, ScannedLine& line) const;
  void abandon_brackets(ScannedLine& line);

  LineInput input_;
  std::string text_;
  /// Whether `text_` is still to be scanned.
  bool held_ = false;
  bool ended_ = false;
  std::optional<std::string> comment_;
  int variation_depth_ = 0;
  std::uint64_t opened_at_ = 0;
};

}  // namespace jeux::record
