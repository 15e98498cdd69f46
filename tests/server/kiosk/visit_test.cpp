#include <doctest/doctest.h>
#include <fmt/core.h>

#include "base/spelling.hpp"
#include "src/server/kiosk/slots.hpp"
#include "tests/support/dialogue.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

std::string visit_with(std::string_view command, std::string_view host = "") {
  return fmt::format("env SSH_ORIGINAL_COMMAND={} jeux --kiosk {}", shell_quoted(command), host);
}

}  // namespace

TEST_CASE("kiosk: a visitor reaches their own saves and no others") {
  const Sandbox sandbox;
  sandbox.run(visit_with("tablut --ai none", "--user zoe"), "e3-d3\n");
  CHECK(mentions(sandbox.run(visit_with("--resume", "--user zoe"), "history\n").out, "e3-d3"));
  CHECK(mentions(sandbox.run(visit_with("--resume", "--user bob")).err, "no unfinished game"));
  CHECK(mentions(sandbox.run("jeux --resume --user zoe").err, "no unfinished game"));
  CHECK_FALSE(mentions(sandbox.run(visit_with("")).out, "Unfinished"));
  for (const char* command :
       {"--resume", "--code ../users/zoe --resume", "--code 0000-0000-0000-0000"}) {
    CHECK(sandbox.run(visit_with(command)).status == 2);
  }
  CHECK(sandbox.run(visit_with("", "--user ../zoe")).status == 2);
  CHECK(sandbox.run("ls state/jeux/kiosk/guests").out.empty());
}

TEST_CASE("kiosk: a guest's code is on the list of their games too") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, visit_with("games"));
  tmux.expect("My games");
  CHECK(mentions(tmux.screen(), "--code "));
}

TEST_CASE("kiosk: a guest's code works until it expires") {
  const Sandbox sandbox;
  Dialogue guest(sandbox, visit_with("tablut --ai none"));
  const std::string code = guest.expect("To come back: ");
  guest.say("e3-d3\nquit");
  CHECK(guest.finish() == 0);
  CHECK(mentions(sandbox.run(visit_with(code), "resume\nhistory\n").out, "e3-d3"));
  sandbox.run("find state -exec touch -d '31 days ago' {} +");
  CHECK(mentions(sandbox.run(visit_with(code)).err, "has expired"));
  CHECK(sandbox.run("ls state/jeux/kiosk/guests").out.empty());
}

TEST_CASE("kiosk: the caps hold within a game too") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(visit_with("tablut", "--max-level 2"), "level 3\nsave mine.pgn\n");
  CHECK(mentions(ran.out, "Black: level 2"));
  CHECK(mentions(ran.out, "the highest level here is 2"));
  CHECK(mentions(ran.out, "no file can be named here"));
  CHECK_FALSE(mentions(ran.out, sandbox.path().string()));
}

TEST_CASE("kiosk: a full disk warns, and play goes on") {
  const Sandbox sandbox;
  const std::string visit = visit_with("tablut --ai none", "--user zoe --max-disk 32");
  for (int game = 0; game < 6; ++game) CHECK(sandbox.run(visit, "e3-d3\n").err.empty());
  const Ran ran = sandbox.run(visit, "e3-d3\n");
  CHECK(mentions(ran.err, "Not saved: Disk quota exceeded"));
  CHECK(mentions(ran.out, "e3 to d3"));
}

TEST_CASE("kiosk: a visitor over the cap is turned away, and each visit logs a line") {
  const Sandbox sandbox;
  const std::string visit = visit_with("tablut", "--max-visitors 1");
  Dialogue first(sandbox, visit);
  first.expect("White to play");
  const Ran second = sandbox.run(visit);
  CHECK(second.status == 1);
  CHECK(mentions(second.err, "the server is full"));
  first.kill();
  CHECK(sandbox.run(visit).status == 0);
  CHECK(sandbox.run(visit_with("id\nid")).status == 2);
  CHECK(sandbox.run("cut -d' ' -f4 state/jeux/kiosk/visits.log").out ==
        "verdict=admitted\nverdict=full\nverdict=admitted\nverdict=refused\n");
}

TEST_CASE("kiosk: an idle visitor is let go, with the game saved") {
  const Sandbox sandbox;
  Dialogue zoe(sandbox, visit_with("tablut --ai none --moves e3-d3", "--user zoe --max-idle 3"));
  zoe.expect("Nothing has been typed for too long");
  CHECK(zoe.finish() == 0);
  CHECK(mentions(sandbox.run(visit_with("--resume", "--user zoe"), "history\n").out, "e3-d3"));
}

TEST_CASE("kiosk: a search waits for its place") {
  const Sandbox sandbox;
  sandbox.run(visit_with(""));
  Descriptor place =
      server::kiosk::Slots(sandbox.path() / "state/jeux/kiosk/searches.lock", 1).take();
  Dialogue zoe(sandbox, visit_with("tablut --ai white --level 1", "--user zoe --max-searches 1"));
  zoe.expect("Black: zoe");
  CHECK(eventually([&] {
    return mentions(sandbox.run(fmt::format("ls -l /proc/{}/fd", zoe.process())).out,
                    "searches.lock");
  }));
  CHECK(sandbox.run("grep -r '^1\\.' state/jeux/kiosk/users").status == 1);
  place = Descriptor();
  zoe.expect("Black to play");
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  CHECK(mentions(sandbox.run(fmt::format("grep data /proc/{}/limits", zoe.process())).out,
                 std::to_string(152 << 20)));
#endif
}

TEST_CASE(
    "kiosk: a table needs its invitation unless it is open, and the menu lists the open ones") {
  const TableSandbox sandbox;
  Dialogue ana(sandbox, visit_with("--table ours --game tablut --name Ana"));
  const std::string code = ana.expect("To come back: ");
  const std::string way_in = ana.expect("To join: ");
  sandbox.run(visit_with("--table anyone --game toc --open", "--user zoe"));
  CHECK(mentions(sandbox.run(visit_with("")).out, "Open tables: anyone (toc, 3 seats free)."));
  CHECK(mentions(sandbox.run(visit_with(code)).out, "ours (tablut, your seat)"));
  CHECK_FALSE(mentions(sandbox.run("jeux").out, "Open tables"));
  CHECK(mentions(sandbox.run(visit_with("--table ours --watch")).err, "by invitation"));
  CHECK(mentions(sandbox.run(visit_with("--table ours --invite 0000-0000-0000-0000")).err,
                 "not this table's"));

  Dialogue bob(sandbox, visit_with(way_in + " --name zoe"));
  bob.expect("White: guest Ana. Black: guest zoe.");
  CHECK_FALSE(mentions(bob.heard(), split(code).back()));
  ana.kill();
  bob.kill();
  CHECK(eventually([&] { return sandbox.processes("jeux-table").empty(); }));
  Dialogue(sandbox, visit_with("--table ours " + code)).expect("guest Ana plays White");

  const Tmux menu(sandbox, visit_with(""));
  menu.expect("3 seats free");
  menu.enter("anyone");
  menu.expect(" plays West");
  menu.expect("West guest-");
}

TEST_CASE("kiosk: the host's options are checked") {
  const Sandbox sandbox;
  for (const char* options :
       {"--kiosk --game tablut", "--max-level 3", "--kiosk --max-level 11", "--watch"}) {
    CAPTURE(options);
    CHECK(sandbox.run(fmt::format("jeux {}", options)).status == 2);
  }
  const Ran help = sandbox.run(visit_with("--help"));
  CHECK(mentions(help.out, "--invite"));
  CHECK_FALSE(mentions(help.out, "--load"));
}

}  // namespace jeux::testing
