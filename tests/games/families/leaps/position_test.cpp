#include "base/error.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("leaps: an impossible position is refused with its cause") {
  const auto refused = [](const char* game, const char* pieces, const char* fields,
                          const std::string& cause) {
    CHECK_THROWS_WITH_AS(Trial::with_pieces(game, pieces, fields),
                         ("bad position: " + cause).c_str(), Error);
  };
  refused("yote", "W:a1 B:b1", "1 12,0 - 0", "a side has more pieces than it starts with");
  refused("yote", "W:a1 B:b1", "1 0,0 - 1",
          "a second capture needs a piece that has jumped and a piece to take");
  refused("alquerque", "W:a1 B:b1", "1 b1", "the capturing piece must belong to the seat to move");
  refused("alquerque", "W:a1 B:e5", "1 a1", "the capturing piece has nothing more to take");
  refused("alquerque+huff", "W:a1 B:e5", "1 - a1",
          "only a piece of the side that has just moved can be huffed");
  refused("felli", "W:a5 B:c3", "1 -", "a piece that has reached its goal must be crowned");
  refused("nei-pat-kono+standard", "W:a1 B:d4", "1", "both sides cannot have lost");
}

}  // namespace
}  // namespace jeux::testing
