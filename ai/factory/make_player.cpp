#include "ai/factory/make_player.hpp"

#include "ai/eval/weights.hpp"
#include "ai/factory/family.hpp"
#include "ai/random_player.hpp"
#include "ai/tablebase/tablebase_player.hpp"
#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "base/translation.hpp"

namespace jeux::ai::factory {
namespace {

constexpr std::size_t largest_weights_file = std::size_t{64} << 20U;

/// The game's own name if it has weights, and else its name without the slight variants.
std::string shipped_name(Selection selection) {
  if (eval::shipped_weights(selection.name()).empty()) {
    std::erase_if(selection.variants, [&](const std::string& variant) {
      return std::ranges::count(selection.entry->slight_variants, variant) != 0;
    });
  }
  return selection.name();
}

}  // namespace

std::shared_ptr<const eval::Network> load_network(const Game& game, const PlayerOptions& options) {
  if (options.weights == "none") return nullptr;
  const bool shipped = options.weights.empty();
  const std::string name = shipped ? shipped_name(game.selection()) : game.selection().name();
  const std::string file = shipped ? "" : read_binary_file(options.weights, largest_weights_file);
  const std::string_view bytes = shipped ? eval::shipped_weights(name) : file;
  if (shipped && bytes.empty()) return nullptr;
  const std::string source = shipped ? name + ".weights" : printable(options.weights, 200);
  eval::Weights weights;
  try {
    weights = eval::decode_weights(bytes);
  } catch (const Error& error) {
    if (options.notify) {
      options.notify(
          tr("{} is damaged: {}; the built-in evaluation is used", source, error.what()));
    }
    return nullptr;
  }
  const std::size_t rows = eval::Network::actors + family_of(game).input_count(game);
  if (weights.game != name)
    throw Error(tr("{} was trained for {}, not {}", source, printable(weights.game), name));
  if (weights.network.rows.size() > rows)
    throw Error(tr("{} was trained by a newer release", source));
  // A game may gain inputs from one release to the next; older weights then ignore them.
  weights.network.rows.resize(rows);
  return std::make_shared<eval::Network>(std::move(weights.network));
}

std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options) {
  if (options.method == Method::Random) return std::make_unique<RandomPlayer>();
  const Family& family = family_of(game);
  if (options.method == Method::Uct) return family.make_player(game, options, nullptr);
  return tablebase::with_tablebase(game, options,
                                   family.make_player(game, options, load_network(game, options)));
}

}  // namespace jeux::ai::factory
