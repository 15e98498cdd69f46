#include "src/ui/tui/marked_board.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "src/ui/render/board_drawing.hpp"

namespace jeux::ui::tui {
namespace {

/// A site, with a cell on each side of its pieces.
Rect surroundings(const render::Canvas& board, const CellSite& site) {
  Rect area = site.area;
  const int y = area.centre().y;
  const auto is_filled = [&](int x) {
    const render::Glyph glyph = board.at({x, y});
    return glyph.character != U' ' && glyph.ink != render::Ink::Stroke;
  };
  if (area.width < 3 || is_filled(area.x) || is_filled(area.x + area.width - 1)) {
    area = {area.x - 1, area.y, area.width + 2, area.height};
  }
  return area;
}

class Marker {
 public:
  Marker(const Layout& layout, const Scene& scene)
      : scene_(&scene), board_(render::draw_board(layout, scene, ascii_only())) {
    for (const CellSite& site : layout.sites) {
      areas_.push_back(surroundings(board_, site));
      labelled_.push_back(!site.label.empty() || site.shape == Shape::Pit);
    }
  }

  const render::Canvas& board() const { return board_; }
  Rect area(int point) const { return areas_[point]; }

  /// Only on the middle row, and in one ink with what stands there, since a step of the cursor must
  /// cost a slow line few bytes.
  void flank(int point, std::u32string_view sides, render::Ground ground) {
    const Rect area = areas_[point];
    const int y = area.centre().y;
    const render::Ink ink =
        scene_->points[point].empty() ? render::Ink::Text : board_.at(area.centre()).ink;
    for (int x = area.x; x < area.x + area.width; ++x) {
      const render::Glyph glyph = board_.at({x, y});
      const bool plain = glyph.character == U' ' || glyph.ink == render::Ink::Label ||
                         glyph.ink == render::Ink::Stroke;
      board_.put({x, y}, {glyph.character, plain ? ink : glyph.ink, ground});
    }
    board_.put({area.x, y}, {sides[0], ink, ground});
    board_.put({area.x + area.width - 1, y}, {sides[1], ink, ground});
  }

  /// Puts a sign on the point, unless that would hide something.
  bool stamp(int point, char32_t sign, render::Ink ink, render::Ground ground) {
    if (!scene_->points[point].empty() || labelled_[point]) return false;
    flank(point, U"  ", ground);
    board_.put(areas_[point].centre(), {sign, ink, ground});
    return true;
  }

 private:
  const Scene* scene_;
  render::Canvas board_;
  std::vector<Rect> areas_;
  std::vector<bool> labelled_;
};

}  // namespace

void draw_marked_board(render::Canvas& canvas, Rect area, const Layout& layout, const Scene& scene,
                       const Marks& marks, SpotMap& spots) {
  const bool ascii = ascii_only();
  const std::u32string_view trail = ascii ? U"{}" : U"‹›";
  Marker marker(layout, scene);
  for (const Point point : marks.taken) {
    marker.stamp(point, ascii ? U'x' : U'†', render::Ink::Warning, render::Ground::Moved);
    marker.flank(point, scene.points[point].empty() ? trail : U"''", render::Ground::Moved);
  }
  for (const Point point : marks.moved) marker.flank(point, trail, render::Ground::Moved);
  for (const Point point : scene.highlighted) marker.flank(point, U"><", render::Ground::Target);
  for (const auto [kind, point] : marks.targets) {
    if (kind == Spot::OnBoard &&
        !marker.stamp(point, ascii ? U'?' : U'∗', render::Ink::Text, render::Ground::Target)) {
      marker.flank(point, U"><", render::Ground::Target);
    }
  }
  if (marks.cursor && marks.cursor->kind == Spot::OnBoard)
    marker.flank(marks.cursor->index, U"[]", render::Ground::Cursor);
  for (const Spot spot : marks.picked) {
    if (spot.kind != Spot::OnBoard) continue;
    marker.flank(spot.index, U"()",
                 marks.cursor == spot ? render::Ground::Cursor : render::Ground::Picked);
  }
  const Cell size = marker.board().size();
  const Cell corner{area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2};
  canvas.shade(area, render::Ground::Board);
  canvas.paste(corner, marker.board());
  for (int point = 0; point < std::ssize(layout.sites); ++point) {
    const Rect site = marker.area(point);
    spots.add({Spot::OnBoard, point},
              {corner.x + site.x, corner.y + site.y, site.width, site.height});
  }
}

}  // namespace jeux::ui::tui
