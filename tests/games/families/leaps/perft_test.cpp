#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("leaps: perft") {
  CHECK(Trial("alquerque").perft(11).back() == 52840);
  CHECK(Trial("alquerque+huff").perft(7).back() == 149359);
  CHECK(Trial("alquerque+standard").perft(11).back() == 86203);
  CHECK(Trial("alquerque+back-captures").perft(11).back() == 53590);
  CHECK(Trial("alquerque+back-captures+huff").perft(7).back() == 149353);
  CHECK(Trial("mughal-pathan").perft(7).back() == 46234);
  CHECK(Trial("mughal-pathan+huff").perft(5).back() == 125677);
  CHECK(Trial("mughal-pathan+standard").perft(7).back() == 47848);
  CHECK(Trial("awithlaknannai").perft(10).back() == 26259);
  CHECK(Trial("awithlaknannai+huff").perft(8).back() == 361393);
  CHECK(Trial("awithlaknannai+kolowis").perft(9).back() == 7159);
  CHECK(Trial("awithlaknannai+lozenges").perft(10).back() == 27085);
  CHECK(Trial("awithlaknannai+huff+kolowis").perft(7).back() == 43013);
  CHECK(Trial("felli").perft(9).back() == 64991);
  CHECK(Trial("felli+forced").perft(12).back() == 38990);
  CHECK(Trial("felli+far-row").perft(9).back() == 65789);
  CHECK(Trial("felli+far-row+forced").perft(11).back() == 16408);
  CHECK(Trial("yote").perft(4).back() == 823848);
  CHECK(Trial("nei-pat-kono").perft(7).back() == 144064);
}

}  // namespace
}  // namespace jeux::testing
