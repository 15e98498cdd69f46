#pragma once

#include "src/analysis/analyst.hpp"
#include "src/analysis/story.hpp"

namespace jeux::analysis {

/// Where to look, short of the move itself.
struct Clue {
  /// "look at the soldier on e3"; empty if nothing less than the move can be said.
  std::string words = {};
  std::vector<Point> points = {};
};

Clue clue_to(const Position& position, Action action);

struct Hint {
  Valuation best;
  Clue clue;
  Reason why;
  /// The other actions that are as good.
  std::vector<Action> equals;

  /// The reason and the equals, in sentences.
  std::string explanation(const Position& position) const;
};

/// The same whenever it is asked, with one thread.
Hint find_hint(Analyst& analyst, const Position& position, const std::stop_token& stop = {});

}  // namespace jeux::analysis
