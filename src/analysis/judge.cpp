#include "src/analysis/judge.hpp"

#include <array>

#include "games/core/text.hpp"
#include "src/session/search_gate.hpp"

namespace jeux {
namespace {

Judgement judge_action(ai::Player& player, const Position& before, Action played,
                       const std::stop_token& stop) {
  const Descriptor place = pass_search_gate(stop);
  const Action best = player.choose(before, {.stop = stop}).action;
  // Each is valued by a search of its own, so that both get the same effort.
  const auto worth_of = [&](Action action) {
    return player.choose(before, {.among = {action}, .stop = stop}).expectation;
  };
  Judgement judgement{before.history().size(), before.actor(), played, played, worth_of(played), 0};
  judgement.best_worth = best == played ? 0 : worth_of(best);
  if (judgement.best_worth > judgement.played_worth) {
    judgement.best = best;
  } else {
    judgement.best_worth = judgement.played_worth;
  }
  return judgement;
}

}  // namespace

Judgement::Grade Judgement::grade() const {
  const double loss = best_worth - played_worth;
  if (loss >= 0.25) return Grade::Blunder;
  if (loss >= 0.12) return Grade::Mistake;
  return loss >= 0.06 ? Grade::Doubtful : Grade::Sound;
}

std::string Judgement::sign() const {
  return std::array{"", "?!", "?", "??"}[static_cast<std::size_t>(grade())];
}

std::string Judgement::remark(const Game& game) const {
  if (grade() == Grade::Sound) return {};
  constexpr std::array names{"", msgid("doubtful"), msgid("mistake"), msgid("blunder")};
  return tr("{}; better was {} ({})", tr(names[static_cast<std::size_t>(grade())]),
            game.token(best), percentage(best_worth));
}

std::optional<double> Judgement::worth_for(const Game& game, Seat other) const {
  if (game.partners(seat, other)) return played_worth;
  if (game.seat_count() == 2 || game.seats()[seat].team >= 0) return 1 - played_worth;
  return std::nullopt;
}

void judge_game(const Position& position, const ai::PlayerOptions& options,
                const std::stop_token& stop, const std::function<void(const Judgement&)>& take) {
  const std::unique_ptr<ai::Player> player = ai::make_player(position.game(), options);
  const std::unique_ptr<Position> replayed = position.clone();
  while (!replayed->history().empty()) replayed->undo();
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

}  // namespace jeux
