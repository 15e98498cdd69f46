#include "src/ui/render/board_view.hpp"

#include <algorithm>
#include <utility>

#include "src/ui/render/block_board.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/picture_parts.hpp"
#include "src/ui/render/terminal_colours.hpp"
#include "src/ui/render/text_board.hpp"

namespace jeux::ui::render {
namespace {

/// Of a picture in pixels; more would cost memory and time, and show nothing new.
constexpr Cell largest_picture{1600, 1200};

/// Whether the mouse and the arrows can tell every point from the others.
bool keeps_points_apart(const Projection& projection) {
  const Vec cell{projection.view.size().x / projection.size.x,
                 projection.view.size().y / projection.size.y};
  return cell.x <= 0.51 && cell.y <= 1.01;
}

BoardPlan with_titles_spelt(const Subject& subject) {
  BoardPlan plan = subject.plan;
  for (Caption& caption : plan.captions) {
    if (caption.kind == Caption::Kind::Title) caption.text = title_of(subject, caption);
  }
  return plan;
}

}  // namespace

BoardView::BoardView(const Game& game, const Style& style, Cell room, bool turned)
    : game_(&game),
      style_(style),
      plan_(turned ? game.plan().turned_round() : game.plan()),
      turned_(turned) {
  if (style.allows(Graphics::Pixels) && fit_pixels(room)) return;
  if (style.allows(Graphics::Blocks) && fit_blocks(room)) return;
  fit_text(room);
}

Rect BoardView::area_of(Point point) const {
  if (mode_ <= Graphics::Text) return grid_.berths[point].area.moved(rim_);
  const Site& site = plan_.sites[point];
  const bool boxed = site.form == Form::Square || site.form == Form::Pit || site.form == Form::Tray;
  return projection_.cells_in(boxed ? site.box() : Box::around(site.at, {0.75, 0.75}));
}

Canvas BoardView::draw(const Scene& scene, Marks marks) const {
  for (Flight& flight : marks.flights) {
    if (turned_) flight.at = game_->plan().bounds().centre() * 2 - flight.at;
  }
  if (mode_ == Graphics::Pixels) return draw_pixels(scene, marks);
  if (mode_ == Graphics::Blocks)
    return draw_in_blocks(plan_, game_->seats(), scene, marks, projection_, style_);
  return draw_text(scene, marks);
}

bool BoardView::fit_pixels(Cell room) {
  const Cell cell = style_.cell_pixels;
  const Box frame = frame_of(plan_);
  room = {std::min(room.x, largest_picture.x / cell.x),
          std::min(room.y, largest_picture.y / cell.y)};
  if (room.x < 1 || room.y < 1) return false;
  // A piece gains nothing by being more than seven rows high.
  projection_ = Projection::of(
      frame, cell, std::min(Projection::largest_scale(frame, cell, room), 7.0 * cell.y));
  mode_ = Graphics::Pixels;
  size_ = projection_.size;
  merit_ = projection_.scale / cell.x;
  return keeps_points_apart(projection_);
}

bool BoardView::fit_blocks(Cell room) {
  projection_ = block_projection(plan_, room);
  mode_ = Graphics::Blocks;
  size_ = projection_.size;
  merit_ = projection_.scale;
  // Unless they were asked for, blocks wait for a window in which pieces are round.
  const bool asked = style_.graphics == Graphics::Blocks;
  return size_.x <= room.x && size_.y <= room.y && projection_.scale >= (asked ? 3.5 : 6) &&
         (asked || room.y > 22 || room.x > 80);
}

void BoardView::fit_text(Cell room) {
  grid_ = fit_grid(with_titles_spelt({plan_, game_->seats(), {*style_.theme, plan_.look}}), room);
  mode_ = style_.ascii() ? Graphics::Ascii : Graphics::Text;
  const bool coloured = style_.colours != ColourDepth::None;
  rim_ = {coloured && room.x - grid_.size.x >= 2 ? 1 : 0,
          coloured && room.y - grid_.size.y >= 2 ? 1 : 0};
  size_ = {grid_.size.x + 2 * rim_.x, grid_.size.y + 2 * rim_.y};
  merit_ = grid_.merit;
}

Canvas BoardView::draw_pixels(const Scene& scene, const Marks& marks) const {
  const Subject subject{plan_, game_->seats(), {*style_.theme, plan_.look}};
  const Scheme& scheme = subject.scheme;
  const Point cursor = marks.cursor;
  Inlay inlay{{0, 0, size_.x, size_.y},
              std::make_shared<Drawing>(draw_backdrop(subject)),
              std::make_shared<Drawing>(draw_play(subject, scene, marks)),
              projection_.view,
              darker(scheme.surface.ground, scheme.flat ? 0 : 0.4)};
  if (cursor != no_point) {
    // On a crowded board, it would be lost if it were no larger than a piece.
    const Box box = cursor_box(plan_.sites[cursor]);
    const Box least =
        Box::around(box.centre(), Vec{1, 1} * (1.7 * style_.cell_pixels.y / projection_.scale));
    inlay.cursor = {box.joined(least), scheme.marks.cursor};
  }
  Canvas canvas(size_);
  canvas.lay(std::move(inlay));
  return canvas;
}

Canvas BoardView::draw_text(const Scene& scene, const Marks& marks) const {
  Canvas canvas(size_);
  canvas.fill(
      {0, 0, size_.x, size_.y},
      {.ground = Ground::Board, .back = scheme_in_cells(style_, plan_.look).surface.ground});
  canvas.paste(rim_, TextBoard(plan_, game_->seats(), grid_, style_).draw(scene, marks));
  return style_.ascii() ? with_stand_ins(canvas, style_) : canvas;
}

}  // namespace jeux::ui::render
