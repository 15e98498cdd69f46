#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <typeinfo>
#include <vector>

#include "ai/budget.hpp"
#include "ai/eval/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai::factory {

/// What a Network is given of a position.
struct Features {
  /// Its rows that are on, the actor's first.
  std::vector<std::int32_t> rows;
  /// The hand-written evaluation for each seat.
  std::array<Value, max_seats> by_hand{};
};

/// The templates of this folder as they were compiled for one family's rules. This is the boundary
/// that a search crosses once, and a node never.
class Family {
 public:
  virtual ~Family() = default;

  virtual const std::type_info& rules_type() const = 0;
  /// With no network, the evaluation is the hand-written one.
  virtual std::unique_ptr<Player> make_player(
      const Game& game, const PlayerOptions& options,
      std::shared_ptr<const eval::Network> network) const = 0;
  /// Only in a game whose end can be searched for its exact margin.
  virtual std::optional<int> empty_squares(const Position& position) const = 0;
  /// Nothing if the budget runs out. The network, which may be null, only speeds it up.
  virtual std::optional<Margin> solve_margin(const Position& position, const eval::Network* network,
                                             Budget& budget) const = 0;
  virtual int input_count(const Game& game) const = 0;
  virtual Features features(const Position& position) const = 0;
  /// The number of sequences of exactly `depth` actions.
  virtual std::uint64_t perft(const Position& position, int depth) const = 0;
  /// Plays games to their end at random, and counts their actions.
  virtual std::uint64_t play_out(const Position& position, int games, std::uint64_t seed) const = 0;
};

const Family& family_of(const Game& game);

}  // namespace jeux::ai::factory
