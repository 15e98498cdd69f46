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

TEST_CASE("a few families: write-rules-page keeps the sections of the other games") {
  const Sandbox sandbox;
  const std::string source = shell_quoted(source_path());
  REQUIRE(sandbox
              .run("mkdir build docs tools && ln -s \"$(command -v jeux)\" build && cp " + source +
                   "/docs/rules.md docs && cp " + source + "/tools/write-rules-page tools")
              .status == 0);
  const std::string page = sandbox.read("docs/rules.md") + "\n## `zz`: Not built\n\nIt stays.\n";
  sandbox.write("docs/rules.md", page);
  REQUIRE(sandbox.run("tools/write-rules-page").status == 0);
  CHECK(sandbox.read("docs/rules.md") == page);
}

}  // namespace jeux::testing
