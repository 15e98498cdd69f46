#include "ai/factory/make_player.hpp"
#include "ai/player.hpp"
#include "base/error.hpp"
#include "games/api/dice.hpp"
#include "tests/games/families/toc/table.hpp"

namespace jeux::testing {
namespace {

ai::Choice imagine(const Trial& trial, const ai::PlayerOptions& options, std::uint64_t seed = 1) {
  return ai::factory::make_player(trial.game(), options)->choose(trial.position(), {.seed = seed});
}

void check_same_choice(const Trial& one, const Trial& other, const ai::PlayerOptions& options,
                       std::uint64_t seed) {
  const ai::Choice first = imagine(one, options, seed);
  const ai::Choice second = imagine(other, options, seed);
  REQUIRE((first.action == second.action));
  REQUIRE(first.expectation == second.expectation);
  REQUIRE(first.nodes == second.nodes);
}

TEST_CASE("hidden cards: two deals that look alike give the same gift and the same play") {
  Trial one("toc");
  Trial other("toc");
  one.play(first_deal);
  other.play("@K @9 @JK @A @K @9 @JK @2 @A @K @J @3 @A @9 @J @4");
  const auto check_methods = [&] {
    REQUIRE(one.position().actions().size() > 1);
    for (int seed = 0; seed < 4; ++seed) {
      check_same_choice(one, other, {.level = 1 + seed}, seed);
      check_same_choice(one, other, {.method = ai::Method::Uct, .limits = {.nodes = 30}}, seed);
      check_same_choice(one, other, {.method = ai::Method::Mcts, .limits = {.nodes = 3000}}, seed);
    }
  };
  check_methods();
  one.play("give-2 give-5 give-K give-7 @6");
  other.play("give-2 give-A give-K give-JK @6");
  check_methods();
}

TEST_CASE("hidden cards: all through a game, the choice is the same with the others face down") {
  const Trial real("toc");
  for (std::uint64_t step = 0; step < 300; ++step) {
    Position& position = real.position();
    if (position.actor() == chance_seat) {
      position.play(throw_dice(position, 5));
      continue;
    }
    if (step % 3 == 0) {
      check_same_choice(real, Trial("toc").play(seen_tokens(real, position.actor())), {.level = 3},
                        step);
    }
    position.play(imagine(real, {.level = 2}).action);
  }
}

TEST_CASE("hidden cards: the search that would see them is refused") {
  CHECK_THROWS_AS(ai::factory::make_player(Trial("toc").game(), {.method = ai::Method::AlphaBeta}),
                  UsageError);
}

TEST_CASE("hidden cards: the search wins at once, and captures an opponent but not its partner") {
  const auto played = [](const Trial& trial, const ai::PlayerOptions& options) {
    return trial.game().token(imagine(trial, options).action);
  };
  for (const ai::PlayerOptions& options :
       {ai::PlayerOptions{.level = 5}, {.level = 5, .threads = 2}, {.limits = {.depth = 2}}}) {
    CHECK(played(toc_with("a2,a3,a4,69 5 c1,c2,c3,c4 -", "3,4,J"), options) == "3");
    CHECK(played(toc_with("7 13 15 -", "3,6,8"), options) == "6");
  }
}

TEST_CASE("hidden cards: a seat whose own cards were dealt face down still gets a legal action") {
  const Trial trial = toc_with("7 13 - -", "?,?");
  CHECK(std::ranges::count(trial.position().actions(), imagine(trial, {}).action) == 1);
}

}  // namespace
}  // namespace jeux::testing
