#include "ai/player.hpp"

#include "ai/family.hpp"
#include "ai/random_player.hpp"
#include "ai/solving/table_player.hpp"
#include "ai/weights.hpp"

namespace jeux::ai {

std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options) {
  if (options.method == Method::Random) return std::make_unique<RandomPlayer>();
  const Family& family = family_of(game);
  if (options.method == Method::Uct) return family.make_player(game, options, nullptr);
  return with_table(game, options, family.make_player(game, options, load_network(game, options)));
}

}  // namespace jeux::ai
