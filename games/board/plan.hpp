#pragma once

// A board in true coordinates, from which every drawing of it is derived. One unit is the room of
// one piece; y runs downwards, from any origin. How things look is up to the front ends.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/board/board.hpp"
#include "games/board/vec.hpp"

namespace jeux {

/// What a board is made of, which no two games have alike.
struct Look {
  enum Material : std::uint8_t {
    Wood,
    Baize,
    Sand,
    Cloth,
    Straw,
    Stone,
    Clay,
    Paper,
    Leather,
    Metal
  };
  enum Border : std::uint8_t { Bare, Fillet, Stitches, Zigzag, Beads, Teeth };

  Material material = Wood;
  /// As 0xRRGGBB: a middle tone, on which White and Black both show. A theme may alter it.
  std::uint32_t colour = 0xdcb272;
  Border border = Bare;
};

/// What is special about a point or a region.
enum class Role : std::uint8_t {
  Plain,
  /// The darker cells of a board of two colours.
  Shaded,
  Throne,
  /// Where no piece is taken.
  Refuge,
  /// A side's own ground, or a fortress.
  Camp,
  /// Where pieces come on to a track.
  Start,
  /// Where a race ends.
  Home,
  /// Where pieces wait, beside the track.
  Base,
  /// Where what is won is kept.
  Store,
  /// Sends a piece back.
  Water,
  /// Holds a piece up.
  Halt,
};

/// `Dot` is a crossing of lines, `Ring` a round space, and `Tray` a box beside the board.
enum class Form : std::uint8_t { Dot, Ring, Square, TriangleUp, TriangleDown, Pit, Tray };

constexpr bool is_triangle(Form form) {
  return form == Form::TriangleUp || form == Form::TriangleDown;
}

/// Where one point's pieces stand.
struct Site {
  Vec at;
  Form form = Form::Dot;
  /// Of the box round its form. `at` is the middle of that box, but a triangle's centroid.
  Vec size{1, 1};
  Role role = Role::Plain;
  Seat owner = no_seat;
  /// Shown while the point is empty, where no coordinates name it.
  std::string label = {};
  /// A refuge, whatever its role.
  bool safe = false;

  Box box() const;
  /// The corners of a square, a tray or a triangle.
  std::vector<Vec> corners() const;
};

/// A line drawn on the board.
struct Segment {
  Vec from;
  Vec to;
  /// Tells apart circuits that cross, from 1; 0 for an ordinary line.
  int circuit = 0;
};

/// Clockwise from `start`, by `sweep`. Both are fractions of a turn, with 0 at the top.
struct Arc {
  Vec centre;
  double radius = 1;
  double start = 0;
  double sweep = 1;
  int circuit = 0;

  Vec at(double share) const { return centre + polar(radius, start + sweep * share); }
  /// As a line of short segments.
  std::vector<Vec> flattened() const;
};

/// Ground with a meaning, behind the lines and the points.
struct Region {
  std::vector<Vec> outline;
  Role role = Role::Camp;
  Seat owner = no_seat;
};

/// Points in the order in which pieces or seeds go through them. A loop ends where it began.
struct Track {
  Line points;
  /// `no_seat` if all go this way.
  Seat seat = no_seat;
};

struct Caption {
  /// `Column` and `Row` are coordinates; a `Name` names a point, and a `Title` a part of the board.
  enum class Kind : std::uint8_t { Column, Row, Name, Title };
  Vec at;
  /// A title is English, marked with `msgid`.
  std::string text;
  Kind kind = Kind::Name;
  Seat owner = no_seat;
};

/// The points that an action goes through, in order, with both ends. A piece that is put down
/// has one.
struct Way {
  Line points;
  /// Whether it keeps to the board's arcs, where one joins two of its points.
  bool curved = false;
};

/// A character cell, twice as tall as it is wide, from (0, 0) at the top left.
struct Cell {
  int x = 0;
  int y = 0;
  friend bool operator==(Cell, Cell) = default;
};

struct BoardPlan {
  /// Between the points of a grid of lines: enough to see the line between two pieces.
  static constexpr double line_pitch = 1.25;

  Look look = {};
  /// One for each point of the board.
  std::vector<Site> sites = {};
  /// The sides of squares, triangles and pits are not among them.
  std::vector<Segment> segments = {};
  std::vector<Arc> arcs = {};
  std::vector<Region> regions = {};
  std::vector<Track> tracks = {};
  std::vector<Caption> captions = {};
  /// A hint for a figure that rounding would spoil on a small grid of characters: the middle cell
  /// of each site, within 56 by 20. Most boards have none.
  std::vector<Cell> cells = {};

  /// Dots joined by the board's lines, with coordinates.
  static BoardPlan of_lines(const Board& board, Look look);
  /// The same, so far apart across and down.
  static BoardPlan of_lines(const Board& board, Look look, Vec pitch);
  /// The same, with the place of each column from the left and of each row from the bottom.
  static BoardPlan of_lines(const Board& board, Look look, const std::vector<double>& columns,
                            const std::vector<double>& rows);
  /// A square for each point of a grid, with coordinates.
  static BoardPlan of_squares(const Board& board, Look look, bool row_one_on_top = false,
                              double side = 1);

  Site& put(Point point, Site site);
  void join(const Line& points);
  void assign(const std::vector<Point>& points, Role role, Seat owner = no_seat);
  /// Gives points a role, and the least convex region that holds them.
  void enclose(const std::vector<Point>& points, Role role);
  /// Names the rows and the columns, outside all else, in place of any earlier names.
  void add_coordinates(const Board& board, bool letters_on_top = false);

  /// Round everything, captions included.
  Box bounds() const;

  /// The line that a piece follows along a way.
  std::vector<Vec> course(const Way& way) const;
  /// As the player opposite sees it.
  BoardPlan turned_round() const;
};

}  // namespace jeux
