#include "tests/match/runner/matches.hpp"

namespace jeux::testing {

TEST_CASE("train: a hang-up stops it with a checkpoint, unless it runs under nohup") {
  const std::string train = "jeux train --game tablut --nodes 1000000000000 --out w & " +
                            until("[ -s w.checkpoint ]") + "kill -s HUP $!; ";
  const Ran stopped = Sandbox().run("env --default-signal=HUP " + train + "wait $!");
  CHECK(stopped.status == 1);
  CHECK(mentions(stopped.err, "the same command goes on from here"));

  // The kernel's mask of ignored signals, in which the hang-up is the lowest bit.
  const Ran kept = Sandbox().run("nohup " + train + "grep SigIgn /proc/$!/status; kill -s KILL $!");
  CHECK(std::stoull(split(kept.out).at(1), nullptr, 16) % 2 == 1);
}

}  // namespace jeux::testing
