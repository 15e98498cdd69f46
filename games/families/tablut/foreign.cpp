#include "games/families/tablut/foreign.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/families/tablut/squares.hpp"
#include "games/notation/commentary.hpp"

namespace jeux::tablut {
namespace {

constexpr std::size_t smallest_tafl_board = 7;

std::size_t position_length(std::string_view line) {
  const std::string_view rows = line.substr(0, line.find_first_of(" \t"));
  const bool fits = rows.find_first_not_of("/0123456789tcnkmgTCNKMG") == std::string_view::npos &&
                    rows.find_first_of("0123456789") != std::string_view::npos &&
                    rows.find_first_of("tT") != std::string_view::npos &&
                    split(rows, "/").size() >= smallest_tafl_board;
  return fits ? rows.size() : 0;
}

std::string own_row(std::string_view row) {
  std::string squares;
  for (const char letter : row) {
    const std::size_t piece = std::string_view("tTK").find(letter);
    if (letter >= '1' && letter <= '9') {
      squares.append(letter - '0', '.');
    } else {
      squares += piece == std::string_view::npos ? letter : std::string_view("BWK")[piece];
    }
  }
  if (squares.size() != side) {
    throw Error(tr("bad position: the row '{}' does not have 9 squares", printable(row)));
  }
  return squares;
}

/// Takes a square, with the K that marks the king's.
std::optional<Point> take_square(const Board& board, std::string_view& text) {
  const std::size_t start = text.starts_with('K') || text.starts_with('k') ? 1 : 0;
  const std::optional<Point> square = board.find(fold(text.substr(start, 2)));
  if (square) text.remove_prefix(start + 2);
  return square;
}

/// A move takes other pieces under other rules, which the marks are the first to show.
std::string doubt_of_captures(Position& position, Action move, std::vector<Point> marked) {
  position.play(move);
  const bool over = position.outcome().over();
  std::vector<Point> taken = position.report(every_seat).taken;
  position.undo();
  std::ranges::sort(marked);
  std::ranges::sort(taken);
  // Programs differ on whether the king is listed when he falls.
  if (over || marked == taken) return {};
  const Board& board = position.game().board();
  const std::string claim = point_names(board, marked);
  return taken.empty()
             ? tr("the file has it take {}, but under these rules it takes nothing", claim)
             : tr("the file has it take {}, but under these rules it takes {}", claim,
                  point_names(board, taken));
}

/// "Ke5-f5", "g2-g3xf3/h3", and after either a "+" or "-" for a threat, doubled for a win.
std::optional<ForeignMove> marked_move(Position& position, std::string_view word) {
  // Two bare squares are our own notation.
  if (word.size() == 5 && word[2] == '-') return std::nullopt;
  const bool under_way = !position.history().empty() && !position.outcome().over();
  if (under_way && (word == "---" || fold(word) == "resigned")) {
    return ForeignMove{position.actor() == 0 ? "p2win" : "p1win"};
  }
  const Board& board = position.game().board();
  const std::optional<Point> from = take_square(board, word);
  if (!from || !word.starts_with('-')) return std::nullopt;
  word.remove_prefix(1);
  const std::optional<Point> to = take_square(board, word);
  std::vector<Point> marked;
  while (to && word.find_first_of("xX/") == 0) {
    word.remove_prefix(1);
    const std::optional<Point> taken = take_square(board, word);
    if (!taken) return std::nullopt;
    marked.push_back(*taken);
  }
  if (!to || word.size() > 2 || word.find_first_not_of("+-#") != std::string_view::npos) {
    return std::nullopt;
  }
  ForeignMove move{board.name(*from) + "-" + board.name(*to)};
  const std::optional<Action> action = marked.empty() ? std::nullopt : position.find(move.text);
  if (action) move.doubt = doubt_of_captures(position, *action, marked);
  return move;
}

}  // namespace

const Foreign& foreign() {
  static const Foreign notations{.forms = {opentafl_form(), challenge_form()},
                                 .position_length = position_length,
                                 .move = marked_move};
  return notations;
}

std::string own_position(std::string_view text) {
  text = trimmed(text);
  const std::size_t length = position_length(text);
  if (length == 0) return std::string(text);
  Words rows = split(text.substr(0, length), "/");
  if (rows.size() != side) throw Error(other_board(rows.size()));
  std::ranges::transform(rows, rows.begin(), own_row);
  return join(rows, "/") + (length == text.size() ? " 1" : std::string(text.substr(length)));
}

std::string other_board(std::size_t size) {
  return tr("tafl on a board of {} by {} is not read, only Tablut's 9 by 9", size, size);
}

}  // namespace jeux::tablut
