#include "base/error.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("hunts: an impossible position is refused with its cause") {
  const auto refused = [](const char* game, const char* pieces, const char* fields,
                          const std::string& cause) {
    CHECK_THROWS_WITH_AS(Trial::with_pieces(game, pieces, fields),
                         ("bad position: " + cause).c_str(), Error);
  };
  refused("lievre", "L:a1,a2 C:e5", "1 -", "a side has more pieces than it starts with");
  refused("bagh-chal", "T:a1 G:e5", "1 19", "a piece that cannot be taken is missing");
  refused("bagh-bandi", "T:a1,a2 3:c3", "1 -", "a pile stands only where it started");
  refused("assaut", "O:c5 S:c1", "2 1 -", "both officers are put down before anything else");
  refused("shap-luk", "G:c3 R:c6", "1 - 0", "no rebel may enter the sanctuary");
  refused("shap-luk", "G:c7 R:a1", "2 c7 1", "the general flies only once");
  refused("shap-luk", "G:c3 R:b3,d3", "2 c3 0", "the general has no pairs to choose from");
}

}  // namespace
}  // namespace jeux::testing
