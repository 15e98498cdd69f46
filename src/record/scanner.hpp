#pragma once

// The syntax of PGN and of lists of moves, which needs no move to be played.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/notation/form.hpp"

namespace jeux::record {

/// A line, with those over which its tag, comment or variation runs on.
struct ScannedLine {
  std::uint64_t number = 0;
  std::size_t bytes = 0;
  /// The first, as it stands.
  std::string text;
  bool follows_blank = false;
  /// Whether it begins with a position, which its tags then give.
  bool sets_position = false;
  std::vector<Tag> tags;
  /// What follows the tags.
  std::vector<Phrase> phrases;
  /// What is malformed after those.
  Finding fault;

  bool has_words() const { return std::ranges::any_of(phrases, &Phrase::is_word); }
};

/// Whether it is plainly one of PGN's tags, wherever it stands.
bool is_tag_line(std::string_view text);

class Scanner {
 public:
  explicit Scanner(FormInput& input) : input_(input) {}

  /// The next line that holds anything. A file that is not text ends with a fault that says so.
  std::optional<ScannedLine> next();

 private:
  bool advance(ScannedLine& line);
  void scan_tags(ScannedLine& line);
  void scan_position(ScannedLine& line);
  void scan_phrases(ScannedLine& line, std::vector<Phrase>& phrases, int depth);
  void scan_variation(ScannedLine& line, std::vector<Phrase>& phrases, int depth);
  void scan_comment(ScannedLine& line, std::vector<Phrase>& phrases);
  void scan_word(std::vector<Phrase>& phrases, bool nested);
  /// Goes on to a line that is still within the bracket, or else gives the fault.
  bool run_on(ScannedLine& line, char bracket, std::uint64_t opened_at);

  FormInput& input_;
  std::string text_;
  /// What is still to be scanned of it.
  std::string_view rest_;
  /// In the line so far, at any depth.
  std::size_t phrases_ = 0;
  bool ended_ = false;
};

}  // namespace jeux::record
