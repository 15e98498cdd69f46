#include "ai/proof/strategy/strategy.hpp"

#include <doctest/doctest.h>

#include "ai/factory/make_player.hpp"
#include "ai/proof/strategy/strategy_player.hpp"
#include "games/guide/advice.hpp"
#include "games/guide/proven.hpp"
#include "tests/ai/tablebase/solved.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

Words games_with_proofs() {
  Words names = every_rule_set();
  std::erase_if(names, [](const std::string& name) {
    return ai::proof::shipped_proof(make_game(name)->selection().name()).empty();
  });
  return names;
}

TEST_CASE("strategy: each proof that ships is small, sound, and says what the menu says") {
  const Words names = games_with_proofs();
  CHECK(names.size() >= 3);
  for (const std::string& name : names) {
    CAPTURE(name);
    const auto game = make_game(name);
    const std::string_view bytes = ai::proof::shipped_proof(name);
    CHECK(bytes.size() <= 2'000'000);
    CHECK(ai::proof::Proof::decode(bytes).subject == ai::proof::Subject{name});
    CHECK(ai::proof::Strategy::shipped_for(*game).get()->winner() ==
          proven_winner(game->selection()));
  }
  CHECK(advice_on(*make_game("fettas")).starts_with("White wins by force."));
  CHECK(advice_on(*make_game("lievre")).starts_with("Hunters win by force."));
}

TEST_CASE("strategy: what the menu says of the small games is what their tables say") {
  for (const char* name :
       {"mu-torere", "luk-tsut-qi", "luk-tsut-qi+three-pieces", "luk-tsut-qi+no-centre-first",
        "luk-tsut-qi+three-pieces+no-centre-first"}) {
    const Solved solved(name);
    const float value = solved.best(*solved.game->start()).front().worth.least;
    CHECK(proven_winner(solved.game->selection()) == (value == 0.5F ? no_seat : value == 0));
  }
}

TEST_CASE("strategy: serves no other rules") {
  for (const char* name : {"fettas+free-placing", "fettas+quiet=20"}) {
    const auto game = make_game(name);
    CHECK_FALSE(ai::proof::Strategy::shipped_for(*game).valid());
    CHECK(proven_of(*game).empty());
  }
}

TEST_CASE("strategy: level 10 wins all of 200 games from the winning seat, with no search") {
  for (const std::string& name : games_with_proofs()) {
    CAPTURE(name);
    const auto game = make_game(name);
    const Seat winner = *proven_winner(game->selection());
    const auto player = ai::factory::make_player(*game, {.level = 10});
    std::vector<std::unique_ptr<ai::Player>> opponents;
    opponents.push_back(ai::factory::make_player(*game, {.method = ai::Method::Random}));
    for (const int level : {1, 2})
      opponents.push_back(ai::factory::make_player(*game, {.level = level}));
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const auto position = game->start();
      while (!position->outcome().over()) {
        const bool own = position->actor() == winner;
        const ai::Choice choice =
            (own ? player : opponents[seed % opponents.size()])->choose(*position, {.seed = seed});
        if (own) REQUIRE((choice.exact && choice.expectation == 1 && choice.nodes == 0));
        position->play(choice.action);
      }
      REQUIRE(position->outcome().won_by(winner));
    }
  }
}

TEST_CASE("strategy: a search against the clock waits for the check of the proof") {
  Trial trial("assaut");
  trial.play("c5 e6");
  const ai::Choice choice =
      ai::factory::make_player(trial.game(), {.level = 10})
          ->choose(trial.position(), {.limits = ai::Limits{.movetime = std::chrono::minutes(9)}});
  CHECK(choice.exact);
  CHECK(choice.expectation == 1);
  CHECK(choice.nodes == 0);
}

TEST_CASE("strategy: from the lost seat, it plays a defence that takes much refuting") {
  Trial trial("fettas");
  const auto strategy = ai::proof::Strategy::shipped_for(trial.game()).get();
  Position& position = trial.position();
  position.play(strategy->lines_from(position).front().action);
  const std::vector<ai::proof::WinningLine> lines = strategy->lines_from(position);
  REQUIRE(lines.size() == position.actions().size());

  const ai::Choice choice =
      ai::proof::with_strategy(trial.game(), {.tables = true},
                               ai::factory::make_player(trial.game(), {.level = 1}))
          ->choose(position, {});
  CHECK(choice.exact);
  CHECK(choice.expectation == 0);
  const float games =
      std::ranges::find(lines, choice.action, &ai::proof::WinningLine::action)->win.games;
  for (const ai::proof::WinningLine& line : lines) CHECK(4 * games >= line.win.games);
}

TEST_CASE("strategy: is not followed where the quiet limit would cut it short") {
  const auto game = make_game("hasami-shogi");
  const auto strategy = ai::proof::Strategy::shipped_for(*game).get();
  CHECK_FALSE(strategy->lines_from(*game->start()).empty());
  CHECK(strategy->lines_from(*game->start_from(game->start()->text() + " 95")).empty());
}

}  // namespace
}  // namespace jeux::testing
