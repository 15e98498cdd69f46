#include "src/study/analysis_thread.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "tests/support/tmux.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// Collects an analysis's news until it has what is wanted.
struct Listening {
  Listening(const Trial& trial, const storage::PlayOptions& options,
            study::AnalysisThread::Clock::duration patience)
      : thread(trial.game(), options, wakeup, patience) {
    thread.look_at(trial.position().clone());
  }

  bool until(const std::function<bool()>& holds) {
    return eventually([&] {
      study::AnalysisThread::News news = thread.take();
      if (news.ranking) ranking = *news.ranking;
      resting = news.resting;
      return holds();
    });
  }
  bool until_final() {
    return until([&] { return ranking.stage == study::Ranking::Stage::Final; });
  }

  WakeupPipe wakeup;
  study::AnalysisThread thread;
  study::Ranking ranking;
  bool resting = false;
};

}  // namespace

TEST_CASE("analysis thread: it values every move, and rests once nobody is there") {
  const Trial trial("moulin");
  Listening listening(trial, {.hash_megabytes = 1, .tables = false}, std::chrono::seconds(0));
  REQUIRE(listening.until([&] { return listening.resting; }));
  CHECK(listening.ranking.stage == study::Ranking::Stage::Sound);
  CHECK(listening.ranking.valuations.size() == 24);
  CHECK(std::ranges::is_sorted(listening.ranking.valuations, analysis::is_better));
}

TEST_CASE("analysis thread: under a cap on the level, it stops at that level's effort") {
  const Trial trial("othello");
  Listening listening(trial, {.level_cap = 4, .hash_megabytes = 1}, std::chrono::hours(1));
  REQUIRE(listening.until_final());
  for (const analysis::Valuation& valuation : listening.ranking.valuations)
    CHECK(valuation.nodes < 4 * analysis::nodes_of_level(4));
}

TEST_CASE("analysis thread: a forced end is counted in turns, from the side that is asked for") {
  const Trial trial = Trial::with_pieces("tablut", "K:c3 B:h8,g7", "1");
  Listening listening(trial, {.level_cap = 4, .hash_megabytes = 1}, std::chrono::hours(1));
  REQUIRE(listening.until_final());
  const analysis::Valuation* step = listening.ranking.find(*trial.position().find("c3-b3"));
  CHECK(analysis::worth_in_words(trial.position(), listening.ranking.valuations.front(), 0) ==
        "win in 1");
  CHECK(analysis::worth_in_words(trial.position(), *step, 1) == "loss in 2");
  CHECK(analysis::worth_in_short(trial.position(), *step, 0) == "W2");
}

TEST_CASE("analysis thread: an ending of Othello is given by its exact margin") {
  const std::unique_ptr<Position> position = walk("othello", 52, 4);
  const Trial trial("othello", position->text());
  Listening listening(trial, {.level_cap = 6, .hash_megabytes = 1}, std::chrono::hours(1));
  REQUIRE(listening.until_final());
  const std::string words =
      analysis::worth_in_words(*position, listening.ranking.valuations.front(), 0);
  analysis::Analyst solver(trial.game(), {.hash_megabytes = 1});
  while (!position->outcome().over())
    position->play(solver.best(*position, {1'000'000}, {}).action);
  CHECK(words == fmt::format("{:+} discs", position->score()[0] - position->score()[1]));
}

TEST_CASE("analysis thread: with three seats, each has its outlook") {
  const Trial trial = std::move(Trial("nyout+3-players").play("@2"));
  Listening listening(trial, {.level_cap = 3, .hash_megabytes = 1}, std::chrono::hours(1));
  REQUIRE(listening.until_final());
  double sum = 0;
  for (const Seat seat : {0, 1, 2})
    sum += listening.ranking.valuations.front().outlook(trial.game(), seat).value();
  CHECK(sum == doctest::Approx(1).epsilon(0.02));
}

}  // namespace jeux::testing
