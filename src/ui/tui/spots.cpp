#include "src/ui/tui/spots.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <tuple>

namespace jeux::ui::tui {
namespace {

/// In widths of a cell, which is twice as tall.
Cell offset_between(Cell from, Cell to) {
  return {to.x - from.x, 2 * (to.y - from.y)};
}

int gap_to(int coordinate, int start, int length) {
  return std::max({start - coordinate, coordinate - (start + length - 1), 0});
}

bool is_tile(Spot spot) {
  return spot.kind == Spot::Card || spot.kind == Spot::Die;
}

/// Lower comes first: a step stays among its own kind, and dice lead to the buttons that use them.
int detour(Spot from, Spot to) {
  if (from.kind == to.kind) return 0;
  return from.kind != Spot::OnBoard && to.kind != Spot::OnBoard ? 1 : 2;
}

}  // namespace

void SpotMap::add(const SpotMap& other, Cell offset) {
  for (const auto& [spot, area] : other.places_) add(spot, area.moved(offset));
}

int SpotMap::count(Spot::Kind kind) const {
  return static_cast<int>(
      std::ranges::count(places_, kind, [](const Place& place) { return place.spot.kind; }));
}

std::optional<Rect> SpotMap::area_of(Spot spot) const {
  const auto found = std::ranges::find(places_, spot, &Place::spot);
  return found == places_.end() ? std::nullopt : std::optional(found->area);
}

std::optional<Spot> SpotMap::at(Cell cell) const {
  std::optional<Spot> best;
  int least = 3;
  for (const auto& [spot, area] : places_) {
    const int gap = gap_to(cell.x, area.x, area.width) + 2 * gap_to(cell.y, area.y, area.height);
    if (gap < least && (gap == 0 || spot.kind == Spot::OnBoard)) {
      best = spot;
      least = gap;
    }
  }
  return best;
}

std::optional<std::size_t> SpotMap::step_clicked(const Key& key) const {
  const std::optional<Spot> spot = key.kind == Key::Press ? at(key.mouse) : std::nullopt;
  if (!spot || spot->kind != Spot::Step) return std::nullopt;
  return spot->index;
}

Spot SpotMap::step(Spot from, Cell direction) const {
  // A point that every arrow would pass by, as in the hollow of a star, is reached from the points
  // that it leads to.
  for (const auto& [spot, area] : places_) {
    if (spot != from && spot.kind == Spot::OnBoard &&
        straightest(spot, {-direction.x, -direction.y}) == from && is_passed_by(spot))
      return spot;
  }
  return straightest(from, direction);
}

bool SpotMap::is_passed_by(Spot spot) const {
  return std::ranges::none_of(places_, [&](const Place& other) {
    return other.spot != spot && other.spot.kind == Spot::OnBoard &&
           std::ranges::any_of(arrow_directions, [&](Cell direction) {
             return straightest(other.spot, direction) == spot;
           });
  });
}

Spot SpotMap::straightest(Spot from, Cell direction) const {
  const Cell start = centre_of(from);
  Spot best = from;
  std::pair least{INT_MAX, INT_MAX};
  for (const auto& [spot, area] : places_) {
    if (spot.kind >= Spot::Step) continue;
    const Cell offset = offset_between(start, area.centre());
    const int along = offset.x * direction.x + offset.y * direction.y;
    const int across = std::abs(offset.x * direction.y + offset.y * direction.x);
    const bool to_other_row = (spot.kind == Spot::Button) != (from.kind == Spot::Button);
    const bool sideways_to_tile = is_tile(spot) && from.kind == Spot::OnBoard && across > 2 * along;
    if (along <= 0 || (direction.y == 0 ? to_other_row : sideways_to_tile)) continue;
    // Straight on is worth going far for, but not past a row whose points are only a little aside.
    const std::pair cost{detour(from, spot), along + across / 2 + 2 * across * across / along};
    if (cost < least) {
      best = spot;
      least = cost;
    }
  }
  return best;
}

Spot SpotMap::nearest(Spot from, const std::vector<Spot>& choices) const {
  return std::ranges::min(choices, {}, [&](Spot spot) {
    const Cell offset = offset_between(centre_of(from), centre_of(spot));
    return offset.x * offset.x + offset.y * offset.y;
  });
}

Spot SpotMap::following(Spot from, std::vector<Spot> choices, bool backward) const {
  const auto rank = [&](Spot spot) {
    const int sign = backward ? -1 : 1;
    return std::tuple(sign * spot.kind, sign * centre_of(spot).y, sign * centre_of(spot).x);
  };
  std::ranges::sort(choices, {}, rank);
  const auto after = std::ranges::upper_bound(choices, rank(from), {}, rank);
  if (after != choices.end()) return *after;
  return choices.empty() ? from : choices.front();
}

}  // namespace jeux::ui::tui
