#include <cmath>

#include "ai/factory/make_player.hpp"
#include "ai/player.hpp"
#include "games/notation/typed_move.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

/// White's last piece wins on e1, which takes three fours, and loses anywhere else. A pass is the
/// thirtieth, and loses too. The turn is the number of rolls made, and the dice.
Trial needing_fours(const std::string& turn) {
  return Trial::with_pieces("linotte",
                            "W:b1,c1,d1,b2,d2,b3,c3,a4,e4,a5,c5 B:a1,c2,a3,d3,e3,b4,c4,d4,b5,d5",
                            "1 " + turn + " 0 29");
}

ai::Choice plan(const Trial& trial, const ai::PlayerOptions& options,
                const ai::Request& request = {}) {
  return ai::factory::make_player(trial.game(), options)->choose(trial.position(), request);
}

TEST_CASE("turn planner: every level keeps dice by their exact odds") {
  const Trial trial = needing_fours("1 12445");
  for (int level = ai::lowest_level; level <= ai::highest_level; ++level) {
    const ai::Choice choice = plan(trial, {.level = level});
    CHECK(trial.game().token(choice.action) == "k44");
    // Three dice have two rolls to show a four.
    CHECK(choice.expectation == doctest::Approx(1 - std::pow(5. / 6, 6)).epsilon(1e-4));
  }
}

TEST_CASE("turn planner: it values the actions given, and takes a win at once") {
  const Trial trial = needing_fours("2 12445");
  const ai::Request one_four{.among = {legal_action(trial.position(), "k4")}};
  CHECK(plan(trial, {}, one_four).expectation == doctest::Approx(171. / 1296).epsilon(1e-4));
  const Trial won = needing_fours("1 14445");
  CHECK(won.game().token(plan(won, {}).action) == "e1");
}

TEST_CASE("turn planner: a limit of depth counts the seat's own actions") {
  const Trial trial = needing_fours("1 12445");
  const ai::Request keep{.among = {legal_action(trial.position(), "k44")}};
  CHECK(plan(trial, {.limits = {.depth = 1}}, keep).nodes == 1);
  CHECK(plan(trial, {.limits = {.depth = 3}}, keep).expectation ==
        doctest::Approx(1 - std::pow(5. / 6, 6)).epsilon(1e-4));
}

TEST_CASE("turn planner: a larger budget plans the next seat's turn too, and a stop ends it") {
  for (const char* game : {"linotte", "linotte+3-players"}) {
    Trial trial(game);
    CHECK(plan(trial.play("@12445"), {.level = 5}).depth == 1);
    CHECK(plan(trial, {.level = 7}).depth == 2);
    std::stop_source stopped;
    stopped.request_stop();
    CHECK(plan(trial, {}, {.limits = ai::Limits{}, .stop = stopped.get_token()}).depth == 1);
  }
}

}  // namespace
}  // namespace jeux::testing
