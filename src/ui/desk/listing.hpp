#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::desk {

/// Rows in the panel, one of which may be chosen.
struct Listing {
  struct Row {
    std::string name;
    std::string value;
    std::string detail = {};
    /// Whether a dot stands before it.
    bool dotted = false;
  };

  std::string heading;
  std::vector<Row> rows;
  std::optional<std::size_t> chosen;
};

/// As many rows as fit, the chosen one among them. Each is a `Spot::Row`.
render::Canvas draw_listing(const Listing& listing, Cell room, tui::SpotMap& spots);

}  // namespace jeux::ui::desk
