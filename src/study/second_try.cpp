#include "src/study/second_try.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/analysis/hint.hpp"
#include "src/analysis/reason.hpp"
#include "src/session/search_gate.hpp"

namespace jeux::study {

using analysis::Grade;

std::vector<analysis::Judgement> mistakes_of(const analysis::Review& review,
                                             controller::Seats seats) {
  std::vector<analysis::Judgement> mistakes;
  for (const Grade least : {Grade::Mistake, Grade::Doubtful}) {
    for (const auto& [index, judgement] : review.choices()) {
      if (seats[judgement.seat()] && judgement.grade >= least) mistakes.push_back(judgement);
    }
    if (!mistakes.empty()) break;
  }
  return mistakes;
}

std::string SecondTry::task(const Position& position) const {
  return tr("The game went {}{} here. Find a better move.",
            shown_token(position.game(), mistake_.played.action), mistake_.sign());
}

learn::Verdict SecondTry::judge(const Position& position) const {
  const Action tried = position.history().back().action;
  const std::unique_ptr<Position> before = position.clone();
  before->undo();
  const Descriptor place = session::pass_search_gate({});
  analyst_->forget();
  analysis::Judgement judgement =
      tried == mistake_.played.action
          ? mistake_
          : analysis::judge_against(*analyst_, *before, tried, mistake_.best);
  if (judgement.grade == Grade::Sound) {
    analyst_->lengthen(*before, judgement.played, {});
    const analysis::Reason why =
        analysis::why_best(*before, judgement.played, {&mistake_.played, 1});
    return {learn::Verdict::Kind::Met, as_sentence(why.words)};
  }
  // Words about the better move would give it away.
  const std::vector<Action>& line = judgement.why.line;
  if (line.empty() || line.front() != tried) {
    return {learn::Verdict::Kind::Missed,
            tr("For {}, that is worth {}, and there is a move worth {}.",
               subject(before->game(), judgement.seat()),
               analysis::worth_in_words(*before, judgement.played, judgement.seat()),
               analysis::worth_in_words(*before, judgement.best, judgement.seat()))};
  }
  constexpr std::ptrdiff_t longest_sequel = 8;
  return {learn::Verdict::Kind::Missed,
          as_sentence(judgement.why.words),
          {line.begin() + 1, line.begin() + std::min(std::ssize(line), longest_sequel)}};
}

std::string SecondTry::hint(const Position& position) const {
  const std::string clue = analysis::clue_to(position, mistake_.best.action).words;
  return clue.empty() ? Goal::hint(position) : clue + ".";
}

}  // namespace jeux::study
