#include "games/board/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "base/spelling.hpp"

namespace jeux {
namespace {

/// Room for a row's number and the cursor, left of the first column.
constexpr int left_margin = 4;

/// Names the rows and the columns that hold a point: on the left, and on the line given.
void add_coordinates(Layout& layout, const Board& board, int letters_y) {
  std::set<int> columns;
  std::set<int> rows;
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    const Cell centre = layout.sites[point].area.centre();
    if (columns.insert(board.column(point)).second) {
      layout.captions.push_back({{centre.x, letters_y}, Board::column_name(board.column(point))});
    }
    if (rows.insert(board.row(point)).second) {
      layout.captions.push_back({{0, centre.y}, std::to_string(board.row(point) + 1)});
    }
  }
}

}  // namespace

Layout Layout::of_lines(const Board& board) {
  for (const Cell step : {Cell{8, 4}, Cell{6, 3}}) {
    const bool fits = left_margin + (board.columns() - 1) * step.x + 2 <= tall_limit.x &&
                      (board.rows() - 1) * step.y + 2 <= tall_limit.y;
    if (fits) return of_lines(board, step);
  }
  return of_lines(board, {4, 2});
}

Layout Layout::of_lines(const Board& board, Cell step) {
  std::vector<int> column_offsets;
  std::vector<int> row_offsets;
  column_offsets.reserve(board.columns());
  for (int column = 0; column < board.columns(); ++column)
    column_offsets.push_back(column * step.x);
  for (int row = board.rows() - 1; row >= 0; --row) row_offsets.push_back(row * step.y);
  return of_lines(board, column_offsets, row_offsets);
}

Layout Layout::of_lines(const Board& board, const std::vector<int>& column_offsets,
                        const std::vector<int>& row_offsets) {
  Layout layout;
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    layout.add_site(
        point, {left_margin + column_offsets[board.column(point)], row_offsets[board.row(point)]});
  }
  for (const Line& line : board.lines()) {
    Stroke& stroke = layout.strokes.emplace_back();
    for (const Point point : line) stroke.path.push_back(layout.sites[point].area.centre());
  }
  add_coordinates(layout, board, std::ranges::max(row_offsets) + 1);
  return layout;
}

Layout Layout::of_squares(const Board& board, Cell interior, bool row_one_on_top) {
  Layout layout;
  const int rows = board.rows();
  const int top = row_one_on_top ? 2 : 1;
  for (int point = 0; point < board.size(); ++point) {
    if (board.column(point) < 0) continue;
    const int from_top = row_one_on_top ? board.row(point) : rows - 1 - board.row(point);
    layout.add_box(point, {left_margin - 1 + board.column(point) * (interior.x + 1),
                           top + from_top * (interior.y + 1), interior.x, interior.y});
  }
  add_coordinates(layout, board, row_one_on_top ? 0 : rows * (interior.y + 1) + 1);
  return layout;
}

CellSite& Layout::add_site(Point point, Rect area, Shape shape) {
  if (sites.size() <= point) sites.resize(point + 1);
  sites[point] = {.area = area, .shape = shape};
  return sites[point];
}

CellSite& Layout::add_box(Point point, Rect interior, Shape shape) {
  const int left = interior.x - 1;
  const int top = interior.y - 1;
  const int right = interior.x + interior.width;
  const int bottom = interior.y + interior.height;
  strokes.push_back({{{left, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}}});
  return add_site(point, interior, shape);
}

void Layout::mark(const std::vector<Point>& points, Mark mark) {
  for (const Point point : points) sites[point].mark = mark;
}

void Layout::pin_on_circle(Cell cell, double radius, double turn) {
  const double angle = 2 * std::numbers::pi * turn;
  pin(cell, radius * std::sin(angle), -radius * std::cos(angle));
}

void Layout::shift(Cell offset) {
  const auto move = [&](auto& thing) {
    thing.x += offset.x;
    thing.y += offset.y;
  };
  for (CellSite& site : sites) move(site.area);
  for (Stroke& stroke : strokes) std::ranges::for_each(stroke.path, move);
  for (CellCaption& caption : captions) move(caption.centre);
  for (Pin& pinned : pins) move(pinned.cell);
}

Cell Layout::extent() const {
  Cell size;
  const auto include = [&](Cell cell) {
    size = {std::max(size.x, cell.x + 1), std::max(size.y, cell.y + 1)};
  };
  for (const CellSite& site : sites) {
    include({site.area.x + site.area.width, site.area.y + site.area.height - 1});
  }
  for (const Stroke& stroke : strokes) std::ranges::for_each(stroke.path, include);
  for (const CellCaption& caption : captions) {
    const auto width = static_cast<int>(to_ascii(caption.text).size());
    include({caption.centre.x + width / 2, caption.centre.y});
  }
  return size;
}

}  // namespace jeux
