#include <doctest/doctest.h>

#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

// The linker would silently give both the members of one, wherever they are not inlined.
TEST_CASE("sources: no two headers define a type of the same name in one namespace") {
  const Sandbox sandbox;
  sandbox.write("twins.awk", R"(
    /^namespace / { space = $2 }
    /^(struct|class|enum) .*[{]/ {
      name = space "::" ($2 == "class" ? $3 : $2)
      if (name in home && home[name] != FILENAME) print name, home[name], FILENAME
      home[name] = FILENAME
    })");
  const Ran ran =
      sandbox.run("root=" + shell_quoted(source_path()) +
                  R"(; find "$root/base" "$root/games" "$root/ai" "$root/src" -name '*.hpp' )"
                  "-exec awk -f twins.awk {} +");
  CHECK(ran.status == 0);
  CHECK_MESSAGE(ran.out.empty(), ran.out);
}

}  // namespace jeux::testing
