#include "src/analysis/judge.hpp"

#include <array>
#include <map>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/analysis/reason.hpp"

namespace jeux::analysis {
namespace {

bool does_something(const Stint& stint) {
  return stint.won > 0 || !stint.feats.empty();
}

/// Where a reply that takes or achieves something at once does most of the harm of the search's
/// quiet one, it is the one to tell.
void prefer_plain_refutation(Analyst& analyst, const Position& before, Judgement& judgement,
                             const std::stop_token& stop) {
  Valuation& played = judgement.played;
  const std::vector<Stint> stints = stints_of(before, played.line);
  if (played.exact || stints.size() < 2 || does_something(stints[1])) return;
  std::vector<Action> line = played.line;
  line.resize(stints[0].end);
  const std::unique_ptr<Position> reached = before.clone();
  for (const Action action : line) reached->play(action);
  std::vector<Action> replies = reached->actions();
  std::erase_if(
      replies, [&](Action reply) { return !does_something(stints_of(*reached, {reply}).front()); });
  if (replies.empty()) return;
  const Valuation plain = analyst.choose(*reached, std::move(replies), {analyst.nodes()}, stop);
  const double left = plain.outlook(before.game(), played.seat).value_or(1);
  if (left > played.expectation + judgement.loss() / 2) return;
  line.insert(line.end(), plain.line.begin(), plain.line.end());
  played.line = std::move(line);
  analyst.lengthen(before, played, stop);
}

/// Each outcome with its probability; of many, some that are evenly spread over the odds.
std::vector<std::pair<Action, double>> spread_of_outcomes(const Position& position) {
  constexpr int most = 12;
  const std::vector<Action> outcomes = position.actions();
  double total = 0;
  for (const Action outcome : outcomes) total += position.weight(outcome);
  std::vector<std::pair<Action, double>> spread;
  double passed = 0;
  for (const Action outcome : outcomes) {
    const double share = position.weight(outcome) / total;
    if (outcomes.size() <= most) spread.emplace_back(outcome, share);
    passed += share;
    while (outcomes.size() > most && (std::ssize(spread) + 0.5) / most <= passed)
      spread.emplace_back(outcome, 1.0 / most);
  }
  return spread;
}

}  // namespace

Grade grade_of(const Valuation& played, const Valuation& best) {
  const double loss = best.expectation - played.expectation;
  if (loss >= 0.25) return Grade::Blunder;
  // However lopsided the game, it matters whether its end can be forced.
  if (loss >= 0.12 || (played.end_in < 0 && best.end_in >= 0)) return Grade::Mistake;
  return loss >= 0.06 || (best.end_in > 0 && played.end_in <= 0) ? Grade::Doubtful : Grade::Sound;
}

std::string Judgement::sign() const {
  return std::array{"", "?!", "?", "??"}[static_cast<std::size_t>(grade)];
}

std::string Judgement::remark(const Position& before, Seat side) const {
  if (grade == Grade::Sound) return {};
  constexpr std::array names{"", msgid("doubtful"), msgid("mistake"), msgid("blunder")};
  return tr("{}; better was {} ({})", tr(names[static_cast<std::size_t>(grade)]),
            shown_token(before.game(), best.action), worth_in_words(before, best, side));
}

Judgement judge_choice(Analyst& analyst, const Position& before, Action action,
                       const std::stop_token& stop) {
  const ai::Limits limits{analyst.nodes()};
  analyst.forget();
  Valuation favourite = analyst.best(before, limits, stop);
  // A search of its own for each, so that both get the same effort.
  if (favourite.action != action) favourite = analyst.value(before, favourite.action, limits, stop);
  return judge_against(analyst, before, action, favourite, stop);
}

Judgement judge_against(Analyst& analyst, const Position& before, Action action,
                        const Valuation& best, const std::stop_token& stop) {
  Judgement judgement{
      before.history().size(),
      best.action == action ? best : analyst.value(before, action, {analyst.nodes()}, stop), best};
  if (!is_better(best, judgement.played)) judgement.best = judgement.played;
  judgement.grade = grade_of(judgement.played, judgement.best);
  const bool faulty = judgement.grade != Grade::Sound;
  for (Valuation* valuation : {&judgement.played, &judgement.best}) {
    if (faulty || valuation->end_in != 0) analyst.lengthen(before, *valuation, stop);
  }
  if (!faulty) return judgement;
  prefer_plain_refutation(analyst, before, judgement, stop);
  judgement.why = why_worse(before, judgement.played, judgement.best);
  return judgement;
}

double luck_of_throw(Analyst& analyst, const Position& before, Action outcome,
                     const std::stop_token& stop) {
  const Seat seat = before.turn_seat();
  const std::unique_ptr<Position> after = before.clone();
  std::map<std::uint32_t, double> worths;
  const auto worth_of = [&](Action thrown) {
    const auto [known, fresh] = worths.try_emplace(thrown.bits());
    if (!fresh) return known->second;
    after->play(thrown);
    if (after->actor() < max_seats) {
      const Valuation best = analyst.best(*after, {analyst.nodes() / 32 + 1}, stop);
      known->second = best.outlook(before.game(), seat).value_or(0);
    }
    after->undo();
    return known->second;
  };
  analyst.forget();
  double expected = 0;
  for (const auto& [thrown, share] : spread_of_outcomes(before))
    expected += share * worth_of(thrown);
  return worth_of(outcome) - expected;
}

}  // namespace jeux::analysis
