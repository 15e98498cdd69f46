#include "games/api/dice.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace jeux {

Action throw_dice(const Position& position, std::uint64_t seed) {
  return throw_dice(position, seed,
                    std::ranges::count(position.history(), chance_seat, &Played::actor));
}

Action throw_dice(const Position& position, std::uint64_t seed, std::uint64_t earlier) {
  constexpr std::uint64_t dice_stream = 0xd1ce;
  Random random(mix(mix(seed, dice_stream), earlier));

  const std::vector<Action> outcomes = position.actions();
  int total = 0;
  for (const Action outcome : outcomes) total += position.weight(outcome);
  auto ticket = static_cast<int>(random.below(static_cast<std::uint64_t>(total)));
  return *std::ranges::find_if(
      outcomes, [&](Action outcome) { return (ticket -= position.weight(outcome)) < 0; });
}

}  // namespace jeux
