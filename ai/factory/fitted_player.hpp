#pragma once

#include <functional>
#include <memory>

#include "ai/factory/make_player.hpp"

namespace jeux::ai::factory {

using MakeSearcher = std::function<std::unique_ptr<Player>(const PlayerOptions&)>;

/// A searcher that names the option, hash or threads, for which the machine has no room. A table is
/// only set up by the first search that needs it, so that may be in the middle of a game.
std::unique_ptr<Player> fitted_to_machine(MakeSearcher make, PlayerOptions options,
                                          OnShortage on_shortage);

}  // namespace jeux::ai::factory
