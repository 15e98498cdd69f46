#include "tests/games/families/sowing/pits.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("lontu-holo: perft counts the ways of laying out 24 seeds") {
  CHECK(Trial("lontu-holo").perft(5) == Counts{25, 325, 2925, 20475, 118755});
}

TEST_CASE("lontu-holo: all five pits are laid in order, even with nothing left") {
  Trial trial("lontu-holo");
  CHECK(trial.refusal("B=3") ==
        "the pits are being filled in order: lay 0 to 24 seeds in A, as in A=4");
  CHECK(trial.refusal("a=20 b=4").empty());
  CHECK(trial.play("A=24").moves() == "B=0");
  CHECK(rows_of(trial.play("B=0 C=0 D=0 E=0")) == "24,0,0,0,0,0 24,0,0,0,0,0");
  CHECK(rows_of(trial.play("a")) == "24,0,0,0,0,0 0,5,5,5,5,4");
}

TEST_CASE("lontu-holo: a run of fours is lifted and given") {
  Trial trial("lontu-holo");
  CHECK(trial.play("A=3 B=2 C=3 D=3 E=4").turn() == 2);
  CHECK(trial.refusal("b+D").empty());
  CHECK(rows_of(trial.play("b")) == "3,2,3,3,4,9 3,0,0,0,0,9");
  CHECK(trial.moves() == "+A +B +C +D +E +F");
  CHECK(trial.position().prompt() == "give 12 seeds to one of your opponent's pits");
  CHECK(trial.play("+A").count("A") == 15);
  CHECK(trial.turn() == 1);
}

TEST_CASE("lontu-holo: the run of fours goes round the end of the ring") {
  CHECK(rows_of(Trial("lontu-holo", "4,4,0,8,1,3 4,4,4,4,4,8 1 0 20,24").play("E")) ==
        "0,0,0,8,0,0 4,4,4,4,4,8");
}

TEST_CASE("lontu-holo: the last four wins without being given") {
  CHECK(Trial("lontu-holo", "1,3,0,0,0,0 44,0,0,0,0,0 1 0 4,24").play("A").result() == "p1win");
}

TEST_CASE("lontu-holo: only a new low is progress, and the fewer seeds win at the limit") {
  CHECK(Trial("lontu-holo", "1,3,0,16,0,0 28,0,0,0,0,0 1 0 20,24 99").play("A +a").result() ==
        "none");
  CHECK(Trial("lontu-holo", "1,3,0,16,0,0 28,0,0,0,0,0 1 0 16,24 99").play("A +a").result() ==
        "p1win");
  CHECK(Trial("lontu-holo", "1,0,0,23,0,0 24,0,0,0,0,0 1 0 24,24 99").play("A").result() == "draw");
}

TEST_CASE("lontu-holo: when South opens, it wins by force on its second turn") {
  Trial trial("lontu-holo+south-opens");
  trial.play("A=16 B=3 C=5 D=0 E=0 C +b");
  Position& position = trial.position();
  // Whether every way of ending North's turn leaves South a winning sowing.
  const auto south_wins = [&](const auto& self) -> bool {
    const bool north = position.actor() == 1;
    const auto wins_after = [&](Action action) {
      position.play(action);
      const bool wins = north ? self(self) : position.outcome().won_by(0);
      position.undo();
      return wins;
    };
    return north ? std::ranges::all_of(position.actions(), wins_after)
                 : std::ranges::any_of(position.actions(), wins_after);
  };
  CHECK(south_wins(south_wins));
}

}  // namespace
}  // namespace jeux::testing
