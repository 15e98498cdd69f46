#include "src/ui/tui/preview.hpp"

#include "base/translation.hpp"
#include "src/ui/render/board_view.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {

std::optional<std::size_t> best_room(const Game& game, const render::Style& style,
                                     const std::vector<Rect>& rooms) {
  std::optional<std::size_t> best;
  double merit = 0;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const Rect room = rooms[index];
    const render::BoardView view(game, style, {room.width, room.height});
    if (view.size().x > room.width || view.size().y > room.height) continue;
    if (best && view.merit() <= 1.25 * merit) continue;
    best = index;
    merit = view.merit();
  }
  return best;
}

void draw_preview(render::Canvas& canvas, Rect area, const Position& position,
                  const render::Style& style) {
  const render::BoardView view(position.game(), style, {area.width, area.height});
  canvas.paste(
      {area.x + (area.width - view.size().x) / 2, area.y + (area.height - view.size().y) / 2},
      view.draw(position.scene(no_seat)));
}

void write_introduction(render::Canvas& canvas, Rect area, const Entry& entry) {
  const auto write = [&](const char* text, render::Ink ink) {
    const int rows = write_paragraph(canvas, area, tr(text), ink);
    area.y += rows + 1;
    area.height -= rows + 1;
    return rows > 0;
  };
  if (!write(entry.aim, render::Ink::Strong)) return;
  for (const char* rule : entry.rules) {
    if (!write(rule, render::Ink::Text)) return;
  }
}

}  // namespace jeux::ui::tui
