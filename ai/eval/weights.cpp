#include "ai/eval/weights.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "base/translation.hpp"

namespace jeux::ai::eval {
namespace {

constexpr int weights_version = 2;
/// Where the rows of format 2 begin, so that they can be used as they lie.
constexpr std::size_t row_alignment = 64;

/// The order of the numbers, for writing and for reading.
template <class Stream, class Numbers>
void pass_later_layers(Stream& stream, Numbers& network) {
  stream.numbers(std::span(&network.hand_weight, 1));
  for (auto& stage : network.stages) {
    stream.numbers(std::span(stage.offsets.data(), stage.offsets.size()));
    stream.numbers(std::span(stage.heads));
    if (network.shape.second_layer) stream.numbers(std::span(stage.second));
  }
}

/// The width, the stages, the flags of the Shape in their order, and whether a fit follows.
using Header = std::array<std::int16_t, 7>;

void read_header(SealedReader& reader, Network& network) {
  Header header{};
  reader.numbers(std::span(header.data(), header.size()));
  network.shape = {header[0],      header[1],      header[2] != 0,
                   header[3] != 0, header[4] != 0, header[5] != 0};
  if (std::ranges::count(Shape::widths, header[0]) == 0 || header[1] < 1 || header[1] > phase_count)
    throw Error(tr("its network has a shape that this release does not know"));
  if (header[6] != 0) reader.numbers(std::span(&network.fit.emplace(), 1));
}

Weights read_weights(std::string_view bytes, SealedReader::Checksum checksum) {
  SealedReader reader(bytes, "weights", weights_version, checksum);
  Weights weights{.game = reader.line(), .command = reader.line()};
  Network& network = weights.network;
  if (reader.version() > 1) read_header(reader, network);
  network.stages.assign(network.shape.stages, Network::Stage(network.shape));
  pass_later_layers(reader, network);
  if (reader.version() > 1)
    reader.take(-(bytes.size() - seal_size - reader.remaining()) % row_alignment);
  const std::string_view rows = reader.take(reader.remaining());
  const std::size_t row_bytes = network.shape.width * sizeof(std::int16_t);
  if (rows.empty() || rows.size() % row_bytes != 0) throw Error(tr("it is cut short"));
  if (checksum == SealedReader::Checksum::Trusted && reader.version() > 1) {
    network.rows = {reinterpret_cast<const std::int16_t*>(rows.data()), rows.size() / 2};
  } else {
    network.take_rows(std::as_bytes(std::span(rows)), rows.size() / row_bytes);
  }
  std::memcpy(&network.checksum, rows.data() + rows.size(), seal_size);
  return weights;
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  const Network& network = weights.network;
  const Shape& shape = network.shape;
  SealedWriter writer("weights", weights_version);
  writer.line(weights.game);
  writer.line(weights.command);
  const auto flag = [](bool set) -> std::int16_t { return set ? 1 : 0; };
  const Header header{shape.width,
                      shape.stages,
                      flag(shape.second_layer),
                      flag(shape.large_patterns),
                      flag(shape.margins),
                      flag(shape.for_mover),
                      flag(network.fit.has_value())};
  writer.numbers(std::span(header.data(), header.size()));
  if (network.fit) writer.numbers(std::span(&*network.fit, 1));
  pass_later_layers(writer, network);
  writer.pad_to(row_alignment);
  writer.numbers(network.rows);
  return writer.finish();
}

Weights decode_weights(std::string_view bytes) {
  return read_weights(bytes, SealedReader::Checksum::Checked);
}

Weights map_weights(std::string_view bytes) {
  return read_weights(bytes, SealedReader::Checksum::Trusted);
}

}  // namespace jeux::ai::eval
