#include "src/session/move_input.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "tests/support/seated.hpp"

namespace jeux::testing {
namespace {

std::string token_meant(const std::string& game, const std::string& moves, std::string_view text) {
  const Seated seated({.game = game, .ai = "none", .moves = moves});
  const std::vector<Action> actions = session::read_move(seated.position(), text);
  REQUIRE(actions.size() == 1);
  return seated.position().game().token(actions.front());
}

}  // namespace

TEST_CASE("typing: a button's label plays its action, in either language") {
  CHECK(token_meant("lontu-holo", "", "4") == "A=4");
  CHECK(token_meant("lontu-holo", "A=4", "12") == "B=12");
  CHECK(token_meant("linotte", "@12346", "passer") == "pass");
  CHECK_THROWS_AS(token_meant("lontu-holo", "A=4", "21"), Error);
}

TEST_CASE("typing: 'roll again' keeps the dice that were held for the last roll") {
  CHECK(token_meant("linotte", "@12346", "Roll again") == "k");
  CHECK(token_meant("linotte", "@12346 k34 @355", "relancer") == "k34");
  CHECK(token_meant("linotte", "@12346 k34 @355 pass @12346", "relancer") == "k");
}

TEST_CASE("typing: a label that several moves have plays none of them") {
  CHECK(token_meant("fanorona", "", "withdrawal") == "d3-e3W");
  CHECK_THROWS_AS(token_meant("fanorona", "", "approach"), Error);
}

}  // namespace jeux::testing
