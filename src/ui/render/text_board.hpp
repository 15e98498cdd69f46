#pragma once

// The `ascii` and `text` modes: a board in characters.

#include <span>

#include "src/ui/render/canvas.hpp"
#include "src/ui/render/grid.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/render/strokes.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::ui::render {

/// It draws in Unicode, and leaves it to the caller to find stand-ins.
class TextBoard {
 public:
  TextBoard(const BoardPlan& plan, std::span<const SeatInfo> seats, const Grid& grid,
            const Style& style);

  Canvas draw(const Scene& scene, const Marks& marks);

 private:
  Colour colour_of(Seat owner) const {
    return owner < seats_.size() ? seats_[owner].colour : Colour::Neutral;
  }
  Rect area_of(Point point) const { return grid_->berths[point].area; }
  /// Keeps the background, and makes the colour stand out from it.
  void put(Cell cell, char32_t character, Rgba colour);
  void write(Cell start, std::string_view text, Rgba colour);

  // text_board.cpp
  std::string small_letter_of(Seat owner) const;
  void draw_grounds();
  void draw_region(const Region& region);
  void draw_lines();
  void draw_empty(Point point);

  // text_triangles.cpp
  void draw_triangles();
  void fill_triangle(Point point, Rgba colour);
  void stipple_triangle(Point point);
  void outline_triangle(Point point);

  // text_tracks.cpp
  void add_roads(Strokes& strokes) const;
  void draw_track(const Track& track);
  void name_forks(const Track& track);
  bool is_free(Cell cell) const;

  // text_pieces.cpp
  Glyph glyph_for(const Piece& piece) const;
  void draw_pile(Point point, std::span<const Piece> pile);
  bool draw_stack(std::span<const Piece> pile, Rect area);
  void draw_piece(const Piece& piece, Rect area);
  void draw_seeds(const Piece& seeds, Rect area);
  void fill(Rect area, const std::vector<Glyph>& glyphs);

  // text_marks.cpp
  void draw_marks(const Scene& scene, const Marks& marks);
  void draw_flight(const Flight& flight);
  void draw_way(const Way& way, const Scene& scene);
  void draw_cursor(Point point, std::u32string_view sides, Rgba colour, Ground ground);
  void flank(Point point, std::u32string_view sides, Rgba colour);
  Rect marked_row(Point point) const;
  bool is_bare(Point point, const Scene& scene) const;

  const BoardPlan* plan_;
  std::span<const SeatInfo> seats_;
  const Grid* grid_;
  Style style_;
  Scheme scheme_;
  Canvas canvas_;
  /// As it was before any piece was drawn.
  Canvas empty_{{}};
  /// As it was before any mark was.
  Canvas contents_{{}};
};

}  // namespace jeux::ui::render
