#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("count: the third occurrence goes to the larger army, and equal ones draw") {
  const auto repeated = [](const char* game, const char* pieces) {
    Trial trial = Trial::with_pieces(game, pieces, "1 -");
    return trial.play("a1-b1 e5-d5 b1-a1 d5-e5 a1-b1 e5-d5 b1-a1 d5-e5").result();
  };
  CHECK(repeated("alquerque+count", "W:a1,e1 B:e5") == "p1win");
  CHECK(repeated("alquerque+count+standard", "W:a1 B:e5,a5") == "p2win");
  CHECK(repeated("alquerque+count", "W:a1 B:e5") == "draw");
  CHECK(repeated("alquerque", "W:a1,e1 B:e5") == "draw");
}

TEST_CASE("count: so does the quiet limit") {
  Trial mughal = Trial::with_pieces("mughal-pathan+count", "W:a1 B:a9,e9", "1 - 99");
  CHECK(mughal.play("a1-c1").result() == "p2win");
  CHECK(mughal.reason() == "more pieces");
  Trial serpents = Trial::with_pieces("awithlaknannai+count", "W:b1,d1 B:p3", "1 - 99");
  CHECK(serpents.play("d1-f1").result() == "p1win");
}

TEST_CASE("count: a block comes first, and a piece that may be huffed still counts") {
  Trial blocked = Trial::with_pieces("alquerque+count", "W:a5 B:a1,b1,c1,d1,e1", "1 - 99");
  CHECK(blocked.play("a5-b5").result() == "p1win");
  Trial neglected = Trial::with_pieces("alquerque+count+huff", "W:a1,e1 B:b1", "1 - - 99");
  CHECK(neglected.play("e1-d1").result() == "p1win");
}

TEST_CASE("count: Yote counts the pieces in hand, and standard still draws at three") {
  const auto stalled = [](const char* game, const char* fields) {
    return Trial::with_pieces(game, "W:a1,c1 B:f5", fields).play("a1-a2").result();
  };
  CHECK(stalled("yote+count", "1 0,0 - 0 99") == "p1win");
  CHECK(stalled("yote+count", "1 0,1 - 0 99") == "draw");
  CHECK(stalled("yote+count+standard", "1 0,3 - 0 99") == "p2win");
  CHECK(Trial::with_pieces("yote+count+standard", "W:a1,c1,e1 B:f5", "1 0,0 - 0 100").result() ==
        "draw");
}

}  // namespace
}  // namespace jeux::testing
