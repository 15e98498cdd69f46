#include "src/learn/puzzles/reasons.hpp"

#include "base/letters.hpp"
#include "src/analysis/hint.hpp"
#include "src/analysis/judge.hpp"

namespace jeux::learn::puzzles {
namespace {

/// Quick enough for the answer to come at once.
analysis::Analyst quick_analyst(const Game& game) {
  return {game, {.level = 5, .hash_megabytes = 1, .tables = false}};
}

}  // namespace

std::string why_wrong(const Position& before, Action wrong, Action right) {
  analysis::Analyst analyst = quick_analyst(before.game());
  const analysis::Reason why =
      judge_against(analyst, before, wrong, analyst.value(before, right, {analyst.nodes()}, {}))
          .why;
  return !why.line.empty() && why.line.front() == wrong ? as_sentence(why.words) : "";
}

std::string why_right(const Position& before, Action right) {
  analysis::Analyst analyst = quick_analyst(before.game());
  const analysis::Hint hint = find_hint(analyst, before);
  return hint.best.action == right && !hint.why.line.empty() ? as_sentence(hint.why.words) : "";
}

}  // namespace jeux::learn::puzzles
