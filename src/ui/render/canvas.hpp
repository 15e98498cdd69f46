#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "src/ui/render/drawing.hpp"

namespace jeux::ui::render {

struct Rect {
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;

  /// With both corners in it.
  static Rect between(Cell first, Cell last) {
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
  }
  friend bool operator==(Rect, Rect) = default;
  Cell centre() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
  Cell last() const { return {x + width - 1, y + height - 1}; }
  Rect grown(Cell by) const { return {x - by.x, y - by.y, width + 2 * by.x, height + 2 * by.y}; }
  Rect scaled(Cell by) const { return {x * by.x, y * by.y, width * by.x, height * by.y}; }
  Rect moved(Cell by) const { return {x + by.x, y + by.y, width, height}; }
  Rect joined(Rect other) const {
    return between({std::min(x, other.x), std::min(y, other.y)},
                   {std::max(last().x, other.last().x), std::max(last().y, other.last().y)});
  }
  bool meets(Rect other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
};

/// What a character stands for. A front end chooses its colour from that, unless it has its own.
enum class Ink : std::uint8_t {
  Text,
  Strong,
  Faint,
  Accent,
  Warning,
  White,
  Black,
  Red,
  Blue,
  Neutral
};

/// What lies behind a character. `Light` is the face of a card or a die, and `Picture` an inlay.
enum class Ground : std::uint8_t { Page, Selected, Light, Board, Picked, Cursor, Picture };

struct Glyph {
  /// Stands in the second cell of a wide character.
  static constexpr char32_t second_half = 0;

  char32_t character = U' ';
  Ink ink = Ink::Text;
  Ground ground = Ground::Page;
  /// Transparent for the usual colours of the ink and the ground.
  Rgba fore = {};
  Rgba back = {};

  friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// A drawing that a terminal shows in pixels, on those of its cells that no character has covered.
struct Inlay {
  struct Cursor {
    Box box;
    Rgba colour;

    friend bool operator==(const Cursor& one, const Cursor& other) {
      return one.box.low == other.box.low && one.box.high == other.box.high &&
             one.colour == other.colour;
    }
  };

  Rect area;
  /// What seldom changes, and what lies over it.
  std::shared_ptr<const Drawing> backdrop;
  std::shared_ptr<const Drawing> drawing;
  /// The part of the drawings that fills the area.
  Box view;
  Rgba background;
  std::optional<Cursor> cursor = {};
};

/// A grid of characters. Whatever falls outside it is dropped.
class Canvas {
 public:
  explicit Canvas(Cell size) : size_(size), glyphs_(static_cast<std::size_t>(size.x) * size.y) {}

  Cell size() const { return size_; }
  Glyph at(Cell cell) const { return holds(cell) ? glyphs_[cell.y * size_.x + cell.x] : Glyph{}; }
  void put(Cell cell, Glyph glyph);
  void fill(Rect area, Glyph glyph);
  /// Gives the column that follows the text.
  int write(Cell start, std::string_view text, Ink ink, Ground ground = Ground::Page);
  void paste(Cell corner, const Canvas& other);
  /// Changes the ground, and keeps the characters.
  void shade(Rect area, Ground ground);
  /// In UTF-8, with no spaces at their ends.
  Words lines() const;

  void lay(Inlay inlay);
  const std::vector<Inlay>& inlays() const { return inlays_; }
  /// Null where a character is shown.
  const Inlay* inlay_at(Cell cell) const;

 private:
  bool holds(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  }

  Cell size_;
  std::vector<Glyph> glyphs_;
  std::vector<Inlay> inlays_;
};

}  // namespace jeux::ui::render
