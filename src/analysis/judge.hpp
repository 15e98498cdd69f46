#pragma once

// What each choice of a game was worth. A choice is weighed against the others that the seat had,
// knowing only what the seat knew, so luck earns neither praise nor blame.

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "ai/player.hpp"

namespace jeux::analysis {

inline constexpr int default_review_level = 6;

struct Judgement {
  enum class Grade : std::uint8_t { Sound, Doubtful, Mistake, Blunder };

  /// The action's place in the history.
  std::size_t index;
  Seat seat;
  Action played;
  Action best;
  /// What the seat may expect after each, from 0 for a loss to 1 for a win.
  double played_worth;
  double best_worth;
  Grade grade;

  /// Nothing, "?!", "?" or "??".
  std::string sign() const;
  /// "mistake; better was e3-h3 (62%)", or nothing for a sound choice.
  std::string remark(const Game& game) const;
  /// The same expectation for another seat, if that follows from it: with two sides only.
  std::optional<double> worth_for(const Game& game, Seat other) const;
};

/// Judges, in order, each action that a seat chose among several.
void judge_game(const Position& position, const ai::PlayerOptions& options,
                const std::stop_token& stop, const std::function<void(const Judgement&)>& take);

std::string percentage(double worth);

}  // namespace jeux::analysis
