#include "src/record/move_text.hpp"

#include <algorithm>
#include <sstream>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/record/limits.hpp"

namespace jeux::record {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Less its move number, its marks (`!?`, `$2`) and the count of a capture (`+3`).
std::string_view bare_move(std::string_view word) {
  if (word.starts_with('$') && parse_decimal(word.substr(1))) return {};
  if (move_number(word)) word.remove_prefix(word.find_first_of(".):") + 1);
  word.remove_prefix(std::min(word.find_first_not_of(".,"), word.size()));
  word = word.substr(0, word.find_last_not_of("!?,.") + 1);
  const std::size_t plus = word.rfind('+');
  const bool counted = plus != 0 && plus != std::string_view::npos;
  return counted && parse_decimal(word.substr(plus + 1)) ? word.substr(0, plus) : word;
}

/// Whether a word that begins with a digit could have been meant as a move.
bool moves_may_be_numbers(const Position& position) {
  const auto numeric = [](const std::string& name) {
    return name.find_first_of(decimal_digits) == 0;
  };
  const Board& board = position.game().board();
  for (int point = 0; point < board.size(); ++point) {
    if (numeric(board.name(point))) return true;
  }
  return position.game().has_chance() || std::ranges::any_of(position.tokens(), numeric);
}

bool closes_the_game(const Position& position, std::string_view word, std::string_view claimed) {
  if (!read_result(word, position.game().seat_count())) return false;
  const bool numeric = word.find_first_of(decimal_digits) == 0;
  return !numeric || word == claimed || position.outcome().over() ||
         !moves_may_be_numbers(position);
}

/// Moves parted by commas alone.
std::optional<RefusedMove> play_listed(Position& position, std::string_view word) {
  if (word.find(',') == std::string_view::npos) return play_word(position, word);
  if (!play_typed(position, word)) return std::nullopt;
  for (const std::string& move : split(word, ",")) {
    if (position.history().size() > most_game_actions) break;
    if (auto refused = play_word(position, move)) return refused;
  }
  return std::nullopt;
}

/// Plays a move that spaces break up, such as "E3 H3", and gives the number of words that it took.
std::size_t play_spaced(Position& position, std::span<const Phrase> phrases) {
  std::string text(bare_move(phrases.front().text));
  for (std::size_t index = 1; index < std::min<std::size_t>(phrases.size(), 3); ++index) {
    if (!phrases[index].is_word() || move_number(phrases[index].text)) break;
    text += " " + std::string(bare_move(phrases[index].text));
    if (!play_typed(position, text)) return index + 1;
  }
  return 0;
}

std::size_t play_unbounded(Position& position, std::span<const Phrase> phrases,
                           std::string_view claimed, PlayedPhrases& played) {
  const std::string& word = phrases.front().text;
  const std::string_view move = bare_move(word);
  if (move.size() != word.size() && position.find(word)) {
    position.play(*position.find(word));
    return 1;
  }
  if (move.empty()) return 1;
  if (!played.result.empty()) {
    played.refused = {word, tr("it follows the result")};
    return 1;
  }
  const std::size_t before = position.history().size();
  played.refused = play_listed(position, move);
  if (played.refused && read_result(move, position.game().seat_count())) {
    // A result is no transcript, though "draw" begins with the name of a pit.
    position.rewind(before);
  }
  if (!played.refused || position.history().size() > before) return 1;
  std::size_t taken = play_spaced(position, phrases);
  if (taken == 0 && closes_the_game(position, move, claimed)) {
    played.result = move;
    taken = 1;
  }
  if (taken == 0 && parse_decimal(move) && !moves_may_be_numbers(position)) taken = 1;
  if (taken > 0) played.refused.reset();
  return taken;
}

}  // namespace

std::size_t play_first(Position& position, std::span<const Phrase> phrases,
                       std::string_view claimed, PlayedPhrases& played) {
  const std::size_t taken = play_unbounded(position, phrases, claimed, played);
  if (position.history().size() > most_game_actions) {
    played.refused = {phrases.front().text, tr("a game has at most {} actions", most_game_actions)};
  }
  return taken;
}

PlayedPhrases play_phrases(Position& position, std::span<const Phrase> phrases,
                           std::string_view claimed) {
  PlayedPhrases played;
  while (!phrases.empty() && !played.refused) {
    phrases = phrases.subspan(
        phrases.front().is_word() ? play_first(position, phrases, claimed, played) : 1);
  }
  return played;
}

void play_moves(Position& position, std::string_view text) {
  std::istringstream stream{std::string(text)};
  Scanner scanner(stream);

  while (const std::optional<ScannedLine> line = scanner.next()) {
    if (!line->tags.empty()) throw Error(tr("a list of moves holds no tags"));
    if (const auto refused = play_phrases(position, line->phrases).refused) {
      throw Error(fmt::format("'{}': {}", printable(refused->move), refused->rule));
    }
    if (!line->fault.empty()) throw Error(line->fault);
  }
}

std::optional<std::uint64_t> move_number(std::string_view word) {
  const std::size_t end = word.find_first_not_of(decimal_digits);
  if (end == std::string_view::npos || word.find_first_of(".):") != end) return std::nullopt;
  return parse_decimal(word.substr(0, end));
}

std::optional<std::string> read_result(std::string_view text, int seats) {
  const std::string folded = fold(text);
  if (text.empty() || text == "*" || text == "?" || folded == "none") return "none";
  if (winners_of(folded, seats)) return folded;
  const Words sides = split(to_ascii(text), "-: ");
  if (seats != 2 || sides.size() != 2) return std::nullopt;
  if (sides[0] == "1/2" && sides[1] == "1/2") return "draw";
  const auto first = parse_decimal(sides[0]);
  const auto second = parse_decimal(sides[1]);
  if (!first || !second) return std::nullopt;
  if (*first == *second) return "draw";
  return *first > *second ? "p1win" : "p2win";
}

}  // namespace jeux::record
