#include "base/random.hpp"
#include "games/families/sowing/rules.hpp"
#include "tests/games/families/sowing/pits.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("awale: perft") {
  const Counts published{6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964};
  CHECK(Trial("awale").perft(10) == published);
  CHECK(Trial("awale+abapa").perft(10) == published);
}

TEST_CASE("awale: a sowing of twelve passes over its own pit") {
  Trial trial("awale", "12,0,0,0,0,0 4,4,4,4,4,4 6,6 1");
  CHECK(rows_of(trial.play("A")) == "0,2,1,1,1,1 5,5,5,5,5,5");
  CHECK(trial.notices() == "The sowing went right round, passing over A.");
}

TEST_CASE("awale: captures run backward until a pit fails or the row ends") {
  Trial trial("awale", "0,0,0,0,1,4 1,3,2,1,1,0 15,20 1");
  CHECK(rows_of(trial.play("F")) == "0,0,0,0,1,0 2,4,0,0,1,0");
  CHECK(trial.position().report(every_seat).words ==
        "sows F as far as d, taking 5 seeds from d, c");
  CHECK(rows_of(Trial("awale", "0,0,0,0,2,1 1,4,0,0,0,0 20,20 1").play("E")) ==
        "0,0,0,0,0,2 0,4,0,0,0,0");
}

TEST_CASE("awale: an empty row must be fed") {
  const Trial trial("awale", "1,0,0,3,0,0 0,0,0,0,0,0 22,22 1");
  CHECK(trial.moves() == "D");
  CHECK(trial.position().prompt() == "feed your opponent");
  CHECK(trial.refusal("A") == "you must feed your opponent, and A would leave their row empty");
}

TEST_CASE("awale: a grand slam is barred, unless it is all there is") {
  const Trial trial("awale", "1,0,0,0,0,2 1,2,0,0,0,0 21,21 1");
  CHECK(trial.refusal("F").starts_with("F would capture all your opponent's seeds"));
  Trial forced("awale", "0,0,0,0,0,2 1,2,0,0,0,0 21,22 1");
  CHECK(forced.play("F").reason() == "starved");
  CHECK(forced.position().score() == std::vector{26, 22});
}

TEST_CASE("awale: starving moves are found without playing them, after any number of laps") {
  const sowing::Awale awale;
  sowing::Unwatched unwatched;
  Random random(4);
  for (int trial = 0; trial < 20'000; ++trial) {
    sowing::State state{.own = sowing::in_pit(random.below(6), 1 + random.below(33))};
    state.own += sowing::in_pit(random.below(6), random.below(4));
    for (int pit = random.below(7); pit-- > 0;)
      state.enemy += sowing::in_pit(pit, random.below(2 + trial % 3));
    const Bits32 playable = sowing::pit_set(sowing::filled(state.own));
    Bits32 sparing = 0;
    for (const Point pit : Points(playable)) {
      sowing::State after = state;
      awale.play(after, Action::place(pit), unwatched);
      if (after.own != 0) sparing |= bit<Bits32>(pit);
    }
    REQUIRE(awale.choices(state).set == (sparing != 0 ? sparing : playable));
  }
}

TEST_CASE(
    "awale: the seeds left after a starving go to their row, or with leaflet to the starved") {
  const char* position = "3,0,0,0,0,0 0,0,0,0,0,0 22,23 1";
  CHECK(Trial("awale", position).play("A").position().score() == std::vector{25, 23});
  CHECK(Trial("awale+leaflet", position).play("A").position().score() == std::vector{22, 26});
  CHECK(Trial("awale+leaflet", position).play("A").result() == "p2win");
}

TEST_CASE("awale: a stalled game is counted") {
  const char* circle = "A a B b C c D d E e F f";
  const char* position = "1,0,0,0,0,0 1,0,0,0,0,0 24,22 1";
  Trial trial("awale", position);
  CHECK(trial.play(circle).result() == "none");
  CHECK(trial.play(circle).reason() == "repetition");
  CHECK(trial.result() == "p1win");
  CHECK(Trial("awale+leaflet", position).play(circle).position().score() == std::vector{24, 22});
  CHECK(Trial("awale+leaflet", position).play(circle).reason() == "repetition");
  CHECK(Trial("awale", "3,0,0,0,0,0 1,0,0,0,0,0 21,23 1 99").play("A").result() == "draw");
}

TEST_CASE("awale: 25 seeds only end the game under abapa") {
  const char* position = "1,0,0,0,0,1 1,4,0,0,0,0 23,18 1";
  CHECK(Trial("awale", position).play("F").result() == "none");
  CHECK(Trial("awale+abapa", position).play("F").reason() == "25 seeds");
}

TEST_CASE("awale: abapa sows a grand slam without capturing, and ends when a row cannot be fed") {
  CHECK(rows_of(Trial("awale+abapa", "1,0,0,0,0,2 1,2,0,0,0,0 21,21 1").play("F")) ==
        "1,0,0,0,0,0 2,3,0,0,0,0");
  CHECK(Trial("awale+abapa", "3,0,0,0,0,0 0,0,0,0,0,0 22,23 1").result() == "p1win");
}

}  // namespace
}  // namespace jeux::testing
