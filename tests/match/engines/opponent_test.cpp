#include "tests/match/engines/bots.hpp"

namespace jeux::testing {
namespace {

std::string opposed_by_bot(const Sandbox& sandbox, const std::string& on_go) {
  shell_bot(sandbox, "", on_go);
  return "jeux --game othello --save game --no-board --opponent 'ugi:name=Robbie,cmd=sh bot.sh'";
}

}  // namespace

TEST_CASE("opponent: a person plays another program, and no save runs it again") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(opposed_by_bot(sandbox, "echo >> asked"), "f5\nundo\nd3\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "White: Robbie."));
  CHECK(sandbox.read("asked") == "\n\n");
  CHECK(mentions(sandbox.read("game"), "[White \"Robbie\"]"));
  CHECK(mentions(sandbox.read("game"), "[Counts \"no\"]"));
  CHECK(mentions(sandbox.run("jeux games").out, "you – Robbie"));
  CHECK(mentions(sandbox.run("jeux --resume", "c4\nb3\n").out, "White: level 4."));
  CHECK(sandbox.read("asked") == "\n\n");
}

TEST_CASE("opponent: one that fails gives the game up, and the person is told why") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(opposed_by_bot(sandbox, "echo out of ideas >&2; exit"), "f5\n");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "Robbie has failed: it ended, saying: out of ideas"));
  CHECK(mentions(ran.out, "Result: p1win"));
}

TEST_CASE("opponent: on a clock, it is told the time") {
  const Sandbox sandbox;
  sandbox.run(opposed_by_bot(sandbox, "echo $first > told") + " --clock 5+3", "f5\n");
  CHECK(sandbox.read("told") == "p1time\n");
}

TEST_CASE("opponent: it is never run for a visitor, at a table, or in a game that it cannot play") {
  const Sandbox sandbox;
  const std::string option = " --opponent 'ugi:cmd=touch ran'";
  for (const std::string& command :
       {"SSH_ORIGINAL_COMMAND=\"--game othello" + option + "\" jeux --kiosk",
        "jeux --kiosk" + option, "jeux --game othello --table t" + option,
        "jeux --game othello --level 3" + option, "jeux" + option,
        std::string("jeux --game tablut --opponent 'gtp:cmd=touch ran'")}) {
    CAPTURE(command);
    CHECK(sandbox.run(command).status == 2);
    CHECK(!std::filesystem::exists(sandbox.path() / "ran"));
  }
  CHECK(sandbox.run("jeux --game othello --opponent ugi:cmd=./absent").status == 1);
}

}  // namespace jeux::testing
