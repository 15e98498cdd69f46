#include "base/files.hpp"

#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {

TEST_CASE("files: a relative XDG path is ignored, for saves, settings and tablebases alike") {
  const Sandbox sandbox;
  sandbox.write("here/jeux/config.toml", "no_such_setting = 1\n");
  const Ran ran = sandbox.run(
      "export XDG_STATE_HOME=here XDG_CONFIG_HOME=here XDG_CACHE_HOME=here; "
      "jeux --game tablut && jeux solve --game morpion");
  CHECK_MESSAGE(ran.status == 0, ran.err);
  CHECK(paths_in(sandbox.path() / ".local/state/jeux/unfinished").size() == 1);
  CHECK(std::filesystem::exists(sandbox.path() / ".cache/jeux/luk-tsut-qi.table"));
  CHECK(paths_in(sandbox.path() / "here/jeux").size() == 1);
}

TEST_CASE(
    "files: a file that is replaced keeps its mode, and a reader of it sees the old one whole") {
  namespace fs = std::filesystem;
  const Sandbox sandbox;
  sandbox.write("game", "old");
  fs::permissions(sandbox.path() / "game", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_hard_link(sandbox.path() / "game", sandbox.path() / "being-read");
  save_file(sandbox.path() / "game", "new");
  CHECK(sandbox.read("game") == "new");
  CHECK(sandbox.read("being-read") == "old");
  CHECK(fs::status(sandbox.path() / "game").permissions() ==
        (fs::perms::owner_read | fs::perms::owner_write));
  CHECK_THROWS_WITH(save_file(sandbox.path() / "nowhere/game", "new"),
                    doctest::Contains("nowhere/game"));
}

}  // namespace jeux::testing
