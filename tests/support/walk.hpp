#pragma once

#include <memory>
#include <string_view>

#include "base/random.hpp"
#include "games/api/dice.hpp"
#include "games/catalogue.hpp"

namespace jeux::testing {

/// The position after about so many random actions, with a seat to act that has a choice if any
/// had.
inline std::unique_ptr<Position> walk(std::string_view game, std::size_t actions,
                                      std::uint64_t seed) {
  auto position = make_game(game)->start();
  Random random(seed);
  const auto has_choice = [&] {
    return position->actor() < max_seats && position->actions().size() > 1;
  };
  while (!position->outcome().over() && (position->history().size() < actions || !has_choice())) {
    const std::vector<Action> legal = position->actions();
    position->play(position->actor() == chance_seat ? throw_dice(*position, seed)
                                                    : legal[random.below(legal.size())]);
  }
  while (!has_choice() && !position->history().empty()) position->undo();
  return position;
}

}  // namespace jeux::testing
