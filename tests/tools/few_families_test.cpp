#include <doctest/doctest.h>

#include <string>

#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

TEST_CASE("a few families: the build names one that is not there") {
  const Ran ran = Sandbox().run("cmake -B build -DJEUX_ONLY_FAMILIES=nowhere -S " +
                                shell_quoted(source_path()));
  CHECK(ran.status != 0);
  CHECK_MESSAGE(mentions(ran.err, "games/families/nowhere/rules.hpp"), ran.err);
}

}  // namespace jeux::testing
