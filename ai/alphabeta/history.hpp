#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "ai/scores.hpp"

namespace jeux::ai::alphabeta {

/// Which quiet actions have refuted others so far: at large, at each ply, and in reply to an
/// action.
class History {
 public:
  static constexpr int limit = 8192;

  int merit(Seat seat, Action action) const { return merits_[seat][slot_of(action)]; }
  Action killer(int ply) const { return killers_[ply]; }
  Action reply_to(Action previous) const { return replies_[slot_of(previous)]; }

  void reward(Seat seat, Action action, Action previous, int depth, int ply) {
    adjust(seat, action, bonus(depth));
    killers_[ply] = action;
    replies_[slot_of(previous)] = action;
  }
  void punish(Seat seat, Action action, int depth) { adjust(seat, action, -bonus(depth)); }

 private:
  static constexpr unsigned slot_bits = 12;

  static std::uint32_t slot_of(Action action) {
    return action.bits() * 0x9e3779b1U >> (32 - slot_bits);
  }
  static int bonus(int depth) { return std::min(24 * depth * depth + 16, limit / 4); }

  /// A merit moves less the nearer it is to the limit, so old lessons fade.
  void adjust(Seat seat, Action action, int change) {
    std::int16_t& merit = merits_[seat][slot_of(action)];
    merit = static_cast<std::int16_t>(merit + change - merit * std::abs(change) / limit);
  }

  std::array<std::array<std::int16_t, 1U << slot_bits>, 2> merits_{};
  std::array<Action, 1U << slot_bits> replies_{};
  std::array<Action, max_ply + 1> killers_{};
};

}  // namespace jeux::ai::alphabeta
