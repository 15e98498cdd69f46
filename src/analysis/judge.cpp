#include "src/analysis/judge.hpp"

#include <array>

#include "ai/factory/make_player.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/session/search_gate.hpp"

namespace jeux::analysis {
namespace {

using Grade = Judgement::Grade;

Grade grade_of(const ai::Choice& played, const ai::Choice& best) {
  const double loss = best.expectation - played.expectation;
  if (loss >= 0.25) return Grade::Blunder;
  // However lopsided the game, it matters whether its end can be forced.
  if (loss >= 0.12 || (played.end_in < 0 && best.end_in >= 0)) return Grade::Mistake;
  return loss >= 0.06 || (best.end_in > 0 && played.end_in <= 0) ? Grade::Doubtful : Grade::Sound;
}

Judgement judge_action(ai::Player& player, const Position& before, Action action,
                       const std::stop_token& stop) {
  const Descriptor place = session::pass_search_gate(stop);
  const Action favourite = player.choose(before, {.stop = stop}).action;
  // Each is valued by a search of its own, so that both get the same effort.
  const auto valued = [&](Action only) {
    return player.choose(before, {.among = {only}, .stop = stop});
  };
  const ai::Choice played = valued(action);
  const ai::Choice rival = favourite == action ? played : valued(favourite);
  const ai::Choice& best = rival.expectation > played.expectation ? rival : played;
  return {.index = before.history().size(),
          .seat = before.actor(),
          .played = action,
          .best = best.action,
          .played_worth = played.expectation,
          .best_worth = best.expectation,
          .grade = grade_of(played, best)};
}

}  // namespace

std::string Judgement::sign() const {
  return std::array{"", "?!", "?", "??"}[static_cast<std::size_t>(grade)];
}

std::string Judgement::remark(const Game& game) const {
  if (grade == Grade::Sound) return {};
  constexpr std::array names{"", msgid("doubtful"), msgid("mistake"), msgid("blunder")};
  return tr("{}; better was {} ({})", tr(names[static_cast<std::size_t>(grade)]),
            shown_token(game, best), percentage(best_worth));
}

std::optional<double> Judgement::worth_for(const Game& game, Seat other) const {
  if (game.partners(seat, other)) return played_worth;
  if (game.seat_count() == 2 || game.seats()[seat].team >= 0) return 1 - played_worth;
  return std::nullopt;
}

void judge_game(const Position& position, const ai::PlayerOptions& options,
                const std::stop_token& stop, const std::function<void(const Judgement&)>& take) {
  const std::unique_ptr<ai::Player> player = ai::factory::make_player(position.game(), options);
  const std::unique_ptr<Position> replayed = position.clone();
  replayed->rewind(0);
  for (const Played& played : position.history()) {
    if (played.actor != chance_seat && replayed->actions().size() > 1) {
      const Judgement judgement = judge_action(*player, *replayed, played.action, stop);
      if (stop.stop_requested()) return;
      take(judgement);
    }
    replayed->play(played.action);
  }
}

std::string percentage(double worth) {
  return tr("{:.0f}%", 100 * worth);
}

}  // namespace jeux::analysis
