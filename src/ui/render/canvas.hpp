#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "games/board/layout.hpp"

namespace jeux::ui::render {

/// What a character stands for. A front end chooses its colour from that.
enum class Ink : std::uint8_t {
  Text,
  Strong,
  Faint,
  Accent,
  Warning,
  Stroke,
  Label,
  Mark,
  White,
  Black,
  Red,
  Blue,
  Neutral
};

/// What lies behind a character. `Light` is the face of a card or a die.
enum class Ground : std::uint8_t { Page, Selected, Light, Board, Moved, Target, Picked, Cursor };

struct Glyph {
  char32_t character = U' ';
  Ink ink = Ink::Text;
  Ground ground = Ground::Page;
};

/// A grid of characters. Whatever falls outside it is dropped.
class Canvas {
 public:
  explicit Canvas(Cell size) : size_(size), glyphs_(static_cast<std::size_t>(size.x) * size.y) {}

  Cell size() const { return size_; }
  Glyph at(Cell cell) const { return holds(cell) ? glyphs_[cell.y * size_.x + cell.x] : Glyph{}; }
  void put(Cell cell, Glyph glyph);
  /// Gives the column that follows the text.
  int write(Cell start, std::string_view text, Ink ink, Ground ground = Ground::Page);
  void paste(Cell corner, const Canvas& other);
  /// Changes the ground, and keeps the characters.
  void shade(Rect area, Ground ground);
  /// In UTF-8, with no spaces at their ends.
  Words lines() const;

 private:
  bool holds(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  }

  Cell size_;
  std::vector<Glyph> glyphs_;
};

}  // namespace jeux::ui::render
