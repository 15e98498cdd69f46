#pragma once

// Lists of moves as people write them: numbered or not, annotated, or run together.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "src/record/move_word.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {

/// Plays a whole text, such as that of `--moves`. Throws an Error that names the move and the rule.
void play_moves(Position& position, std::string_view text);

struct PlayedPhrases {
  std::optional<RefusedMove> refused;
  /// The word that closes the game, such as `*`, `p1win` or `28-36`.
  std::string result;
  /// What was refused in a variation.
  std::optional<RefusedMove> doubt;
};

/// Plays the words as far as the first refusal. `claimed` is the Result tag, which tells a closing
/// score from a move where points are numbers.
PlayedPhrases play_phrases(Position& position, std::span<const Phrase> phrases,
                           std::string_view claimed = {});
/// Plays the first word, and gives the number of words that it took.
std::size_t play_first(Position& position, std::span<const Phrase> phrases,
                       std::string_view claimed, PlayedPhrases& played);

/// The number in "12." or "12.e3-h3".
std::optional<std::uint64_t> move_number(std::string_view word);

/// The token for a result as any program writes it: "p1win", "1-0", "1/2-1/2", "28-36" or "*".
std::optional<std::string> read_result(std::string_view text, int seats);

}  // namespace jeux::record
