#include "src/session/narration.hpp"

#include "base/translation.hpp"
#include "src/controller/seating.hpp"

namespace jeux::session {

Telling tell_last(const Position& position, Seat viewer) {
  const Played played = position.history().back();
  Telling telling{played.actor, played, position.report(viewer)};
  if (played.actor == chance_seat) {
    const std::unique_ptr<Position> before = position.recent(1);
    before->undo();
    telling.seat = before->turn_seat();
  }
  return telling;
}

std::string sentence_of(const Game& game, const std::vector<Telling>& run) {
  Words parts;
  for (const Telling& telling : run) {
    if (!telling.report.words.empty()) parts.push_back(telling.report.words);
  }
  if (parts.empty()) return {};
  return tr("{}: {}.", game.seat_name(run.front().seat), join(parts, tr("; ")));
}

std::string result_sentence(const Position& position, Outcome outcome) {
  const Game& game = position.game();
  std::string reason = tr(outcome.reason);
  Words points;
  for (const int score : position.score()) points.push_back(std::to_string(score));
  if (!points.empty() && position.outcome().over()) reason += " (" + join(points, "–") + ")";
  if (game.seat_count() == 1) {
    return outcome.winners != 0 ? tr("You win: {}.", reason) : tr("You lose: {}.", reason);
  }
  if (outcome.winners == 0) return tr("A draw: {}.", reason);
  return tr("Victory for {}: {}.", join(controller::seat_names(game, outcome.winners), tr(" and ")),
            reason);
}

std::string turn_sentence(const Position& position) {
  const std::string name = position.game().seat_name(position.turn_seat());
  if (position.actor() == chance_seat) return tr("{} to throw", name);
  std::string prompt = position.scene(position.actor()).own_prompt;
  if (prompt.empty()) prompt = position.prompt();
  return prompt.empty() ? tr("{} to play", name) : tr("{} to play: {}", name, prompt);
}

}  // namespace jeux::session
