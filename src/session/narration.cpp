#include "src/session/narration.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/commentary.hpp"
#include "games/notation/ending.hpp"
#include "games/notation/wording.hpp"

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
  std::string deeds;
  for (const Telling& telling : run) {
    const std::string& words = telling.report.words;
    if (!words.empty()) deeds = deeds.empty() ? words : tr("{0}; {1}", deeds, words);
  }
  if (deeds.empty()) return {};
  const Seat seat = run.front().seat;
  return said_of(game, seat, tr("{0}: {1}.", subject(game, seat), deeds));
}

std::optional<Telling> summary_of(const Game& game, const std::vector<Telling>& run) {
  Telling summary{run.front().seat, run.back().played};
  Report& report = summary.report;
  std::vector<Point> way;
  for (const Telling& telling : run) {
    const Action action = telling.played.action;
    if (action.kind() == Action::Move) {
      if (way.empty()) way.push_back(action.from());
      if (way.back() != action.from()) return std::nullopt;
      way.push_back(action.to());
    } else if (action.kind() != Action::Remove && action.kind() != Action::Stop) {
      return std::nullopt;
    }
    std::ranges::copy(telling.report.taken, std::back_inserter(report.taken));
    std::ranges::copy(telling.report.notices, std::back_inserter(report.notices));
  }
  if (way.size() < 3) return std::nullopt;
  const Board& board = game.board();
  report.words = tr("{0} to {1} in {2} moves", board.name(way.front()), board.name(way.back()),
                    way.size() - 1);
  if (!report.taken.empty())
    report.words = tr("{}, taking {}", report.words, point_names(board, report.taken));
  return summary;
}

std::string result_sentence(const Position& position, Outcome outcome) {
  const Game& game = position.game();
  std::string reason = shown_reason(position, outcome);
  Words points;
  for (const int score : position.score()) points.push_back(std::to_string(score));
  if (!points.empty() && position.outcome().over()) reason += " (" + join(points, "–") + ")";
  if (game.seat_count() == 1) {
    return outcome.winners != 0 ? tr("You win: {}.", reason) : tr("You lose: {}.", reason);
  }
  if (outcome.winners == 0) return tr("A draw: {}.", reason);
  Words winners;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (outcome.won_by(seat)) winners.push_back(subject(game, seat));
  }
  return tr("Victory for {}: {}.", join(winners, tr(" and ")), reason);
}

std::string turn_sentence(const Position& position) {
  const Game& game = position.game();
  const Seat seat = position.turn_seat();
  const std::string name = subject(game, seat);
  if (position.actor() == chance_seat) return said_of(game, seat, tr("{} to throw", name));
  std::string prompt = position.scene(position.actor()).own_prompt;
  if (prompt.empty()) prompt = position.prompt();
  std::string to_play = said_of(game, seat, tr("{} to play", name));
  if (prompt.empty()) return to_play;
  // Two colons in one sentence read badly.
  if (prompt.find(':') != std::string::npos) return to_play + ". " + capitalized(prompt);
  return said_of(game, seat, tr("{} to play: {}", name, prompt));
}

}  // namespace jeux::session
