#pragma once

// What a seat can force within so many of its own turns, in a game without chance. Every line is
// played under the referee, none is pruned by a guess, and no value is carried from one to another.
// So the answer is exact whatever the history, and owes nothing to the AI.

#include <cstdint>
#include <optional>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::learn::puzzles {

using Turn = std::vector<Action>;

/// Whether the last action has ended the choices of whoever played it, until another acts.
bool is_turn_over(const Position& position);
/// Whether it has, and yet that seat is to act again, as when it opens the next round. Some would
/// count one turn there and some two.
bool is_double_turn(const Position& position);
/// Every way to finish the turn under way; nothing if there are more than `most`.
std::optional<std::vector<Turn>> turns_of(Position& position, std::size_t most);

class Prover {
 public:
  struct OutOfNodes {};

  /// Beyond so many nodes in all, it throws OutOfNodes and leaves the position anywhere.
  explicit Prover(std::uint64_t nodes = UINT64_MAX) : nodes_left_(nodes) {}

  /// `turns` includes the seat's turn under way. The end may come with the answer to the last.
  bool wins(Position& position, Seat seat, int turns) {
    return forces(position, {seat, false}, turns, 0);
  }
  /// Whether the seat can bring the game to an end that it does not lose.
  bool ends_unbeaten(Position& position, Seat seat, int turns) {
    return forces(position, {seat, true}, turns, 0);
  }
  /// The fewest turns that win, if `most` are enough.
  std::optional<int> turns_to_win(Position& position, Seat seat, int most);
  /// Whether any answer so far may depend on how a double turn is counted.
  bool met_double_turn() const { return met_double_turn_; }

 private:
  struct Claim {
    Seat seat;
    bool draw_will_do;
  };

  static constexpr std::size_t hint_count = 1U << 14U;

  bool forces(Position& position, Claim claim, int turns, std::size_t ply);

  std::uint64_t nodes_left_;
  bool met_double_turn_ = false;
  /// To try first: the action that last settled each position, and each ply.
  std::vector<Action> hints_ = std::vector<Action>(hint_count, Action{});
  std::vector<Action> killers_;
};

}  // namespace jeux::learn::puzzles
