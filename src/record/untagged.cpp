#include "src/record/untagged.hpp"

#include <algorithm>
#include <cctype>

#include "base/letters.hpp"
#include "src/record/move_text.hpp"

namespace jeux::record {
namespace {

bool is_letter(char letter) {
  return std::isalpha(static_cast<unsigned char>(letter)) != 0;
}

/// Whether it is a point's whole name, or the `x` of a capture.
bool stands_alone(char letter, const Position* position) {
  if (letter == 'x' || letter == 'X') return true;
  if (!position) return false;
  const Board& board = position->game().board();
  for (int point = 0; point < board.size(); ++point) {
    if (equal_ignoring_case(board.name(point), {&letter, 1})) return true;
  }
  return false;
}

bool holds_a_year(std::string_view word) {
  const auto digit = [](char letter, char /*any*/) { return letter >= '0' && letter <= '9'; };
  return std::search_n(word.begin(), word.end(), 4, '0', digit) != word.end();
}

/// Moves put a digit after a letter, unless that letter is a point by itself.
bool is_prose(std::string_view word, const Position* position) {
  // The letters of other alphabets have become question marks.
  if (word.starts_with('?') || (holds_a_year(word) && !move_number(word))) return true;
  if (word.size() > 2 && word.find_first_not_of("-=_*~") == std::string_view::npos) return true;
  for (std::size_t index = 0; index < word.size(); ++index) {
    const bool before_a_letter = index + 1 < word.size() && is_letter(word[index + 1]);
    if (!is_letter(word[index]) || (!before_a_letter && word.size() > 1)) continue;
    if (!stands_alone(word[index], position)) return true;
  }
  return false;
}

}  // namespace

Reach reach_of(const ScannedLine& line, const Position& position) {
  const std::unique_ptr<Position> trial = position.clone();

  const PlayedPhrases played = play_phrases(*trial, line.phrases);
  const auto added = std::span(trial->history()).subspan(position.history().size());
  const auto turns = std::ranges::count_if(added, &Played::ends_turn);
  return {added.size(), turns > position.game().seat_count(), !played.refused,
          !played.result.empty()};
}

bool is_title(const ScannedLine& line, const Position* position) {
  int lead_of_prose = 0;
  for (const Phrase& phrase : line.phrases) {
    if (!phrase.is_word()) continue;
    if (is_prose(phrase.text, position)) {
      ++lead_of_prose;
    } else if (phrase.text.starts_with('@') || std::ranges::any_of(phrase.text, is_letter)) {
      --lead_of_prose;
    }
  }
  if (lead_of_prose <= 0) return false;
  if (!position) return true;
  const Reach reach = reach_of(line, *position);
  return reach.whole ? reach.actions == 0 && !reach.closes : !reach.beyond_a_round;
}

std::optional<std::uint64_t> leading_number(const ScannedLine& line) {
  const auto word = std::ranges::find_if(line.phrases, &Phrase::is_word);
  return word == line.phrases.end() ? std::nullopt : move_number(word->text);
}

}  // namespace jeux::record
