#include "games/families/lines/rules.hpp"

namespace jeux::lines {

Rules::Rules(const Board& board, Settings settings) : settings_(settings) {
  for (const Line& line : board.lines()) {
    lines_.push_back(set_of<Bits64>(line));
    all_ |= lines_.back();
    for (const Point point : line) lines_through_[point].push_back(lines_.back());
  }
  for (const Point point : Points(all_)) {
    neighbours_[point] = set_of<Bits64>(board.neighbours(point));
    if (point != settings.barred_opening) openings_ |= bit<Bits64>(point);
  }
}

}  // namespace jeux::lines
