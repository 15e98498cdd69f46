#include "ai/player.hpp"

#include "ai/family.hpp"
#include "ai/random_player.hpp"
#include "ai/weights.hpp"

namespace jeux::ai {

std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options) {
  if (options.method == Method::Random) return std::make_unique<RandomPlayer>();
  return family_of(game).make_player(
      game, options, options.method == Method::Uct ? nullptr : load_network(game, options));
}

}  // namespace jeux::ai
