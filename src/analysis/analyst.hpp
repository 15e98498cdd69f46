#pragma once

#include <memory>
#include <stop_token>

#include "src/analysis/valuation.hpp"

namespace jeux::analysis {

/// The level of reviews and hints: sound however weak the opponent, and quick however strong.
inline constexpr int usual_level = 6;

/// The nodes that a level spends on valuing one action.
std::uint64_t nodes_of_level(int level);

/// A search that values actions without a level's noise, knowing only what their seat knows. A seat
/// must be to act in each position. What it gives once it is stopped is worthless.
class Analyst {
 public:
  /// Unless the options settle it, it uses a table that is in the cache, or takes no time to
  /// compute.
  Analyst(const Game& game, ai::PlayerOptions options);

  /// Those of its level.
  std::uint64_t nodes() const { return nodes_; }
  /// So that what follows does not depend on what came before.
  void forget() { player_->new_game(); }

  /// A line stops before chance acts, and before a seat whose cards are hidden does.
  Valuation best(const Position& position, const ai::Limits& limits, const std::stop_token& stop);
  Valuation value(const Position& position, Action action, const ai::Limits& limits,
                  const std::stop_token& stop);
  Valuation choose(const Position& position, std::vector<Action> among, const ai::Limits& limits,
                   const std::stop_token& stop);

  /// Carries a line on by short searches: to a forced end, or far enough to give a reason.
  void lengthen(const Position& position, Valuation& valuation, const std::stop_token& stop);

 private:
  std::shared_ptr<const Game> game_;
  std::uint64_t nodes_;
  std::unique_ptr<ai::Player> player_;
};

}  // namespace jeux::analysis
