#include "ai/levels.hpp"

#include <array>

namespace jeux::ai {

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

Effort effort_of(const PlayerOptions& options, const Request& request) {
  if (request.limits) return {*request.limits};
  return options.limits.any() ? Effort{options.limits} : effort_of_level(options.level);
}

}  // namespace jeux::ai
