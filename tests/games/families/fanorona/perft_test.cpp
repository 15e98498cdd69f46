#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("fanorona: perft") {
  CHECK(Trial("fanorona").perft(7).back() == 31352);
  CHECK(Trial("fanorona+standard").perft(7).back() == 33162);
}

}  // namespace
}  // namespace jeux::testing
