#include <doctest/doctest.h>
#include <fmt/core.h>

#include "base/version.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("install: the tree is whole, and works after it is moved") {
  const Sandbox sandbox;
  const std::string build =
      shell_quoted(std::filesystem::path(program_path()).parent_path().string());
  REQUIRE(
      sandbox
          .run(fmt::format("cmake --install {} --prefix \"$PWD/first\" && mv first moved", build))
          .status == 0);
  for (const std::string_view file :
       {"man/man6/jeux.6", "man/fr/man6/jeux.6", "man/man5/jeux-record.5",
        "man/fr/man7/jeux-protocol.7", "doc/jeux/docs/rules.md", "bash-completion/completions/jeux",
        "zsh/site-functions/_jeux", "fish/vendor_completions.d/jeux.fish"}) {
    CAPTURE(file);
    CHECK(!sandbox.read(fmt::format("moved/share/{}", file)).empty());
  }
  CHECK(sandbox.run("moved/bin/jeux --version").out == fmt::format("jeux {}\n", version()));
  CHECK(mentions(sandbox.run("moved/bin/jeux rules tablut --lang fr").out, "Règles"));
  const char* const match =
      " match --game tablut --player ai:level=2 --player random --games 2 --seed 1 --out";
  CHECK(sandbox
            .run(fmt::format("jeux{0} built && moved/bin/jeux{0} installed && cmp built installed",
                             match))
            .status == 0);
}

}  // namespace
}  // namespace jeux::testing
