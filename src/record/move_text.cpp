#include "src/record/move_text.hpp"

#include <algorithm>
#include <sstream>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/foreign.hpp"
#include "src/record/file_input.hpp"
#include "src/record/limits.hpp"
#include "src/record/record.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_numeric(std::string_view word) {
  return !word.empty() && word.front() >= '0' && word.front() <= '9';
}

/// Whether a word that begins with a digit could have been meant as one of our moves.
bool moves_may_be_numbers(const Position& position) {
  const Board& board = position.game().board();
  for (int point = 0; point < board.size(); ++point) {
    if (is_numeric(board.name(point))) return true;
  }
  return position.game().has_chance() || std::ranges::any_of(position.tokens(), is_numeric);
}

/// As "1" does in "1 d2 d6".
bool comes_before_a_square(std::span<const Phrase> phrases) {
  return phrases.size() > 1 && phrases[1].is_word() &&
         phrases[1].text.find_first_of(decimal_digits) == 1 && !is_numeric(phrases[1].text);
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

}  // namespace

MovePlayer MovePlayer::branch() const {
  MovePlayer player(claimed_);
  player.naming_ = naming_;
  return player;
}

void MovePlayer::play(Position& position, std::span<const Phrase> phrases) {
  while (!phrases.empty() && !refused) {
    const Phrase& phrase = phrases.front();
    if (phrase.kind == Phrase::Remark || phrase.kind == Phrase::TouchingRemark) {
      play_remark(position, phrase);
    }
    phrases = phrases.subspan(phrase.is_word() ? play_first(position, phrases) : 1);
  }
}

std::size_t MovePlayer::play_first(Position& position, std::span<const Phrase> phrases) {
  const Phrase& phrase = phrases.front();
  const std::string_view move = bare_move(phrase.text);
  const std::size_t before = position.history().size();
  std::size_t taken = 1;
  // A token may look marked, but none ends as the number of a move does.
  const bool marked = move.size() != phrase.text.size() && !phrase.text.ends_with('.');
  if (marked && position.find(phrase.text)) {
    position.play(*position.find(phrase.text));
  } else if (!move.empty() && !result.empty()) {
    refused = {phrase.text, tr("it follows the result")};
  } else if (!move.empty() && !play_foreign(position, move, phrases)) {
    taken = play_bare(position, move, phrases);
  }
  if (position.history().size() > before) {
    naming_ = is_numeric(move) ? Naming::Numbers : Naming::Letters;
    check_mover(position, phrase, before);
  }
  if (position.history().size() > most_game_actions) {
    position.rewind(most_game_actions);
    refused = {phrase.text, tr("a game has at most {} actions", most_game_actions)};
  }
  if (refused) refused_line = phrase.line;
  return taken;
}

std::size_t MovePlayer::play_bare(Position& position, std::string_view move,
                                  std::span<const Phrase> phrases) {
  const std::size_t before = position.history().size();
  // Some servers end a game when both sides have passed.
  if (position.outcome().over() && is_pass(move)) return 1;
  if (const auto number = parse_decimal(move); number && !moves_may_be_numbers(position)) {
    if (*number > before + 1 && position.origin().empty()) {
      warnings.push_back(
          {phrases.front().line,
           tr("'{}' is neither a move nor a move's number, and is passed over", move)});
    }
    return 1;
  }
  refused = play_listed(position, move);
  // A result is no transcript, though "draw" begins with the name of a pit.
  if (refused && read_result(move, position.game().seat_count())) position.rewind(before);
  if (!refused || position.history().size() > before) return 1;
  std::size_t taken = play_spaced(position, phrases);
  if (taken == 0 && closes_the_game(position, move)) {
    result = move;
    taken = 1;
  }
  if (taken > 0) refused.reset();
  return std::max<std::size_t>(taken, 1);
}

bool MovePlayer::play_foreign(Position& position, std::string_view move,
                              std::span<const Phrase> phrases) {
  const Foreign* foreign = position.game().entry().foreign;
  if (!foreign || !foreign->move) return false;
  const bool lettered =
      naming_ == Naming::Letters || (naming_ == Naming::Unknown && comes_before_a_square(phrases));
  if (is_numeric(move) && lettered) return false;
  std::optional<ForeignMove> own = foreign->move(position, move);
  if (!own && naming_ == Naming::Numbers && parse_decimal(move)) own = {std::string(move)};
  if (!own) return false;
  if (winners_of(own->text, position.game().seat_count())) {
    result = own->text;
    resigned = true;
    return true;
  }
  refused = play_typed(position, own->text);
  if (refused && move == claimed_) {
    refused.reset();
    return false;
  }
  if (refused) refused->move = move;
  if (!refused && !own->doubt.empty()) {
    warnings.push_back({phrases.front().line, tr("'{}': {}", printable(move), own->doubt)});
  }
  return true;
}

