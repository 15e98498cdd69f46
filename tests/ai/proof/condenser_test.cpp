#include "ai/proof/condenser/condenser.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "ai/proof/strategy/strategy.hpp"
#include "games/catalogue.hpp"

namespace jeux::testing {
namespace {

/// The positions of the proof, and then of each smaller one, as the checker counts them.
std::vector<std::size_t> condensed_sizes(const ai::proof::Proof& proof) {
  std::vector<std::size_t> sizes{ai::proof::check(proof, nullptr)};
  ai::proof::condense(proof, nullptr, [&](const ai::proof::Proof& smaller, std::size_t positions) {
    CHECK(smaller.subject == proof.subject);
    CHECK(smaller.result == proof.result);
    CHECK(ai::proof::check(smaller, nullptr) == positions);
    CHECK(positions < sizes.back());
    sizes.push_back(positions);
  });
  return sizes;
}

TEST_CASE("condenser: halves a proof as the prover left it") {
  const std::vector<std::size_t> sizes =
      condensed_sizes(ai::proof::Proof::decode(ai::proof::shipped_proof("neuf-routes")));
  CHECK(2 * sizes.back() < sizes.front());
}

TEST_CASE("condenser: keeps a win that has no quiet turn to spare") {
  const auto game = make_game("hasami-shogi");
  const auto strategy = ai::proof::Strategy::shipped_for(*game).get();
  // Past Black's first move and the hardest reply, which leaves a small proof.
  const auto reached = game->start();
  reached->play(strategy->lines_from(*reached).front().action);
  reached->play(strategy->lines_from(*reached).back().action);
  const Words fields = split(reached->text());
  std::unique_ptr<Position> position;
  for (int quiet = 99; !position || strategy->lines_from(*position).empty(); --quiet)
    position = game->start_from(fmt::format("{} {} {}", fields[0], fields[1], quiet));
  CHECK(condensed_sizes(strategy->proof_of(*position)).size() > 1);
}

}  // namespace
}  // namespace jeux::testing
