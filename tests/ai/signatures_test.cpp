#include <doctest/doctest.h>

#include <fstream>
#include <map>

#include "games/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

// A change that is meant to alter the search or the weights says so by changing the sample.
TEST_CASE("bench: every game has the signature that is pinned for it") {
  std::map<std::string, std::string, std::less<>> pinned;
  std::ifstream sample(std::string(source_path()) + "/tests/samples/signatures.txt");
  for (std::string game; sample >> game;) sample >> pinned[game];

  const Sandbox sandbox;
  for (const Entry& entry : catalogue()) {
    const std::string game(entry.id);
    const Ran ran = sandbox.run("jeux bench --nodes 20000 --game " + game);
    REQUIRE(ran.status == 0);
    CHECK_MESSAGE(split(ran.out).back() == pinned[game], game);
  }
}

}  // namespace jeux::testing
