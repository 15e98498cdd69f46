#include "ai/book/openings.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "ai/factory/make_player.hpp"
#include "tests/match/runner/matches.hpp"
#include "tests/record/reading.hpp"

namespace jeux::testing {

TEST_CASE("openings: another search finds level ones far more even than random ones") {
  const auto game = make_game("othello");
  const auto judge = ai::factory::make_player(*game, {.limits = {.nodes = 100'000}});
  const auto lead = [&](const Position& position) {
    return std::abs(judge->choose(position, {}).expectation - 0.5);
  };
  double level = 0;
  double random = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto opening = ai::book::level_opening(*game, seed, 0);
    level += lead(*opening);
    random += lead(
        *ai::book::random_opening(*game, static_cast<int>(opening->history().size()), seed, 0));
  }
  CHECK(2 * level < random);
}

TEST_CASE("openings: a level one leaves a choice to make, with dice, cards or three seats too") {
  for (const char* name : {"senet", "toc", "nyout+3-players", "fanorona"}) {
    CAPTURE(name);
    const auto opening = ai::book::level_opening(*make_game(name), 1, 1);
    CHECK(!opening->history().empty());
    CHECK(opening->actor() < max_seats);
    CHECK(opening->actions().size() > 1);
  }
  CHECK(ai::book::level_opening(*make_game("lam-turki"), 1, 1)->history().empty());
}

TEST_CASE("openings: the games of a set share a level one, whatever the jobs; play takes one too") {
  const Sandbox sandbox;
  const std::string match =
      "jeux match --game othello --player random --player random --games 4 --seed 1 --openings "
      "level ";
  output_of(sandbox, match + "--out one && " + match + "--out two --jobs 2");
  const auto games = games_in(sandbox, "one");
  const auto opening = [&](std::size_t index) {
    return Words(games.at(index).actions.begin(), games.at(index).actions.begin() + 6);
  };
  CHECK(opening(0) == opening(1));
  CHECK(opening(0) != opening(2));
  CHECK(games_in(sandbox, "two").at(3).actions == games.at(3).actions);
  CHECK(mentions(sandbox.run("jeux --game othello --ai none --openings level", "history\n").out,
                 "6. White"));
}

}  // namespace jeux::testing
