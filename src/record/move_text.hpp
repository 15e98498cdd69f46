#pragma once

// Lists of moves as people and programs write them: numbered or not, annotated, or run together.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/notation/transcript.hpp"
#include "src/record/move_word.hpp"

namespace jeux::record {

/// Plays a whole text, such as that of `--moves`, and gives its warnings. Throws an Error that
/// names the move and the rule.
Words play_moves(Position& position, std::string_view text);

/// Plays the words of one line of play, and keeps what they have said so far.
class MovePlayer {
 public:
  /// `claimed` is the Result tag, which tells a closing score from a move where points are numbers.
  explicit MovePlayer(std::string claimed = {}) : claimed_(std::move(claimed)) {}
  /// One for a variation of this line.
  MovePlayer branch() const;

  /// As far as the first refusal.
  void play(Position& position, std::span<const Phrase> phrases);
  /// Plays the first phrase, which is a word, and gives the number of words that it took.
  std::size_t play_first(Position& position, std::span<const Phrase> phrases);
  /// Plays a remark that is only more moves, and otherwise gives false.
  bool play_remark(Position& position, const Phrase& remark);

  std::optional<RefusedMove> refused;
  std::uint64_t refused_line = 0;
  /// The word that closes the game, such as `*`, `p1win` or `28-36`.
  std::string result;
  bool resigned = false;
  std::vector<Finding> warnings;

 private:
  /// How the moves so far have named their points, where some program numbers them.
  enum class Naming : std::uint8_t { Unknown, Letters, Numbers };

  std::size_t play_bare(Position& position, std::string_view move, std::span<const Phrase> phrases);
  bool play_foreign(Position& position, std::string_view move, std::span<const Phrase> phrases);
  bool closes_the_game(const Position& position, std::string_view word) const;
  void check_mover(Position& position, const Phrase& phrase, std::size_t before);

  std::string claimed_;
  Naming naming_ = Naming::Unknown;
};

/// The warning for a word that is a legal move and is not played.
std::string read_as_text(std::string_view word);

/// A numeric annotation glyph, such as `$14`.
bool is_glyph(std::string_view word);
/// Less its move number, its marks (`!?`, `$2`) and the count of a capture (`+3`).
std::string_view bare_move(std::string_view word);

/// The number in "12." or "12.e3-h3".
std::optional<std::uint64_t> move_number(std::string_view word);

/// The token for a result as any program writes it: "p1win", "1-0", "1/2-1/2", "28-36" or "*".
std::optional<std::string> read_result(std::string_view text, int seats);

}  // namespace jeux::record
