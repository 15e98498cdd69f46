#pragma once

// An action spread out in time, for the eye to follow: a piece travels, discs turn, seeds drop.

#include <memory>
#include <vector>

#include "games/api/position.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/tui/keys.hpp"

namespace jeux::ui::tui {

struct Moment {
  Clock::duration length;
  /// Null for a pause on the position itself.
  std::shared_ptr<const Scene> scene;
  /// The point to look at.
  Point focus = no_point;
  std::vector<render::Flight> flights;
};

/// Of the last action. One that is `unforeseen` begins by pointing at where it will happen.
std::vector<Moment> moments_of(const Position& position, Seat viewer, bool unforeseen);

}  // namespace jeux::ui::tui
