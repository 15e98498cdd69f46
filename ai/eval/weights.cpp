#include "ai/eval/weights.hpp"

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "base/translation.hpp"

namespace jeux::ai::eval {
namespace {

constexpr int weights_version = 1;

/// The order of the numbers, for writing and for reading.
template <class Stream, class Numbers>
void pass_fixed_parts(Stream& stream, Numbers& network) {
  stream.numbers(std::span(&network.hand_weight, 1));
  stream.numbers(std::span(network.offsets.data(), network.offsets.size()));
  stream.numbers(std::span(network.heads.data(), network.heads.size()));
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

}  // namespace jeux::ai::eval
