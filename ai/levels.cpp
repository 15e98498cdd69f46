#include "ai/levels.hpp"

#include <algorithm>
#include <array>

namespace jeux::ai {
namespace {

/// In a deep tree of information sets a node takes several times as long as in other searches.
constexpr std::uint64_t most_nodes_with_secrets = 5'000'000;

Effort effort_of_level(int level) {
  // The little noise that the top levels keep makes their games differ.
  constexpr std::array<Effort, highest_level> levels{{{{.depth = 1}, 700, false},
                                                      {{.nodes = 100}, 300},
                                                      {{.nodes = 400}, 150},
                                                      {{.nodes = 1'500}, 60},
                                                      {{.nodes = 6'000}, 8},
                                                      {{.nodes = 25'000}, 4},
                                                      {{.nodes = 100'000}, 4},
                                                      {{.nodes = 400'000}, 4},
                                                      {{.nodes = 2'000'000}, 4},
                                                      {{.nodes = 10'000'000}, 4}}};
  return levels.at(level - lowest_level);
}

}  // namespace

Effort effort_of(const Game& game, const PlayerOptions& options, const Request& request) {
  if (request.limits) return {*request.limits};
  if (options.limits.any()) return {options.limits};
  // A solitaire has no opponent to be fair to, so every level looks for the solution.
  if (game.seat_count() == 1) return {effort_of_level(highest_level).limits};
  Effort effort = effort_of_level(options.level);
  if (game.has_secrets()) {
    effort.limits.nodes = std::min(effort.limits.nodes, most_nodes_with_secrets);
  }
  return effort;
}

}  // namespace jeux::ai
