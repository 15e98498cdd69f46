#include "src/ui/desk/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::desk {

render::Canvas draw_listing(const Listing& listing, Cell room, tui::SpotMap& spots) {
  const std::size_t count = std::min<std::size_t>(listing.rows.size(), std::max(room.y - 1, 1));
  const std::size_t first = std::max(listing.chosen.value_or(0) + 1, count) - count;
  const std::span<const Listing::Row> rows =
      std::span(listing.rows).subspan(std::min(first, listing.rows.size() - count), count);
  render::Canvas canvas({room.x, static_cast<int>(count) + 1});
  const std::string place =
      count < listing.rows.size()
          ? fmt::format(" {}/{}", listing.chosen.value_or(0) + 1, listing.rows.size())
          : "";
  canvas.write({}, tui::fitted(listing.heading, room.x), render::Ink::Faint);
  if (width_of(listing.heading + place) <= room.x)
    canvas.write({room.x - width_of(place), 0}, place, render::Ink::Faint);

  int name_width = 0;
  int value_width = 0;
  for (const Listing::Row& row : rows) {
    name_width = std::max(name_width, width_of(displayable(row.name)));
    value_width = std::max(value_width, width_of(displayable(row.value)));
  }
  name_width = std::min(name_width, room.x - 3 - std::min(value_width, room.x / 2));
  int y = 1;
  for (const Listing::Row& row : rows) {
    const auto index = static_cast<std::size_t>(&row - listing.rows.data());
    const bool chosen = index == listing.chosen;
    const std::string sign = row.dotted ? tui::symbol("•", "*") : " ";
    canvas.write({0, y}, (chosen ? tui::symbol("▸", ">") : " ") + sign, render::Ink::Accent);
    canvas.write({2, y}, tui::fitted(row.name, name_width),
                 chosen ? render::Ink::Strong : render::Ink::Text);
    canvas.write({3 + name_width, y}, tui::fitted(row.value, room.x - 3 - name_width),
                 render::Ink::Accent);
    if (const int x = 4 + name_width + value_width; x + 3 < room.x)
      canvas.write({x, y}, tui::fitted(row.detail, room.x - x), render::Ink::Faint);
    spots.add({tui::Spot::Row, static_cast<int>(index)}, {0, y++, room.x, 1});
  }
  return canvas;
}

}  // namespace jeux::ui::desk
