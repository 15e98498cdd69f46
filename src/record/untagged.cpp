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

bool holds_a_digit(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos;
}

/// "a1b2", legal or not.
bool is_run_of_squares(std::string_view word) {
  for (std::size_t index = 0; index < word.size(); ++index) {
    if (index % 2 == 0 ? !is_letter(word[index]) : !holds_a_digit(word.substr(index, 1)))
      return false;
  }
  return word.size() >= 4;
}

/// Plays a word only if the whole of it is moves.
bool play_whole_word(Position& position, std::string_view word) {
  const std::size_t before = position.history().size();
  const Phrase phrase{.text = to_ascii(word)};
  MovePlayer player;
  player.play(position, {&phrase, 1});
  if (player.refused) position.rewind(before);
  return position.history().size() > before;
}

/// A lone letter may be a pit or an article, so it counts only after a move's number.
bool begins_with_a_move(const ScannedLine& line, Position& position) {
  const auto first = std::ranges::find_if(line.phrases, [](const Phrase& phrase) {
    return phrase.is_word() && !bare_move(phrase.text).empty();
  });
  if (first == line.phrases.end()) return false;
  const std::string_view move = bare_move(first->text);
  if (is_run_of_squares(move)) return true;
  if (!leading_number(line) && (!holds_a_digit(move) || parse_decimal(move))) return false;
  const std::size_t before = position.history().size();
  const bool legal = play_whole_word(position, move);
  position.rewind(before);
  return legal;
}

/// After moves that are spaced out, only a capital tells a name from a slip of the pen.
bool is_opening_name(std::string_view name, bool after_one_word, const Position& position) {
  const Words words = split(to_ascii(name));
  if (words.empty() || name.find_first_of(";{(#%/!?$*") == 0) return false;
  const std::string& first = words.front();
  if (!is_prose(first, &position) || move_number(first)) return false;
  return after_one_word || (std::islower(first.front()) == 0 && !holds_a_digit(first));
}

}  // namespace

Reach reach_of(const ScannedLine& line, Position& position) {
  const std::size_t before = position.history().size();
  MovePlayer player;
  player.play(position, line.phrases);
  const auto added = std::span(position.history()).subspan(before);
  const auto turns = std::ranges::count_if(added, &Played::ends_turn);
  const Reach reach{added.size(), turns > position.game().seat_count(), !player.refused,
                    !player.result.empty()};
  position.rewind(before);
  return reach;
}

bool is_title(const ScannedLine& line, Position* position) {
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
  if (begins_with_a_move(line, *position)) return false;
  const Reach reach = reach_of(line, *position);
  return reach.whole ? reach.actions == 0 && !reach.closes : !reach.beyond_a_round;
}

std::optional<std::string> legal_word_in(std::string_view text, Position& position) {
  const std::size_t before = position.history().size();
  for (const std::string& word : split(to_ascii(text), " \t,;:=(){}[]\"")) {
    if (parse_decimal(bare_move(word)) || !play_whole_word(position, word)) continue;
    position.rewind(before);
    return word;
  }
  return std::nullopt;
}

std::optional<ScannedLine> as_named_opening(const ScannedLine& line, Position& start) {
  constexpr std::string_view separators = " \t,:=\"";
  // Most lines are moves alone, and should not be played twice.
  const Words words = split(to_ascii(line.text), " \t,:=\";");
  const auto prose = [&](const std::string& word) { return is_prose(word, &start); };
  if (std::ranges::none_of(words, prose)) return std::nullopt;

  ScannedLine opening{.number = line.number, .bytes = line.bytes};
  std::string_view rest = line.text;
  for (;;) {
    // A spreadsheet's semicolon has no space after it.
    if (rest.starts_with(';') && !rest.starts_with("; ")) rest.remove_prefix(1);
    rest = skipping(rest, separators);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t,:=\";"));
    if (word.empty() || !play_whole_word(start, word)) break;
    opening.phrases.push_back({Phrase::Word, to_ascii(word), line.number});
    rest.remove_prefix(word.size());
  }
  const std::size_t actions = start.history().size();
  const bool closes = reach_of({.phrases = {{.text = to_ascii(rest)}}}, start).closes;
  start.rewind(0);
  if (closes) return std::nullopt;
  if (actions == 0 || (actions == 1 && !holds_a_digit(opening.phrases.front().text))) {
    return std::nullopt;
  }
  if (std::ranges::count(rest, '"') % 2 == 1 && rest.ends_with('"')) rest.remove_suffix(1);
  if (rest.starts_with("- ")) rest.remove_prefix(2);
  if (!is_opening_name(rest, opening.phrases.size() == 1 && actions > 1, start))
    return std::nullopt;
  opening.tags = {{"Opening", std::string(rest)}};
  return opening;
}

std::optional<std::uint64_t> leading_number(const ScannedLine& line) {
  const auto word = std::ranges::find_if(line.phrases, &Phrase::is_word);
  return word == line.phrases.end() ? std::nullopt : move_number(word->text);
}

}  // namespace jeux::record
