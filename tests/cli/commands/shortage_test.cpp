// Commands that lack what they usually have: a standard stream, memory or threads.

#include <doctest/doctest.h>

#include <ostream>

#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("a closed standard input is at its end") {
  const Sandbox sandbox;
  for (const std::string command : {"jeux", "jeux --game othello", "jeux engine --game othello"}) {
    CAPTURE(command);
    const Ran closed = sandbox.run("timeout 120 " + command + " <&-");
    CHECK(closed.status == sandbox.run(command + " </dev/null").status);
  }
}

TEST_CASE("what is printed to a closed stream goes into no file") {
  const Sandbox sandbox;
  const std::string match =
      "jeux match --game othello --player random --player random --games 2 --seed 1 --out ";
  CHECK(sandbox.run(match + "usual").status == 0);
  const Ran mute = sandbox.run(match + "out >&-");
  CHECK(mute.status == 1);
  CHECK(mentions(mute.err, "cannot write to the standard output"));
  CHECK(sandbox.run(match + "out 2>&-").status == 0);
  CHECK(sandbox.read("out") == sandbox.read("usual"));
}

// The sanitizers need more address space than these limits leave.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
const std::string little_memory = "ulimit -s 8192; ulimit -v 600000; ";

TEST_CASE("engine: go answers with a hash or threads that do not fit, and says which") {
  const Sandbox sandbox;
  for (const auto& [option, notice] :
       {std::pair("Hash value 4096", "info string a hash of 4096 MB is too large"),
        {"Threads value 256", "info string 256 threads are too many"}}) {
    const Ran ran = sandbox.run(little_memory + "jeux engine --game tablut",
                                "setoption name " + std::string(option) + "\ngo depth 2\n");
    INFO(ran.out, ran.err);
    CHECK(mentions(ran.out, notice));
    CHECK(mentions(ran.out, "\nbestmove "));
  }
}

TEST_CASE("match: a player is not made smaller in silence") {
  const Sandbox sandbox;
  for (const auto& [options, cause] :
       {std::pair("mcts:depth=2,hash=4096", "a hash of 4096 MB is too large"),
        {"ai:depth=2,hash=4096", "a hash of 4096 MB is too large"},
        {"ai:depth=2,threads=256", "256 threads are too many"},
        {"ai --jobs 1000", "--jobs 1000 is too many"}}) {
    const Ran ran =
        sandbox.run(little_memory +
                    "jeux match --game tablut --games 2000 --player random --player " + options);
    INFO(options, ": ", ran.err);
    CHECK(ran.status == 1);
    CHECK(mentions(ran.err, cause));
  }
}
#endif

}  // namespace
}  // namespace jeux::testing
