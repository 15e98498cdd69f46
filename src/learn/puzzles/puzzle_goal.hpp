#pragma once

#include <memory>

#include "src/learn/goal.hpp"
#include "src/learn/puzzles/prover.hpp"
#include "src/learn/puzzles/puzzle.hpp"

namespace jeux::learn::puzzles {

/// A first turn is right if it is one of the puzzle's. A win is then played out against the longest
/// defence, and any turn is right that is proven to win in the turns that are left.
class PuzzleGoal final : public Goal {
 public:
  /// `start` is the puzzle's position.
  PuzzleGoal(const Puzzle& puzzle, const Position& start);

  std::string task(const Position& position) const override;
  Verdict judge(const Position& position) const override;
  Action reply(const Position& position) const override;
  std::vector<Action> solution(const Position& position) const override;

 private:
  /// The actions since the start, if they are all of the first turn.
  std::optional<Turn> first_turn(const Position& position) const;
  const Turn* solution_after(const Turn& begun) const;
  /// Of a win, counting the one under way.
  int turns_left(const Position& position) const;
  Verdict success(Position& position) const;
  Verdict failure(Position& position) const;
  /// By the last action, which was wrong.
  std::string harm_done(const Position& position) const;
  Action natural(const Position& position, const std::vector<Action>& among) const;
  /// Of the other seat: one after which the win cannot come in time.
  Action escape(Position& position) const;

  Aim aim_;
  int turns_;
  std::vector<Turn> solutions_;
  std::shared_ptr<const Game> game_;
  Seat seat_;
  std::size_t start_;
};

}  // namespace jeux::learn::puzzles
