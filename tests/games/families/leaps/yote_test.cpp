#include "games/notation/typed_move.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("yote: a seat may move or jump with pieces in hand, and need not capture") {
  Trial trial("yote");
  trial.play("a1 b1");
  CHECK(trial.allows("f5"));
  CHECK(trial.allows("a1-a2"));
  CHECK(trial.refusal("a1-b2") == "a piece moves along its row or its column");
  // There is no second piece to take on the board.
  CHECK(trial.play("a1-c1").turn() == 2);
}

TEST_CASE("yote: the second capture can open the way for the next jump") {
  Trial trial = Trial::with_pieces("yote", "W:a1 B:b1,d1,e1,f5", "1 0,0 - 0");
  CHECK(read_typed_move(trial.position(), "a1-c1xe1-e1xf5").actions.size() == 4);
  CHECK(trial.play("a1-c1").moves() == "xd1 xe1 xf5");
  CHECK(trial.play("xe1").moves() == "c1-e1 stop");
  CHECK(trial.play("c1-e1").moves() == "xf5");
  CHECK(trial.play("xf5").result() == "p1win");
}

TEST_CASE("yote: standard has no chains, and draws at three pieces each") {
  const auto after = [](const char* fields) {
    return std::move(
        Trial::with_pieces("yote+standard", "W:a1 B:b1,d1,f5,f4", fields).play("a1-c1"));
  };
  CHECK(after("1 3,0 - 0").play("xf5").turn() == 2);
  CHECK(after("1 2,0 - 0").result() == "none");
  CHECK(after("1 2,0 - 0").play("xf5").reason() == "too few pieces");
}

TEST_CASE("yote: a blocked seat loses, unless it has a piece in hand") {
  CHECK(Trial::with_pieces("yote", "W:a1 B:a2,a3,b1,c1", "1 0,0 - 0").reason() == "blocked");
  CHECK(Trial::with_pieces("yote", "W:a1 B:a2,a3,b1,c1", "1 1,0 - 0").result() == "none");
}

}  // namespace
}  // namespace jeux::testing
