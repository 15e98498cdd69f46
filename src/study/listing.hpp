#pragma once

// A study in words.

#include "src/study/study.hpp"

namespace jeux::study {

/// A row of the table beside the board.
struct Candidate {
  Action action;
  /// Whether the tree holds it.
  bool known = false;
  /// Its worth, or the explorer's count and score; empty until there is one.
  std::string worth = {};
  /// What follows it, the odds of a throw, or the results of the games.
  std::string detail = {};
};

/// Every legal action: those of the tree, and then the others by merit. In the explorer, those that
/// were played. Only the first so many get their words.
std::vector<Candidate> candidates_of(Study& study, std::size_t worded = SIZE_MAX);
/// "For White, depth 12".
std::string heading_of(const Study& study);
/// "White: 61%", for the position on show; empty until it is known.
std::string outlook_of(const Study& study);

Words list_values(Study& study, std::size_t most);
Words list_tree(const Notebook& notebook);
Words list_summary(const Game& game, const analysis::Review& review);

/// Why an action is the best here, or is not. Throws an Error if it has no value yet.
analysis::Reason explain(const Study& study, Action action);
/// "12.", the number of the turn that has led here.
std::string last_turn_of(const Notebook& notebook);
/// On one line, and safe to show.
std::string comment_of(const Notebook& notebook);
/// "The line goes on: e3-h3 d1-d3".
std::string line_ahead_of(const Notebook& notebook);
/// "Variations: e3-h3, e3-b3.", if the tree holds more here than the line on show.
std::string variations_of(const Notebook& notebook);
/// The move played with its grade and the better move, why, and the refutation if there is one.
Words mistake_in_words(const Position& before, const analysis::Judgement& judgement, Seat side);

}  // namespace jeux::study
