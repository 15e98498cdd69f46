#include <doctest/doctest.h>

#include <string>

#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

/// With a shell script in place of jeux, so that no figure depends on the machine.
Ran compare_speed(const Sandbox& sandbox, const std::string& jeux, const std::string& arguments) {
  sandbox.write("stand-in", "#!/bin/sh\n" + jeux + "\n");
  return sandbox.run("chmod +x stand-in && " + shell_quoted(source_path()) +
                     "/tools/compare-speed --jeux ./stand-in " + arguments);
}

constexpr const char* some_work = "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; ";

TEST_CASE("compare-speed alternates the programs and divides their medians") {
  const Sandbox sandbox;
  sandbox.write("peer",
                "printf p >>order; echo 7 games\n"
                "case $(cat order) in p) echo 100;; pjp) echo 1500;; *) echo 2000;; esac");
  const Ran ran = compare_speed(sandbox, R"(printf j >>order; echo '{"actions_per_s":6000}')",
                                "--rounds 3 awale-playouts sh peer");
  CHECK(sandbox.read("order") == "pjpjpj");
  CHECK(ran.out ==
        "awale-playouts: peer 1,500, jeux 6,000 actions a second; ratio 4.00 "
        "(rounds from 3.00 to 60.00)\n");
}

TEST_CASE("compare-speed takes the shorter time for the better") {
  const Ran ran = compare_speed(Sandbox(), std::string(some_work) + "echo 1939879668",
                                "--rounds 1 othello-perft echo 900");
  REQUIRE(mentions(ran.out, "ratio "));
  CHECK(std::stod(ran.out.substr(ran.out.find("ratio ") + 6)) > 1);
}

TEST_CASE("compare-speed sets two threads against one") {
  const Ran ran = compare_speed(
      Sandbox(),
      "echo info nps 1; case $* in *threads=2*) echo info nps 170;; *) echo info nps 100;; esac",
      "--rounds 1 othello-threads");
  CHECK(mentions(ran.out, "ratio 1.70"));
}

TEST_CASE("compare-speed times right answers only") {
  const Sandbox sandbox;
  CHECK(mentions(compare_speed(sandbox, "echo 12", "othello-perft echo 5").err, "counted 12"));
  sandbox.write("endgames", "% one\r\n-" + std::string(63, 'O') + " X; A1:-64;\r\n");
  const std::string arguments = "--rounds 1 --positions endgames othello-endgames echo 5";
  CHECK(compare_speed(sandbox, std::string(some_work) + "echo score -64", arguments).status == 0);
  CHECK(mentions(compare_speed(sandbox, "echo score 2", arguments).err, "expected score -64"));
  sandbox.write("endgames", "\nXO X\n");
  CHECK(mentions(compare_speed(sandbox, "echo score 2", arguments).err, "endgames:2:"));
}

TEST_CASE("compare-speed says what is wrong with the other program") {
  const auto refusal = [](const std::string& peer) {
    const Ran ran =
        compare_speed(Sandbox(), R"(echo '{"nodes_per_s":5}')", "tablut-search " + peer);
    CHECK(ran.status != 0);
    return ran.err;
  };
  CHECK(mentions(refusal(""), "needs a command"));
  CHECK(mentions(refusal("false"), "ended with status 1"));
  CHECK(mentions(refusal("true"), "printed nothing"));
  CHECK(mentions(refusal("echo fast"), "is no number"));
  CHECK(mentions(refusal("echo 0"), "peer gave 0"));
  CHECK(mentions(refusal("./absent"), "./absent"));
}

}  // namespace
}  // namespace jeux::testing
