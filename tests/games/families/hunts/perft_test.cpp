#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("hunts: perft") {
  CHECK(Trial("assaut").perft(6).back() == 87780);
  CHECK(Trial("assaut+huff").perft(6).back() == 174012);
  CHECK(Trial("lievre").perft(6).back() == 197719);
  CHECK(Trial("bagh-bandi").perft(4).back() == 80040);
  CHECK(Trial("bagh-chal").perft(4).back() == 68204);
  CHECK(Trial("juroku-musashi").perft(5).back() == 72438);
  CHECK(Trial("juroku-musashi+intervention").perft(5).back() == 81568);
  CHECK(Trial("shap-luk").perft(5).back() == 286424);
}

}  // namespace
}  // namespace jeux::testing
