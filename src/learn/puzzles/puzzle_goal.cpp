#include "src/learn/puzzles/puzzle_goal.hpp"

#include <algorithm>

#include "ai/factory/make_player.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/learn/puzzles/findings.hpp"
#include "src/learn/puzzles/reasons.hpp"
#include "src/session/narration.hpp"

namespace jeux::learn::puzzles {
namespace {

/// Plays the rest of the turn of the seat to act, which must win soonest within `most` turns.
Turn play_winning_turn(Position& position, int most) {
  const Seat seat = position.actor();
  Prover prover;
  const int turns = prover.turns_to_win(position, seat, most).value();
  Turn turn;
  do {
    for (const Action action : position.actions()) {
      position.play(action);
      if (prover.wins(position, seat, is_turn_over(position) ? turns - 1 : turns)) break;
      position.undo();
    }
    turn.push_back(position.history().back().action);
  } while (!is_turn_over(position));
  return turn;
}

}  // namespace

PuzzleGoal::PuzzleGoal(const Puzzle& puzzle, const Position& start)
    : aim_(puzzle.aim),
      turns_(puzzle.turns),
      game_(start.game().shared_from_this()),
      seat_(start.actor()),
      start_(start.history().size()) {
  const std::unique_ptr<Position> position = start.clone();
  for (const Words& tokens : puzzle.solutions) {
    for (const std::string& token : tokens) position->play(position->find(token).value());
    solutions_.push_back(actions_since(*position, start_));
    position->rewind(start_);
  }
}

std::string PuzzleGoal::task(const Position& position) const {
  const std::string who = subject(*game_, seat_);
  const int left = turns_left(position);
  if (aim_ == Aim::Win && left < turns_)
    return trn("Good. Now win in {} move.", "Good. Now win in {} moves.", left);
  if (game_->seat_count() == 1 && aim_ == Aim::Win)
    return trn("Win in {} move.", "Win in {} moves.", left);
  std::string task;
  if (aim_ == Aim::Win) {
    task = trn("{1} to play and win in {0} move.", "{1} to play and win in {0} moves.", left, who);
  } else if (aim_ == Aim::Hold) {
    task = tr("{} to play and hold the draw.", who);
  } else if (game_->has_chance()) {
    task = tr("{} to play. Find the best choice.", who);
  } else {
    task = tr("{} to play. Find the one good move.", who);
  }
  return said_of(*game_, seat_, task);
}

Verdict PuzzleGoal::judge(const Position& position) const {
  const std::unique_ptr<Position> played = position.clone();
  const std::optional<Turn> begun = first_turn(position);
  Prover prover;
  const bool right =
      begun ? solution_after(*begun) != nullptr : prover.wins(*played, seat_, turns_left(position));
  if (!right) return failure(*played);
  const bool done = aim_ == Aim::Win ? prover.wins(*played, seat_, 0) : is_turn_over(position);
  return done ? success(*played) : Verdict{};
}

Action PuzzleGoal::reply(const Position& position) const {
  const std::unique_ptr<Position> played = position.clone();
  const int left = turns_left(position);
  Prover prover;
  std::vector<Action> longest;
  int most = 0;
  for (const Action action : position.actions()) {
    played->play(action);
    const int turns = prover.turns_to_win(*played, seat_, left - 1).value_or(left);
    played->undo();
    if (turns > most) longest.clear();
    most = std::max(most, turns);
    if (turns == most) longest.push_back(action);
  }
  return natural(position, longest);
}

std::vector<Action> PuzzleGoal::solution(const Position& position) const {
  const std::optional<Turn> begun = first_turn(position);
  if (!begun || turns_left(position) < turns_)
    return play_winning_turn(*position.clone(), turns_left(position));
  const Turn& whole = *solution_after(*begun);
  return {whole.begin() + std::ssize(*begun), whole.end()};
}

std::optional<Turn> PuzzleGoal::first_turn(const Position& position) const {
  const std::vector<Played>& history = position.history();
  for (std::size_t index = start_ + 1; index < history.size(); ++index) {
    if (history[index].actor != seat_ || history[index - 1].ends_turn) return std::nullopt;
  }
  return actions_since(position, start_);
}

const Turn* PuzzleGoal::solution_after(const Turn& begun) const {
  const auto found = std::ranges::find_if(solutions_, [&](const Turn& turn) {
    return std::ranges::mismatch(begun, turn).in1 == begun.end();
  });
  return found == solutions_.end() ? nullptr : &*found;
}

int PuzzleGoal::turns_left(const Position& position) const {
  const std::vector<Played>& history = position.history();
  int left = turns_;
  for (std::size_t index = start_; index < history.size(); ++index) {
    const Seat next = index + 1 < history.size() ? history[index + 1].actor : position.actor();
    if (history[index].actor == seat_ && (history[index].ends_turn || next != seat_)) --left;
  }
  return left;
}

Verdict PuzzleGoal::success(Position& position) const {
  if (aim_ == Aim::Hold) return {Verdict::Kind::Met, tr("That holds the draw.")};
  if (aim_ == Aim::Best) {
    const Action first = position.history()[start_].action;
    position.rewind(start_);
    const std::string why = why_right(position, first);
    return {Verdict::Kind::Met, why.empty() ? tr("Nothing else was nearly as good.") : why};
  }
  const std::size_t length = position.history().size();
  while (!position.outcome().over()) position.play(natural(position, position.actions()));
  return {Verdict::Kind::Met, session::result_sentence(position, position.outcome()),
          actions_since(position, length)};
}

Verdict PuzzleGoal::failure(Position& position) const {
  const std::size_t length = position.history().size();
  const auto missed = [&](std::string text) {
    if (position.outcome().over()) text = session::result_sentence(position, position.outcome());
    return Verdict{Verdict::Kind::Missed, std::move(text), actions_since(position, length)};
  };
  std::string why = aim_ == Aim::Best ? harm_done(position) : "";
  if (game_->has_chance())
    return missed(why.empty() ? tr("Another choice gives you better chances.") : why);

  while (!is_turn_over(position)) position.play(natural(position, position.actions()));
  const Seat other = opponent(seat_);
  if (aim_ == Aim::Hold) {
    if (position.actor() == other) play_winning_turn(position, most_punishing_turns);
    return missed(said_of(*game_, other, tr("{} can now force a win.", subject(*game_, other))));
  }
  // When the last turn has not won, there is nothing more to show.
  while (position.actor() == other && (aim_ == Aim::Best || turns_left(position) > 0))
    position.play(aim_ == Aim::Win ? escape(position) : natural(position, position.actions()));
  if (aim_ == Aim::Win) why = tr("That does not win in time.");
  return missed(why.empty() ? tr("There is a much better move.") : why);
}

std::string PuzzleGoal::harm_done(const Position& position) const {
  const std::unique_ptr<Position> before = position.clone();
  before->undo();
  return why_wrong(*before, position.history().back().action, solution(*before).front());
}

Action PuzzleGoal::natural(const Position& position, const std::vector<Action>& among) const {
  if (among.size() == 1) return among.front();
  const auto player =
      ai::factory::make_player(*game_, {.limits = {.nodes = 20'000}, .hash_megabytes = 1});
  return player->choose(position, {.among = among}).action;
}

Action PuzzleGoal::escape(Position& position) const {
  std::vector<Action> actions = position.actions();
  std::iter_swap(actions.begin(), std::ranges::find(actions, natural(position, actions)));
  Prover prover;
  return *std::ranges::find_if(actions, [&](Action action) {
    position.play(action);
    const bool escapes = !prover.wins(position, seat_, turns_left(position));
    position.undo();
    return escapes;
  });
}

}  // namespace jeux::learn::puzzles
