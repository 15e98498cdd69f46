#include "src/record/untagged.hpp"

#include <algorithm>
#include <cctype>

#include "src/record/move_text.hpp"

namespace jeux {
namespace {

bool is_letter(char letter) {
  return std::isalpha(static_cast<unsigned char>(letter)) != 0;
}

/// Whether it is a point's whole name, or the `x` of a capture.
bool stands_alone(char letter, const Position* position) {
  if (letter == 'x' || letter == 'X') return true;
  if (!position) return false;
  const Board& board = position->game().board();
  for (Point point = 0; point < board.size(); ++point) {
    if (equal_ignoring_case(board.name(point), {&letter, 1})) return true;
  }
  return false;
}

/// Moves put a digit after a letter, unless that letter is a point by itself.
bool is_prose(std::string_view word, const Position* position) {
  for (std::size_t index = 0; index + 1 < word.size(); ++index) {
    if (!is_letter(word[index]) || !is_letter(word[index + 1])) continue;
    if (!stands_alone(word[index], position)) return true;
  }
  return false;
}

}  // namespace

Reach reach_of(const ScannedLine& line, const Position& position) {
  const std::unique_ptr<Position> trial = position.clone();
  Comments ignored;
  const bool whole = !play_phrases(*trial, line.phrases, ignored).refused;
  const auto added = std::span(trial->history()).subspan(position.history().size());
  const auto turns = std::ranges::count_if(added, &Played::ends_turn);
  return {added.size(), turns > position.game().seat_count(), whole};
}

bool is_title(const ScannedLine& line, const Position* position) {
  int prose = 0;
  int others = 0;
  bool ruled = true;
  for (const Phrase& phrase : line.phrases) {
    if (phrase.is_comment) continue;
    ruled = ruled && phrase.text.find_first_not_of("-=_*~") == std::string::npos &&
            phrase.text.size() > 2;
    if (std::ranges::any_of(phrase.text, is_letter))
      ++(is_prose(phrase.text, position) ? prose : others);
  }
  if (!ruled && prose <= others) return false;
  if (!position) return true;
  const Reach reach = reach_of(line, *position);
  return !reach.whole && !reach.beyond_a_round;
}

std::optional<std::uint64_t> leading_number(const ScannedLine& line) {
  const auto word = std::ranges::find(line.phrases, false, &Phrase::is_comment);
  return word == line.phrases.end() ? std::nullopt : move_number(word->text);
}

}  // namespace jeux
