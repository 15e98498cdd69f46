#include "src/match/balance/balance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <set>

#include "src/match/runner/arbiter.hpp"

namespace jeux::match::balance {
namespace {

/// The first entrant has one level, and all the others another.
runner::Plan plan_of(const std::shared_ptr<const Game>& game, const Trial& trial, int first,
                     int others) {
  Words players(runner::side_count(*game), fmt::format("ai:level={}", others));
  players.front() = fmt::format("ai:level={}", first);
  return {{{game, runner::Openings(0)}},
          runner::read_entrants(players),
          false,
          trial.games,
          trial.seed};
}

/// Hands over the games in any order, but one at a time.
void play_all(const runner::Plan& plan, int jobs,
              const std::function<void(const record::GameLine&)>& take) {
  std::atomic<std::uint64_t> next = 0;
  std::mutex taking;
  const auto work = [&] {
    runner::Arbiter arbiter(plan, {});
    for (std::uint64_t index = next++; index < plan.games(); index = next++) {
      const record::GameLine line = *arbiter.play(index, {});
      const std::scoped_lock lock(taking);
      take(line);
    }
  };
  std::vector<std::future<void>> helpers;
  for (int job = 1; job < jobs; ++job) helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

bool won_from(const record::GameLine& line, std::size_t seat) {
  return line.result.find(fmt::format("p{}", seat + 1)) != std::string::npos;
}

std::uint64_t turns_of(const Game& game, const record::GameLine& line) {
  const std::unique_ptr<Position> position = game.start();
  for (const std::string& token : line.actions) position->play(*position->find(token));
  const std::vector<Played>& history = position->history();
  // A game may end in the middle of a turn.
  return std::ranges::count(history, true, &Played::ends_turn) + (history.back().ends_turn ? 0 : 1);
}

}  // namespace

void ShareCount::add(bool won, bool drawn) {
  if (won) ++counts_.wins;
  if (drawn) ++counts_.draws;
  if (!won && !drawn) ++counts_.losses;
  sample_.add({won ? sides_ : static_cast<std::uint64_t>(drawn), sides_});
}

Share ShareCount::share() const {
  Share share = counts_;
  const stats::Rating rating = sample_.rating();
  share.score = static_cast<double>(share.wins * sides_ + share.draws) /
                static_cast<double>((share.wins + share.draws + share.losses) * sides_);
  if (rating.low) share.low = stats::score_of_elo(*rating.low);
  if (rating.high) share.high = stats::score_of_elo(*rating.high);
  return share;
}

Balance measure(const std::shared_ptr<const Game>& game, const Trial& trial) {
  const std::size_t sides = runner::side_count(*game);
  std::uint64_t played = 0;
  const auto note_game = [&] {
    if (trial.on_progress) trial.on_progress(++played, trial.games * (sides == 1 ? 1 : 2));
  };

  Balance balance{.games = trial.games};
  std::vector<ShareCount> seats(game->seat_count(), ShareCount(sides));
  std::set<std::uint64_t> courses;
  std::uint64_t turns = 0;
  play_all(plan_of(game, trial, trial.level, trial.level), trial.jobs,
           [&](const record::GameLine& line) {
             const bool drawn = line.result == "draw";
             for (std::size_t seat = 0; seat < seats.size(); ++seat)
               seats[seat].add(won_from(line, seat), drawn);
             balance.draws += drawn ? 1 : 0;
             courses.insert(record::hash_text(0, join(line.actions, " ")));
             turns += turns_of(*game, line);
             note_game();
           });
  for (const ShareCount& seat : seats) balance.seats.push_back(seat.share());
  balance.distinct = courses.size();
  balance.mean_turns = static_cast<double>(turns) / static_cast<double>(trial.games);
  if (sides == 1) return balance;

  Skill skill{std::min(trial.level + 1, ai::highest_level),
              std::max(trial.level - 2, ai::lowest_level)};
  const runner::Plan plan = plan_of(game, trial, skill.stronger_level, skill.weaker_level);
  ShareCount stronger(sides);
  play_all(plan, trial.jobs, [&](const record::GameLine& line) {
    const auto seat = std::ranges::find(line.players, plan.entrants().front().name);
    stronger.add(won_from(line, seat - line.players.begin()), line.result == "draw");
    note_game();
  });
  skill.stronger = stronger.share();
  balance.skill = skill;
  return balance;
}

}  // namespace jeux::match::balance
