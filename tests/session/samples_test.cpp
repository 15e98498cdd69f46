// What people stored with the first release. Every later one must pass these tests unchanged.

#include <doctest/doctest.h>

#include "src/storage/results.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

void lay_sample(const Sandbox& sandbox, const std::string& sample, std::string_view place) {
  sandbox.write(place, sandbox.read(std::string(source_path()) + "/tests/samples/" + sample));
}

TEST_CASE("samples: a save of format 1 resumes with its history, seats, level and dice") {
  const Sandbox sandbox;
  lay_sample(sandbox, "save-v1.pgn", "state/jeux/users/Zoé/unfinished/senet.20261225-1.pgn");
  const Ran ran = sandbox.run("jeux --resume --user Zoé --no-board", "history\nai none\n5-8\n");
  CHECK(ran.err.empty());
  CHECK(ran.out.starts_with("Senet. White: Zoé. Black: level 3."));
  CHECK(mentions(ran.out, "@1 13-14 @3"));
  CHECK(mentions(ran.out, "Black: throws 3."));
}

TEST_CASE("samples: every setting of the first release is still taken") {
  const Sandbox sandbox;
  lay_sample(sandbox, "config-v1.toml", "config/jeux/config.toml");
  const Ran ran = sandbox.run("jeux --game tablut");
  CHECK(ran.err.empty());
  CHECK(mentions(ran.out, "Zoe"));
  CHECK(mentions(ran.out, "niveau 7"));
  CHECK_FALSE(mentions(ran.out, "+---"));
}

TEST_CASE("samples: a person's results of the first release still count") {
  const Sandbox sandbox;
  lay_sample(sandbox, "scores-v1.txt", "results.txt");
  const storage::Results results =
      storage::read_results(storage::Storage::confined(sandbox.path(), ""));
  CHECK(storage::describe_results(results, "tablut").at(0) == "level 2: 1 win, 1 loss");
  CHECK(storage::describe_results(results, "othello").at(0) == "level 4: 1 draw");
}

}  // namespace
}  // namespace jeux::testing
