#include "src/ui/tui/tiles.hpp"

#include <algorithm>

#include "src/ui/render/props.hpp"

namespace jeux::ui::tui {
namespace {

std::vector<render::Canvas> faces_of(Spot::Kind kind, const ScreenModel& model, Cell room) {
  const Scene& scene = model.scene;
  const std::size_t count = kind == Spot::Card ? scene.hand.size() : scene.thrown->faces.size();
  // They keep their size as a hand empties.
  const Cell each{(room.x - 1) / std::max(static_cast<int>(count), 5) + 1, room.y};
  std::vector<render::Canvas> faces;
  for (std::size_t index = 0; index < count; ++index) {
    faces.push_back(
        kind == Spot::Card
            ? render::draw_card(render::Card::in_hand(scene.hand, index), model.style, each)
            : render::draw_die(scene.thrown->faces[index], model.style, each));
  }
  return faces;
}

void replace_sides(render::Canvas& canvas, Rect area, std::u32string_view sides,
                   render::Ground ground) {
  if (area.width <= 5) canvas.shade(area, ground);
  for (int y = area.y; y < area.y + area.height; ++y) {
    canvas.put({area.x, y}, {sides[0], render::Ink::Text, ground});
    canvas.put({area.x + area.width - 1, y}, {sides[1], render::Ink::Text, ground});
  }
}

}  // namespace

render::Canvas draw_tiles(Spot::Kind kind, const ScreenModel& model, Cell room, SpotMap& spots) {
  const std::vector<render::Canvas> faces = faces_of(kind, model, room);
  const int count = static_cast<int>(faces.size());
  const Cell size = faces.front().size();
  // Where room is short, neighbours share a side.
  const int step = std::clamp((room.x - size.x) / std::max(count - 1, 1), size.x - 1, size.x + 1);
  const auto whole = [&](int index) { return Rect{index * step, 0, size.x, size.y}; };
  const auto middle = [&](int index) { return Rect{index * step, (size.y - 1) / 2, size.x, 1}; };
  render::Canvas row({room.x, size.y});
  for (int index = 0; index < count; ++index) {
    row.paste({index * step, 0}, faces[index]);
    spots.add({kind, index}, whole(index));
  }
  const Marks& marks = model.marks;
  for (const Spot spot : marks.targets) {
    if (spot.kind == kind) replace_sides(row, middle(spot.index), U"><", render::Ground::Light);
  }
  for (const Spot spot : marks.picked) {
    if (spot.kind == kind) replace_sides(row, whole(spot.index), U"()", render::Ground::Picked);
  }
  if (marks.cursor && marks.cursor->kind == kind && marks.cursor->index < count)
    replace_sides(row, middle(marks.cursor->index), U"[]", render::Ground::Cursor);
  return row;
}

}  // namespace jeux::ui::tui
