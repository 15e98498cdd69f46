#include "ai/factory/make_player.hpp"

#include "ai/eval/weights.hpp"
#include "ai/factory/family.hpp"
#include "ai/factory/fitted_player.hpp"
#include "ai/random_player.hpp"
#include "ai/tablebase/tablebase_player.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/translation.hpp"

namespace jeux::ai::factory {
namespace {

constexpr std::size_t largest_weights_file = std::size_t{64} << 20U;

/// The game itself if it has weights, and else the game without its slight variants.
Selection lender_of(Selection selection) {
  if (eval::shipped_weights(selection.name()).empty()) {
    std::erase_if(selection.variants, [&](const std::string& variant) {
      return std::ranges::count(selection.entry->slight_variants, variant) != 0;
    });
  }
  return selection;
}

/// Whether a variant has only handed the first move to the other side.
bool has_seats_swapped(const Game& game, const Selection& lender) {
  if (game.seat_count() != 2 || lender.variants == game.selection().variants) return false;
  return lender.entry->make(lender)->seats()[0].colour != game.seats()[0].colour;
}

/// For a game whose inputs go by colour, and not by seat. With two seats, only the first is judged.
void swap_seats(eval::Network& network) {
  std::swap(network.rows[0], network.rows[1]);
  const std::array heads{eval::Network::head_of(0, 0), eval::Network::head_of(1, 0)};
  std::swap(network.heads[heads[0]], network.heads[heads[1]]);
  std::swap(network.offsets[heads[0]], network.offsets[heads[1]]);
  const auto negate = [](std::int16_t& number) { number = static_cast<std::int16_t>(-number); };
  for (const int head : heads) {
    std::ranges::for_each(network.heads[head].cells, negate);
    negate(network.offsets[head]);
  }
}

}  // namespace

std::shared_ptr<const eval::Network> load_network(const Game& game, const PlayerOptions& options) {
  if (options.weights == "none") return nullptr;
  const bool shipped = options.weights.empty();
  const Selection lender = shipped ? lender_of(game.selection()) : game.selection();
  const std::string name = lender.name();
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
  if (has_seats_swapped(game, lender)) swap_seats(weights.network);
  return std::make_shared<eval::Network>(std::move(weights.network));
}

std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options,
                                    OnShortage on_shortage) {
  if (options.method == Method::Random) return std::make_unique<RandomPlayer>();
  const bool yardstick = options.method == Method::Uct;
  const auto network = yardstick ? nullptr : load_network(game, options);
  auto searcher = fitted_to_machine(
      [&game, network](const PlayerOptions& fitted) {
        return family_of(game).make_player(game, fitted, network);
      },
      options, on_shortage);
  if (yardstick) return searcher;
  return tablebase::with_tablebase(game, options, std::move(searcher));
}

}  // namespace jeux::ai::factory
