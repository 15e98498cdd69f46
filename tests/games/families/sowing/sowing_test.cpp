#include "base/error.hpp"
#include "games/families/sowing/story.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("sowing: the fast path keeps its promises") {
  check_rules_properties<sowing::Rules>();
}

TEST_CASE("sowing: packed arithmetic agrees with dropping the seeds one by one") {
  Random random(3);
  for (const char* name :
       {"awale", "awale+abapa", "ayo", "ayo+yoruba", "pallankulli", "lontu-holo"}) {
    const auto position = make_game(name)->start();
    const auto& typed = static_cast<const PositionOf<sowing::Rules>&>(*position);
    while (!position->outcome().over()) {
      INFO(name, ": ", position->text());
      const sowing::State before = typed.situation().state;
      const Action action = position->actions()[random.below(position->actions().size())];
      position->play(action);
      const sowing::State after = typed.situation().state;
      const bool round_ended = after.round != before.round || position->outcome().over();
      if (action.kind() != Action::Place || round_ended) continue;
      const sowing::Story story(typed.referee().rules(), before, action);
      for (const Seat seat : {0, 1}) REQUIRE(story.ending().row(seat) == after.row(seat));
    }
  }
}

TEST_CASE("sowing: frames lift a pit, then show each seed") {
  Trial trial("awale");
  std::string foci;
  for (const Frame& frame : trial.play("D").position().frames()) {
    foci += trial.game().board().name(frame.focus);
  }
  CHECK(foci == "DEFab");
}

TEST_CASE("sowing: each wrong choice of pit has its reason") {
  Trial trial("awale");
  CHECK(trial.position().refusal({{trial.game().board().point("c")}}) ==
        "c is your opponent's pit: sow from one of your own");
  CHECK(trial.refusal("S") == "the seeds of a store are never sown");
  CHECK(trial.play("A a").refusal("A") == "there is no seed in A");
  CHECK(trial.refusal("a") == "a is your opponent's pit, and there is no seed in A");
  CHECK(trial.refusal("pass").starts_with("you cannot pass"));
}

TEST_CASE("sowing: impossible positions are refused") {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"awale", "4,4,4,4,4,4 4,4,4,4,4,4 1,0 1"},
      {"awale", "48,48,48,48,48,48 16,0,0,0,0,0 0,0 1"},
      {"pallankulli", "6,6,6,6,6,6,6 6,6,6,6,6,6,6 0,0 1 0 7,7 0"},
      {"pallankulli", "6,6,6,6,6,6,6 6,6,6,6,6,6,6 0,0 1 1 7,6 0"},
      {"pallankulli", "6,0,0,0,0,0,0 6,0,0,0,0,0,0 36,36 1 1 1,1 0"},
      {"pallankulli", "0,0,0,0,0,0,0 6,6,6,6,6,6,6 42,0 1 1 7,7 0"},
      {"lontu-holo", "20,5,0,0,0,0 0,0,0,0,0,0 1 3 24,24"},
      {"lontu-holo", "0,5,0,0,0,0 0,0,0,0,0,0 1 4 24,24"},
      {"lontu-holo", "4,4,4,4,4,3 4,4,4,4,4,4 1 0 20,24"},
      {"lontu-holo", "4,4,4,4,4,0 4,4,4,4,4,8 1 0 24,24"},
      {"lontu-holo", "48,0,0,0,0,0 0,0,0,0,0,0 1 0 24,0"}};
  for (const auto& fault : faults) CHECK_THROWS_AS(Trial(fault.first, fault.second), Error);
}

}  // namespace
}  // namespace jeux::testing
