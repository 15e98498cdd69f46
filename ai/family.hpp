#pragma once

#include <cstdint>
#include <memory>
#include <typeinfo>

#include "ai/player.hpp"

namespace jeux::ai {

/// The templates of this folder as they were compiled for one family's rules. This is the boundary
/// that a search crosses once, and a node never.
class Family {
 public:
  virtual ~Family() = default;

  virtual const std::type_info& rules_type() const = 0;
  virtual std::unique_ptr<Player> make_player(const Game& game,
                                              const PlayerOptions& options) const = 0;
  /// The number of sequences of exactly `depth` actions.
  virtual std::uint64_t perft(const Position& position, int depth) const = 0;
  /// Plays games to their end at random, and counts their actions.
  virtual std::uint64_t play_out(const Position& position, int games, std::uint64_t seed) const = 0;
};

const Family& family_of(const Game& game);

}  // namespace jeux::ai