bool MovePlayer::play_remark(Position& position, const Phrase& remark) {
  std::vector<Phrase> words;
  for (std::string& word : split(to_ascii(remark.text), " \t;")) {
    words.push_back({Phrase::Word, std::move(word), remark.line});
  }
  const std::size_t before = position.history().size();
  MovePlayer trial = branch();
  if (result.empty()) trial.play(position, words);
  const bool begins_with_moves = position.history().size() > before;
  const bool touching = remark.kind == Phrase::TouchingRemark;
  position.rewind(before);
  if (touching && !trial.refused && (begins_with_moves || !trial.result.empty())) {
    play(position, words);
    return true;
  }
  if (begins_with_moves && !trial.refused) {
    warnings.push_back(
        {remark.line, tr("what follows ';' is read as a remark, though it is all legal moves")});
  } else if (begins_with_moves && touching && !play_word(position, bare_move(words.front().text))) {
    warnings.push_back({remark.line, read_as_text(words.front().text)});
  }
  position.rewind(before);
  return false;
}

bool MovePlayer::closes_the_game(const Position& position, std::string_view word) const {
  if (!read_result(word, position.game().seat_count())) return false;
  return !is_numeric(word) || word == claimed_ || position.outcome().over() ||
         !moves_may_be_numbers(position);
}

void MovePlayer::check_mover(Position& position, const Phrase& phrase, std::size_t before) {
  const Seat actor = position.history().back().actor;
  if (!phrase.mover || std::string_view(position.game().seats()[actor].id) == phrase.mover) return;
  position.rewind(before);
  const Game& game = position.game();
  refused = {phrase.text, tr("the file gives it to {}, but {} is to move",
                             game.seat_name(game.find_seat(phrase.mover)), game.seat_name(actor))};
}

Words play_moves(Position& position, std::string_view text) {
  FileInput input(std::make_unique<std::istringstream>(std::string(text)));
  Scanner scanner(input);
  MovePlayer player;
  while (const std::optional<ScannedLine> line = scanner.next()) {
    if (!line->tags.empty()) throw Error(tr("a list of moves holds no tags"));
    player.play(position, line->phrases);
    if (player.refused) {
      throw Error(tr("'{}': {}", printable(player.refused->move), player.refused->rule));
    }
    if (!line->fault.text.empty()) throw Error(line->fault.text);
  }
  Words warnings;
  for (const Finding& warning : player.warnings) warnings.push_back(warning.text);
  return warnings;
}

std::string read_as_text(std::string_view word) {
  return tr("'{}' is a legal move, but is read as text", printable(word));
}

bool is_glyph(std::string_view word) {
  return word.starts_with('$') && parse_decimal(word.substr(1));
}

std::string_view bare_move(std::string_view word) {
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  if (is_glyph(word)) return {};
  if (move_number(word)) word.remove_prefix(word.find_first_of(".):") + 1);
  word = skipping(word, ".,");
  word = word.substr(0, word.find_last_not_of("!?,.") + 1);
  const std::size_t plus = word.rfind('+');
  const bool counted = plus != 0 && plus != std::string_view::npos;
  return counted && parse_decimal(word.substr(plus + 1)) ? word.substr(0, plus) : word;
}

std::optional<std::uint64_t> move_number(std::string_view word) {
  if (!is_numeric(word)) return std::nullopt;
  std::size_t end = 1;
  while (is_numeric(word.substr(end))) ++end;
  if (end == word.size() || (word[end] != '.' && word[end] != ')' && word[end] != ':'))
    return std::nullopt;
  return parse_decimal(word.substr(0, end));
}

std::optional<std::string> read_result(std::string_view text, int seats) {
  const std::string folded = fold(text);
  if (text.empty() || text == "*" || text == "?" || folded == "none") return "none";
  if (winners_of(folded, seats)) return folded;
  if (seats > 1 && (folded == "nul" || folded == "nulle")) return "draw";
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
