#include "base/error.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("fanorona: an impossible position is refused with its cause") {
  const auto refused = [](const char* game, const char* pieces, const char* fields,
                          const std::string& cause) {
    CHECK_THROWS_WITH_AS(Trial::with_pieces(game, pieces, fields),
                         ("bad position: " + cause).c_str(), Error);
  };
  refused("fanorona", "W:a1 B:a3", "1 - b1 b1", "only a capturing piece leaves a trail");
  refused("fanorona", "W:a1 B:a3", "1 a1 c1 c1",
          "a trail is made of empty points, and ends next to the capturing piece");
  refused("fanorona", "W:a1 B:i5", "1 a1 b1 b1", "the capturing piece has nothing more to take");
}

}  // namespace
}  // namespace jeux::testing
