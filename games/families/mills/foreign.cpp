#include "games/families/mills/foreign.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"

namespace jeux::mills {
namespace {

/// The inner, middle and outer squares, each clockwise from the middle of its top.
constexpr std::string_view sanmill_order =
    "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
/// Numbered from 1.
constexpr std::string_view playok_order =
    "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";
constexpr std::size_t morris_points = 24;

bool is_sanmill_fen(std::string_view text) {
  constexpr std::size_t length = morris_points + 2;
  return text.size() > length && text.find_first_not_of("O@*X/") == length && text[8] == '/' &&
         text[17] == '/';
}

/// The number of its fields varies, so it is the whole line.
std::size_t fen_length(std::string_view line) {
  return is_sanmill_fen(line) ? line.size() : 0;
}

/// "5", "3x4" or "17-18x4".
std::optional<ForeignMove> numbered_move(Position& /*position*/, std::string_view word) {
  if (word.find_first_not_of("0123456789-xX") != std::string_view::npos) return std::nullopt;
  std::string text;
  while (!word.empty()) {
    const std::size_t digits = std::min(word.find_first_of("-xX"), word.size());
    if (digits == 0) {
      text += word.front();
      word.remove_prefix(1);
      continue;
    }
    const std::uint64_t number = parse_decimal(word.substr(0, digits)).value_or(0);
    if (number < 1 || number > morris_points) return std::nullopt;
    text += playok_order.substr(3 * (number - 1), 2);
    word.remove_prefix(digits);
  }
  return ForeignMove{text};
}

}  // namespace

const Foreign& moulin_foreign() {
  static const Foreign notations{.rules_tags = {{"Variant", "Nine Men's Morris", "standard"},
                                                {"Event", "Sanmill-Game", "standard"},
                                                {"Site", "Sanmill", "standard"}},
                                 .position_length = fen_length,
                                 .move = numbered_move};
  return notations;
}

std::string own_moulin_position(const Board& board, std::string_view text) {
  if (!is_sanmill_fen(trimmed(text))) return std::string(text);
  // The mover, the phase and the action; then the pieces on the board and in hand, White's first.
  Words fields = split(text);
  if (fields.size() < 8 || (fields[1] != "w" && fields[1] != "b")) {
    throw Error(tr("bad position: Sanmill's board is followed by w or b, and at least six fields"));
  }
  if (std::erase(fields[0], '/') != 2 || fields[0].size() != morris_points)
    throw Error(tr("bad position: Sanmill's board has three squares of eight points"));
  std::string points(morris_points, '.');
  const std::vector<Point> order = board.points(sanmill_order);
  for (std::size_t index = 0; index < fields[0].size(); ++index) {
    points[order[index]] =
        std::string_view("WB.X")[std::string_view("O@*X").find(fields[0][index])];
  }
  if (std::to_string(std::ranges::count(points, 'W')) != fields[4] ||
      std::to_string(std::ranges::count(points, 'B')) != fields[6]) {
    throw Error(tr("bad position: its counts of pieces are not those of its board"));
  }
  return join({points, fields[1] == "w" ? "1" : "2", fields[5] + "," + fields[7],
               fields[3] == "r" ? "1" : "0"},
              " ");
}

}  // namespace jeux::mills
