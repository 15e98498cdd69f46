#include "src/study/listing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/wording.hpp"
#include "src/analysis/reason.hpp"

namespace jeux::study {
namespace {

using analysis::Valuation;

double total_weight(const Position& position) {
  double total = 0;
  for (const Action outcome : position.actions()) total += position.weight(outcome);
  return total;
}

std::vector<Candidate> explored_candidates(Study& study) {
  std::vector<Candidate> candidates;
  for (const Explorer::Row& row : study.assistant().explored(study.position(), study.side())) {
    const std::optional<double> score = row.score();
    Candidate& candidate = candidates.emplace_back(
        Candidate{row.action, false,
                  fmt::format("{:>6} {:>4}", row.games, score ? analysis::percentage(*score) : ""),
                  fmt::format("+{} ={} -{}", row.wins, row.draws, row.losses)});
    if (!row.twins.empty())
      candidate.detail += "  " + tr("also {}", analysis::spelled(study.game(), row.twins));
    for (const Action known : study.notebook().continuations()) {
      if (known != row.action && std::ranges::count(row.twins, known) == 0) continue;
      candidate.action = known;
      candidate.known = true;
    }
  }
  return candidates;
}

/// A review values only the action played and the best.
analysis::Reason reason_in_review(const Position& position, const analysis::Judgement& judged,
                                  Action action) {
  const bool played = action == judged.played.action;
  if (!played && action != judged.best.action)
    throw Error(tr("the review has not valued that move; 'lines' values them all"));
  if (judged.grade == analysis::Grade::Sound)
    return analysis::why_best(position, played ? judged.played : judged.best, {});
  return played ? judged.why : analysis::why_best(position, judged.best, {&judged.played, 1});
}

}  // namespace

std::vector<Candidate> candidates_of(Study& study, std::size_t worded) {
  const Position& position = study.position();
  const bool chance = position.actor() == chance_seat;
  if (study.view() == View::Explorer && !chance) return explored_candidates(study);
  const Ranking& ranking = study.assistant().ranking();
  std::vector<Candidate> candidates;
  const auto add = [&](Action action, bool known) {
    if (std::ranges::count(candidates, action, &Candidate::action) == 0)
      candidates.push_back({action, known});
  };
  for (const Action action : study.notebook().continuations()) add(action, true);
  for (const Valuation& valuation : ranking.valuations) add(valuation.action, false);
  for (const Action action : position.actions()) add(action, false);

  const double total = chance ? total_weight(position) : 0;
  for (Candidate& candidate : std::span(candidates).first(std::min(worded, candidates.size()))) {
    if (chance)
      candidate.detail =
          tr("odds {}", analysis::fine_percentage(position.weight(candidate.action) / total)) + " ";
    const Valuation* valuation = ranking.find(candidate.action);
    if (valuation == nullptr) continue;
    candidate.worth = analysis::worth_in_words(position, *valuation, study.side());
    candidate.detail +=
        analysis::spelled(study.game(), {valuation->line.begin() + 1, valuation->line.end()}, 8);
  }
  return candidates;
}

std::string heading_of(const Study& study) {
  const Assistant& assistant = study.assistant();
  const std::string side = subject(study.game(), study.side());
  if (study.view() == View::Explorer && study.position().actor() != chance_seat)
    return assistant.loader() != nullptr ? assistant.loader()->progress()
                                         : tr("Games, and score for {}", side);
  const Ranking& ranking = assistant.ranking();
  if (ranking.valuations.empty())
    return ranking.stage == Ranking::Stage::Final ? tr("Chance decides") : tr("For {}", side);
  if (std::ranges::all_of(ranking.valuations, &Valuation::exact)) return tr("For {}, exact", side);
  if (assistant.resting()) return tr("For {}, resting", side);
  return tr("For {}, depth {}", side,
            std::ranges::max(ranking.valuations, {}, &Valuation::depth).depth);
}

std::string outlook_of(const Study& study) {
  const Position& position = study.position();
  const std::vector<Valuation>& ranked = study.assistant().ranking().valuations;
  std::string worth;
  if (const analysis::Judgement* judged = study.judgement(); judged && ranked.empty()) {
    worth = analysis::worth_in_words(position, judged->best, study.side());
  } else if (position.actor() == chance_seat && !ranked.empty()) {
    double sum = 0;
    for (const Valuation& each : ranked)
      sum += position.weight(each.action) * each.outlook(study.game(), study.side()).value_or(0);
    worth = analysis::fine_percentage(sum / total_weight(position));
  } else if (!ranked.empty()) {
    worth = analysis::worth_in_words(position, ranked.front(), study.side());
  }
  return worth.empty() ? "" : tr("{}: {}", study.game().seat_name(study.side()), worth);
}

Words list_values(Study& study, std::size_t most) {
  if (study.position().outcome().over()) throw Error(tr("the game is over"));
  Words lines{tr("{}:", heading_of(study))};
  std::vector<Candidate> candidates = candidates_of(study);
  // With no cursor to rest on the tree's own moves, the best come first.
  const std::vector<Valuation>& ranked = study.assistant().ranking().valuations;
  if (study.view() != View::Explorer) {
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
      return std::ranges::find(ranked, candidate.action, &Valuation::action) - ranked.begin();
    });
  }
  if (candidates.empty()) return {tr("No game has reached this position.")};
  for (const Candidate& candidate :
       std::span(candidates).first(std::min(most, candidates.size()))) {
    const std::string line =
        fmt::format("  {} {} {}", padded(shown_token(study.game(), candidate.action), 8),
                    padded(candidate.worth, 11), candidate.detail);
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

Words list_tree(const Notebook& notebook) {
  // The screen breaks long lines at its own width.
  const std::string text = notebook.text(SIZE_MAX);
  Words lines = split(text.substr(text.find("\n\n")), "\n");
  for (std::string& line : lines) line = printable(line, line.size());
  return lines;
}

Words list_summary(const Game& game, const analysis::Review& review) {
  Words lines;
  for (int seat = 0; seat < game.seat_count(); ++seat)
    std::ranges::move(analysis::summary_of(game, review, seat), std::back_inserter(lines));
  return lines;
}

analysis::Reason explain(const Study& study, Action action) {
  const Position& position = study.position();
  if (position.actor() == chance_seat) throw Error(tr("throw first"));
  const Ranking& ranking = study.assistant().ranking();
  if (const analysis::Judgement* judged = study.judgement(); judged && ranking.valuations.empty())
    return reason_in_review(position, *judged, action);
  const Valuation* valuation = ranking.find(action);
  if (valuation == nullptr) throw Error(tr("no move has been valued here"));
  const Valuation& best = ranking.valuations.front();
  if (!analysis::is_as_good(*valuation, best))
    return analysis::why_worse(position, *valuation, best, shown_token(study.game(), action));
  return analysis::why_best(position, *valuation, analysis::foils_of(ranking.valuations));
}

std::string last_turn_of(const Notebook& notebook) {
  return fmt::format("{}.", notebook.line().turns.begun_by(notebook.depth()));
}

std::string comment_of(const Notebook& notebook) {
  const std::string& comment = notebook.notes().comment;
  return printable(join(split(comment), " "), comment.size());
}

std::string line_ahead_of(const Notebook& notebook) {
  return tr("The line goes on: {}",
            analysis::spelled(notebook.game(), {notebook.ahead().begin(), notebook.ahead().end()}));
}

std::string variations_of(const Notebook& notebook) {
  const std::vector<Action> actions = notebook.continuations();
  const bool goes_on = notebook.depth() < notebook.line().nodes.size();
  if (actions.size() <= (goes_on ? 1U : 0U)) return {};
  Words tokens;
  for (const Action action : actions) tokens.push_back(shown_token(notebook.game(), action));
  return tr("Variations: {}.", join(tokens, ", "));
}

Words mistake_in_words(const Position& before, const analysis::Judgement& judgement, Seat side) {
  const Game& game = before.game();
  Words sentences{shown_token(game, judgement.played.action) + judgement.sign() + " " +
                      as_sentence(judgement.remark(before, side)),
                  as_sentence(judgement.why.words)};
  if (!judgement.refutation().empty())
    sentences.push_back(tr("Refutation: {}", analysis::spelled(game, judgement.refutation(), 6)));
  return sentences;
}

}  // namespace jeux::study
