#include "games/families/othello/foreign.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "games/families/othello/squares.hpp"
#include "games/notation/typed_move.hpp"

namespace jeux::othello {
namespace {

/// 'X', 'O' or '-'; or 0 for what is none of them.
char own_symbol(char letter) {
  const auto among = [&](std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
  };
  if (among("Xx*Bb")) return 'X';
  if (among("OoWw")) return 'O';
  return among("-._") ? '-' : '\0';
}

/// Takes the squares and the mover from the front of the text, which may group them as it likes.
std::optional<std::string> take_position(std::string_view& text) {
  std::string position;
  std::size_t length = 0;
  for (; length < text.size() && position.size() <= square_count; ++length) {
    if (text[length] == ' ' || text[length] == '\t' || text[length] == '/') continue;
    const char symbol = own_symbol(text[length]);
    if (symbol == 0) return std::nullopt;
    position += symbol;
  }
  if (position.size() <= square_count || position.back() == '-') return std::nullopt;
  text.remove_prefix(length);
  // Some programs spell the mover out.
  for (const std::string_view ending : {"lack", "hite"}) {
    if (text.starts_with(ending)) text.remove_prefix(ending.size());
  }
  return position.insert(square_count, " ");
}

std::size_t position_length(std::string_view line) {
  std::string_view rest = line;
  const std::optional<std::string> position = take_position(rest);
  // A rule of stars under a title is no position.
  return position && position->find_first_not_of("X ") != std::string::npos
             ? line.size() - rest.size()
             : 0;
}

void play_transcript(Position& position, std::string_view moves) {
  while (!moves.empty()) {
    const bool passes = moves.starts_with("pa") || moves.starts_with("ps");
    if (passes || position.find("pass")) position.play(legal_action(position, "pass"));
    if (!passes) position.play(legal_action(position, moves.substr(0, 2)));
    moves.remove_prefix(std::min<std::size_t>(moves.starts_with("pass") ? 4 : 2, moves.size()));
  }
}

}  // namespace

const Foreign& foreign() {
  static const Foreign notations{
      .forms = {wthor_form(), sgf_form()},
      // XOT only says how the first moves were drawn, and those are written like the rest.
      .rules_tags = {{"Variant", "xot"}, {"Variant", "Flipello"}},
      .position_length = position_length};
  return notations;
}

std::string own_position(const Game& game, std::string_view text) {
  // OBF goes on with the worth of each move.
  std::string_view rest = text.substr(0, text.find(';'));
  const std::string_view whole = rest;
  const std::optional<std::string> origin = take_position(rest);
  if (!origin) return std::string(whole);
  const std::string moves = fold(rest);
  if (trimmed(rest).empty()) return *origin;
  // With a square too many, the last would pass for the mover.
  if (moves.size() < 2) return std::string(whole);
  const std::unique_ptr<Position> position = game.start_from(*origin);
  play_transcript(*position, moves);
  return position->text();
}

}  // namespace jeux::othello
