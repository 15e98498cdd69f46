#pragma once

// What a choice was worth. It is weighed against the others that the seat had, knowing only what
// the seat knew, so luck earns neither praise nor blame.

#include <stop_token>
#include <string>

#include "src/analysis/analyst.hpp"
#include "src/analysis/story.hpp"

namespace jeux::analysis {

enum class Grade : std::uint8_t { Sound, Doubtful, Mistake, Blunder };

Grade grade_of(const Valuation& played, const Valuation& best);

struct Judgement {
  /// The action's place in the history.
  std::size_t index;
  Valuation played;
  /// The same, if nothing better is found.
  Valuation best;
  Grade grade = Grade::Sound;
  /// Empty for a sound choice.
  Reason why = {};

  Seat seat() const { return played.seat; }
  /// Of expected score.
  double loss() const { return best.expectation - played.expectation; }
  /// Nothing, "?!", "?" or "??".
  std::string sign() const;
  /// "mistake; better was e3-h3 (62%)", with the worth for the seat named; nothing if it is sound.
  std::string remark(const Position& before, Seat side) const;
  /// What follows the action played.
  std::vector<Action> refutation() const { return {played.line.begin() + 1, played.line.end()}; }
};

/// The same whenever it is asked, with one thread.
Judgement judge_choice(Analyst& analyst, const Position& before, Action action,
                       const std::stop_token& stop = {});

/// Against a best action that is known.
Judgement judge_against(Analyst& analyst, const Position& before, Action action,
                        const Valuation& best, const std::stop_token& stop = {});

/// What a throw gave its seat beyond what the seat could expect, in expected score.
double luck_of_throw(Analyst& analyst, const Position& before, Action outcome,
                     const std::stop_token& stop = {});

}  // namespace jeux::analysis
