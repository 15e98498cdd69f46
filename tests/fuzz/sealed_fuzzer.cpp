#include <numeric>

#include "ai/eval/weights.hpp"
#include "ai/proof/prover/prover.hpp"
#include "base/sealed_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace jeux::fuzzing {
namespace {

void try_weights(std::string_view bytes) {
  const ai::eval::Weights weights = ai::eval::decode_weights(bytes);
  const std::string written = ai::eval::encode_weights(weights);
  expect(ai::eval::encode_weights(ai::eval::decode_weights(written)) == written, "they changed");
  // As when they are fitted to a game.
  ai::eval::Network network = weights.network;
  const std::size_t rows = network.rows.size() / network.shape.width;
  network.take_rows(std::as_bytes(weights.network.rows), rows + ai::eval::actor_count);
  ai::eval::Features features{};
  features.count = std::min<std::size_t>(rows, ai::eval::Features::capacity);
  std::iota(features.numbers.begin(), features.numbers.end(), 0);
  std::array<Value, max_seats> values{};
  network.judge(features, max_seats, values.data());
}

void try_proof(std::string_view bytes) {
  ai::proof::check(ai::proof::Proof::decode(bytes), nullptr);
}

struct NoAdviser : ai::proof::Adviser {
  Value evaluate(const ai::proof::Spot& /*spot*/) override { return 0; }
  ai::proof::Advice advise(const ai::proof::Spot& /*spot*/, std::uint64_t /*nodes*/,
                           const std::stop_token& /*stop*/) override {
    return {};
  }
};

/// It is only read: no search goes on from it.
void try_checkpoint(std::string_view bytes) {
  static const auto game = make_game("luk-tsut-qi");
  const std::unique_ptr<Position> position = game->start();
  ai::proof::Means means{nullptr, std::size_t{1} << 16U, {}};
  means.advisers.push_back(std::make_unique<NoAdviser>());
  ai::proof::Prover(*position, std::move(means)).resume(bytes);
}

}  // namespace

/// Weights, a proof or the prover's checkpoint, whose checksum is put right first.
void try_input(std::string_view input) {
  if (input.size() < seal_size) return;
  std::string bytes(input);
  seal(bytes);
  if (bytes.starts_with("jeux weights")) return try_weights(bytes);
  if (bytes.starts_with("jeux proof-")) return try_checkpoint(bytes);
  try_proof(bytes);
}

}  // namespace jeux::fuzzing
