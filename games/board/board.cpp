#include "games/board/board.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

#include "base/spelling.hpp"

namespace jeux {

Board::Spot Board::spot_named(std::string_view name) {
  const std::size_t digits = name.find_first_of("0123456789");
  int column = 0;
  for (const char letter : name.substr(0, digits)) column = column * 26 + (letter - 'a' + 1);
  return {column - 1, static_cast<int>(parse_decimal(name.substr(digits)).value()) - 1};
}

std::string Board::column_name(int column) {
  return (column < 26 ? "" : column_name(column / 26 - 1)) + static_cast<char>('a' + column % 26);
}

Point Board::add_spot(Spot spot) {
  const Point point = add_place(column_name(spot.column) + std::to_string(spot.row + 1));
  spots_[point] = spot;
  return point;
}

Point Board::add_place(std::string name) {
  names_.push_back(std::move(name));
  spots_.emplace_back();
  return static_cast<Point>(size() - 1);
}

Board Board::from_lines(std::string_view lines, Symmetries symmetries) {
  Board board;
  board.allowed_ = symmetries;
  std::set<std::pair<int, int>> by_row;
  for (const std::string& name : split(lines, " ,\n")) {
    const Spot spot = spot_named(name);
    by_row.emplace(spot.row, spot.column);
  }
  for (const auto& [row, column] : by_row) board.add_spot({column, row});
  for (const std::string& line : split(lines, ",")) board.lines_.push_back(board.points(line));
  return board;
}

Board Board::grid(int columns, int rows, Diagonals diagonals, Symmetries symmetries) {
  Board board;
  board.allowed_ = symmetries;
  for (int index = 0; index < columns * rows; ++index) {
    board.add_spot({index % columns, index / columns});
  }
  const auto inside = [&](int x, int y) { return x >= 0 && x < columns && y >= 0 && y < rows; };
  for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
    for (auto [x, y] : board.spots_) {
      const bool drawn = dx * dy == 0 || diagonals == Diagonals::All ||
                         (diagonals == Diagonals::Alternate && (x + y) % 2 == 0);
      if (!drawn || inside(x - dx, y - dy) || !inside(x + dx, y + dy)) continue;
      Line& line = board.lines_.emplace_back();
      for (; inside(x, y); x += dx, y += dy) line.push_back(static_cast<Point>(y * columns + x));
    }
  }
  return board;
}

Board Board::from_names(const std::vector<std::string>& names) {
  Board board;
  Line& line = board.lines_.emplace_back();
  for (const std::string& name : names) line.push_back(board.add_place(name));
  return board;
}

Board Board::numbered(int squares) {
  Words names;
  for (int square = 1; square <= squares; ++square) names.push_back(std::to_string(square));
  return from_names(names);
}

std::optional<Point> Board::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) return std::nullopt;
  return static_cast<Point>(found - names_.begin());
}

std::vector<Point> Board::points(std::string_view names) const {
  std::vector<Point> found;
  for (const std::string& name : split(names)) {
    const std::optional<Point> point = find(name);
    if (!point) throw std::logic_error("the board has no point " + name);
    found.push_back(*point);
  }
  return found;
}

std::optional<Point> Board::at(int column, int row) const {
  const auto found = std::ranges::find_if(
      spots_, [&](Spot spot) { return spot.column == column && spot.row == row; });
  if (found == spots_.end() || column < 0) return std::nullopt;
  return static_cast<Point>(found - spots_.begin());
}

int Board::columns() const {
  return std::ranges::max(spots_, {}, &Spot::column).column + 1;
}

int Board::rows() const {
  return std::ranges::max(spots_, {}, &Spot::row).row + 1;
}

std::vector<Line> Board::rays(Point from) const {
  std::vector<Line> found;
  for (const Line& line : lines_) {
    const auto here = std::ranges::find(line, from);
    if (here == line.end()) continue;
    if (here + 1 != line.end()) found.emplace_back(here + 1, line.end());
    if (here != line.begin()) found.emplace_back(std::make_reverse_iterator(here), line.rend());
  }
  return found;
}

std::vector<Point> Board::neighbours(Point point) const {
  std::vector<Point> found;
  for (const Line& ray : rays(point)) found.push_back(ray.front());
  return found;
}

std::vector<Leap> Board::leaps(Point from) const {
  std::vector<Leap> found;
  for (const Line& ray : rays(from)) {
    if (ray.size() >= 2) found.push_back({from, ray[0], ray[1]});
  }
  return found;
}

std::optional<Line> Board::between(Point from, Point to) const {
  for (const Line& ray : rays(from)) {
    if (const auto end = std::ranges::find(ray, to); end != ray.end())
      return Line(ray.begin(), end);
  }
  return std::nullopt;
}

std::optional<Symmetry> Board::turned(bool transpose, bool flip_columns, bool flip_rows) const {
  Symmetry image(names_.size());
  std::iota(image.begin(), image.end(), 0);
  const int last_column = columns() - 1;
  const int last_row = rows() - 1;
  for (Point& point : image) {
    auto [x, y] = spots_[point];
    if (x < 0) continue;
    if (flip_columns) x = last_column - x;
    if (flip_rows) y = last_row - y;
    const std::optional<Point> target = transpose ? at(y, x) : at(x, y);
    if (!target) return std::nullopt;
    point = *target;
  }
  if (!keeps_lines(image)) return std::nullopt;
  return image;
}

bool Board::keeps_lines(const Symmetry& image) const {
  return std::ranges::all_of(lines_, [&](Line line) {
    for (Point& point : line) point = image[point];
    const Line reversed(line.rbegin(), line.rend());
    return std::ranges::count(lines_, line) + std::ranges::count(lines_, reversed) > 0;
  });
}

std::vector<Symmetry> Board::symmetries() const {
  unsigned candidates = 8;
  if (allowed_ == Symmetries::LeftRight) candidates = 2;
  if (allowed_ == Symmetries::None) candidates = 1;
  std::vector<Symmetry> found;
  for (unsigned turn = 0; turn < candidates; ++turn) {
    if (auto image = turned((turn & 4U) != 0, (turn & 1U) != 0, (turn & 2U) != 0)) {
      found.push_back(*std::move(image));
    }
  }
  return found;
}

}  // namespace jeux
