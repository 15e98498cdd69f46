#include "tests/support/slow_solver.hpp"

#include <algorithm>

namespace jeux::testing {
namespace {

using Successors = std::map<std::string, Words>;

/// Without the count of quiet turns, which follows the other fields.
std::string text_of_state(const Position& position, std::size_t fields) {
  Words words = split(position.text());
  words.resize(fields);
  return join(words, " ");
}

Successors explore(const Position& start, SlowSolution& solution) {
  const std::size_t fields = split(start.text()).size();
  Successors successors;
  for (Words waiting{start.text()}; !waiting.empty();) {
    const std::string text = waiting.back();
    waiting.pop_back();
    if (solution.verdicts.contains(text)) continue;
    const auto position = start.game().start_from(text);
    solution.verdicts[text] = position->outcome().winners != 0 ? Verdict::Loss : Verdict::Draw;
    for (const Action action : position->actions()) {
      position->play(action);
      waiting.push_back(text_of_state(*position, fields));
      successors[text].push_back(waiting.back());
      position->undo();
    }
  }
  return successors;
}

}  // namespace

SlowSolution solve_slowly(const Position& start) {
  SlowSolution solution;
  Successors undecided = explore(start, solution);
  const auto is = [&](Verdict verdict) {
    return [&, verdict](const std::string& text) { return solution.verdicts[text] == verdict; };
  };
  const auto decide = [&](const auto& entry) {
    const bool wins = std::ranges::any_of(entry.second, is(Verdict::Loss));
    if (!wins && !std::ranges::all_of(entry.second, is(Verdict::Win))) return false;
    solution.verdicts[entry.first] = wins ? Verdict::Win : Verdict::Loss;
    return true;
  };
  while (std::erase_if(undecided, decide) > 0) {
  }
  solution.start = solution.verdicts[start.text()];
  return solution;
}

}  // namespace jeux::testing
