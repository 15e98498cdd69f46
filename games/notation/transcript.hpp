#pragma once

// A game as a file writes it, before any move has been played.

#include <cstdint>
#include <string>
#include <vector>

namespace jeux {

inline constexpr std::size_t most_game_actions = 500'000;
/// Moves with their numbers, marks and comments.
inline constexpr std::size_t most_game_phrases = 3 * most_game_actions;
inline constexpr int deepest_variation = 64;

struct Tag {
  /// Letters, digits and `_`. Letter case does not tell two names apart.
  std::string name;
  /// Any text.
  std::string value;

  friend bool operator==(const Tag&, const Tag&) = default;
};

struct Phrase {
  enum Kind : std::uint8_t {
    /// In ASCII: a move, its number, a mark or a result.
    Word,
    Comment,
    /// The rest of a line, after a semicolon. If that touches a move, it may only part two moves.
    Remark,
    TouchingRemark,
    /// Moves that stand for the one before them.
    Variation
  };

  Kind kind = Word;
  std::string text;
  /// From 1; 0 in a file that has no lines.
  std::uint64_t line = 0;
  /// The id of the seat that makes the move, in a form that gives it.
  const char* mover = nullptr;
  /// A word as it was written, if that was not ASCII.
  std::string original;
  /// Of a variation.
  std::vector<Phrase> phrases;

  bool is_word() const { return kind == Word; }
};

/// Something to tell the reader of a file.
struct Finding {
  std::uint64_t line = 0;
  std::string text;
};

struct Transcript {
  /// Where the game begins.
  std::uint64_t line = 0;
  /// As in our records.
  std::vector<Tag> tags;
  std::vector<Phrase> phrases;
  std::vector<Finding> warnings;
  /// Why the game cannot be read beyond these phrases; it has no text if nothing is amiss.
  Finding fault;

  /// Leaves out a tag with no value.
  void tag(std::string name, std::string value);
  /// Throws an Error when there are more than the longest game could need.
  void add(Phrase phrase);
  /// The first fault is the one that is kept.
  void fail(std::uint64_t at, std::string cause);
};

}  // namespace jeux
