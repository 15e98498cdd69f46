#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/board/action.hpp"

namespace jeux {

/// Points in order along something straight.
using Line = std::vector<Point>;
/// The image of each point under a reflection or a rotation.
using Symmetry = std::vector<Point>;

/// Three consecutive points of a line, as a jump uses them.
struct Leap {
  Point from;
  Point over;
  Point to;
};

/// Which of a board's reflections and rotations its game's rules respect too.
enum class Symmetries : std::uint8_t { All, LeftRight, None };

/// Which diagonals a grid has. `Alternate` joins a1 and every other point, as in Alquerque.
enum class Diagonals : std::uint8_t { None, Alternate, All };

/// A board, written once as its straight lines. All other geometry is derived from them, once,
/// when a game is set up: rules copy what they need into bitboards and flat tables.
class Board {
 public:
  /// From lines such as "a1 d1 g1, g1 g4 g7". Points are numbered by row, then by column.
  static Board from_lines(std::string_view lines, Symmetries symmetries = Symmetries::All);
  /// Point `row * columns + column`, with a1 as point 0.
  static Board grid(int columns, int rows, Diagonals diagonals = Diagonals::None,
                    Symmetries symmetries = Symmetries::All);
  /// Pits or track squares, numbered in the order given, which is also their one line.
  static Board from_names(const std::vector<std::string>& names);
  /// The same, with squares named from "1".
  static Board numbered(int squares);

  /// Adds a place beside the board that actions or pieces refer to: a store, a base, the way out.
  Point add_place(std::string name);

  /// The number of points, places included.
  int size() const { return static_cast<int>(names_.size()); }
  const std::string& name(Point point) const { return names_[point]; }
  /// By exact name.
  std::optional<Point> find(std::string_view name) const;
  /// For names written in the source, such as "a1 b2".
  std::vector<Point> points(std::string_view names) const;
  Point point(std::string_view name) const { return points(name).front(); }

  /// From 0; -1 for a pit, a track square or a place.
  int column(Point point) const { return spots_[point].column; }
  int row(Point point) const { return spots_[point].row; }
  std::optional<Point> at(int column, int row) const;
  int columns() const;
  int rows() const;
  static std::string column_name(int column);

  const std::vector<Line>& lines() const { return lines_; }
  /// For each way out of a point, the points that follow it on that line, nearest first.
  std::vector<Line> rays(Point from) const;
  std::vector<Point> neighbours(Point point) const;
  std::vector<Leap> leaps(Point from) const;
  /// The points strictly between two points of one line; nothing if they share no line.
  std::optional<Line> between(Point from, Point to) const;
  /// Never empty: the identity comes first.
  std::vector<Symmetry> symmetries() const;
  /// Whether a renumbering of the points turns each line into a line.
  bool keeps_lines(const Symmetry& image) const;

 private:
  struct Spot {
    int column = -1;
    int row = -1;
  };

  static Spot spot_named(std::string_view name);
  Point add_spot(Spot spot);
  std::optional<Symmetry> turned(bool transpose, bool flip_columns, bool flip_rows) const;

  std::vector<std::string> names_;
  std::vector<Spot> spots_;
  std::vector<Line> lines_;
  Symmetries allowed_ = Symmetries::None;
};

}  // namespace jeux
