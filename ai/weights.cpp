#include "ai/weights.hpp"

#include "ai/family.hpp"
#include "ai/sealed_file.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"

namespace jeux::ai {
namespace {

constexpr int weights_version = 1;
constexpr std::size_t largest_weights_file = std::size_t{64} << 20U;

/// The order of the numbers, for writing and for reading.
template <class Stream, class Numbers>
void pass_fixed_parts(Stream& stream, Numbers& network) {
  stream.numbers(std::span(&network.hand_weight, 1));
  stream.numbers(std::span(network.offsets.data(), network.offsets.size()));
  stream.numbers(std::span(network.heads.data(), network.heads.size()));
}

/// The game's own name if it has weights, and else its name without the slight variants.
std::string shipped_name(Selection selection) {
  if (shipped_weights(selection.name()).empty()) {
    std::erase_if(selection.variants, [&](const std::string& variant) {
      return std::ranges::count(selection.entry->slight_variants, variant) != 0;
    });
  }
  return selection.name();
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  SealedWriter writer("weights", weights_version);
  writer.line(weights.game);
  writer.line(weights.command);
  pass_fixed_parts(writer, weights.network);
  writer.numbers(std::span(weights.network.rows));
  return writer.finish();
}

Weights decode_weights(std::string_view bytes) {
  SealedReader reader(bytes, "weights", weights_version);
  Weights weights{.game = reader.line(), .command = reader.line()};
  pass_fixed_parts(reader, weights.network);
  if (reader.remaining() == 0 || reader.remaining() % sizeof(Network::Row) != 0)
    throw Error(tr("it is cut short"));
  weights.network.rows.resize(reader.remaining() / sizeof(Network::Row));
  reader.numbers(std::span(weights.network.rows));
  return weights;
}

std::shared_ptr<const Network> load_network(const Game& game, const PlayerOptions& options) {
  if (options.weights == "none") return nullptr;
  const bool shipped = options.weights.empty();
  const std::string name = shipped ? shipped_name(game.selection()) : game.selection().name();
  const std::string file = shipped ? "" : read_binary_file(options.weights, largest_weights_file);
  const std::string_view bytes = shipped ? shipped_weights(name) : file;
  if (shipped && bytes.empty()) return nullptr;
  const std::string source = shipped ? name + ".weights" : printable(options.weights, 200);
  Weights weights;
  try {
    weights = decode_weights(bytes);
  } catch (const Error& error) {
    if (options.notify) {
      options.notify(
          tr("{} is damaged: {}; the built-in evaluation is used", source, error.what()));
    }
    return nullptr;
  }
  const std::size_t rows = Network::actors + family_of(game).input_count(game);
  if (weights.game != name)
    throw Error(tr("{} was trained for {}, not {}", source, printable(weights.game), name));
  if (weights.network.rows.size() > rows)
    throw Error(tr("{} was trained by a newer release", source));
  // A game may gain inputs from one release to the next; older weights then ignore them.
  weights.network.rows.resize(rows);
  return std::make_shared<Network>(std::move(weights.network));
}

}  // namespace jeux::ai
