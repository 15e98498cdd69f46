#pragma once

#include <array>
#include <map>

#include "src/analysis/judge.hpp"

namespace jeux::analysis {

/// How one seat has played.
struct Performance {
  /// How many of its choices have each grade.
  std::array<int, 4> grades{};
  /// From 0 to 1; nothing if it had no choice.
  std::optional<double> accuracy;
  /// The expected score that its choices lost.
  double lost = 0;
  /// That which its throws brought; nothing in a game without dice.
  std::optional<double> luck;
};

/// What is found of the first actions of a game.
class Review {
 public:
  /// How many actions it covers.
  std::size_t length() const { return length_; }
  /// By their places in the history: those that a seat made among several actions.
  const std::map<std::size_t, Judgement>& choices() const { return choices_; }
  /// Null if no choice was made there, or none has been judged yet.
  const Judgement* at(std::size_t index) const;
  Performance performance(const Game& game, Seat seat) const;

  /// What is found of one action.
  struct Finding {
    std::optional<Judgement> judgement = {};
    Seat thrower = no_seat;
    double luck = 0;
  };
  static Finding examine(Analyst& analyst, const Position& before, Action action,
                         const std::stop_token& stop);
  /// Of the next action.
  void add(Finding finding);
  /// Forgets all but the first so many actions.
  void truncate(std::size_t length);

 private:
  std::size_t length_ = 0;
  std::map<std::size_t, Judgement> choices_;
  std::map<std::size_t, std::pair<Seat, double>> throws_;
};

/// "White: sound 20, doubtful 2, mistakes 1, blunders 0.", then its accuracy and luck.
Words summary_of(const Game& game, const Review& review, Seat seat);

}  // namespace jeux::analysis
