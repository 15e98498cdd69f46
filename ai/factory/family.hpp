#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <typeinfo>

#include "ai/budget.hpp"
#include "ai/eval/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai::factory {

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
  /// The most that the game's rules offer to a network: their stages, patterns and margins.
  virtual eval::Shape richest_shape() const = 0;
  /// Whether these inputs show the game as the seat whose turn it is sees it.
  virtual bool is_seen_by_mover(const Game& game, bool large_patterns) const = 0;
  virtual int input_count(const Game& game, bool large_patterns) const = 0;
  /// The position less its history, which is all that `describe` needs.
  virtual std::span<const std::byte> state_of(const Position& position) const = 0;
  virtual void describe(const Game& game, const std::byte* state, bool large_patterns,
                        eval::Features& features) const = 0;
  /// The number of sequences of exactly `depth` actions.
  virtual std::uint64_t perft(const Position& position, int depth) const = 0;
  /// Plays games to their end at random, and counts their actions.
  virtual std::uint64_t play_out(const Position& position, int games, std::uint64_t seed) const = 0;
};

const Family& family_of(const Game& game);

// Each throws a UsageError, for a search that does not suit the game.
[[noreturn]] void refuse_hidden_cards(const Game& game);
[[noreturn]] void refuse_many_seats(const Game& game);

}  // namespace jeux::ai::factory
