#pragma once

// The syntax of a record, which needs no knowledge of any game.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/line_input.hpp"
#include "src/record/record.hpp"

namespace jeux::record {

struct Phrase {
  enum class Kind : std::uint8_t { Word, Comment, Variation };

  /// A word in ASCII, or a comment without its braces.
  std::string text;
  Kind kind = Kind::Word;
  /// What a variation holds.
  std::vector<Phrase> phrases = {};
  /// A word as it was written, if that is not `text`.
  std::string original = {};

  bool is_word() const { return kind == Kind::Word; }
};

struct ScannedLine {
  std::uint64_t number = 0;
  std::size_t bytes = 0;
  bool follows_blank = false;
  std::vector<Tag> tags;
  /// What follows the tags, less remarks that run to the end of the line. A comment or a
  /// variation comes on the line where it is closed.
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
  void scan_word(std::string_view& text, ScannedLine& line);
  void add(Phrase phrase, ScannedLine& line);
  void abandon_brackets(ScannedLine& line);

  LineInput input_;
  std::string text_;
  /// Whether `text_` is still to be scanned.
  bool held_ = false;
  bool ended_ = false;
  std::optional<std::string> comment_;
  /// Those that are open, the outermost first.
  std::vector<Phrase> variations_;
  std::size_t variation_bytes_ = 0;
  std::uint64_t opened_at_ = 0;
};

}  // namespace jeux::record
