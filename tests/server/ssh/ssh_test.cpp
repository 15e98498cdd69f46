#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

#include "src/server/kiosk/slots.hpp"
#include "tests/server/ssh/ssh_server.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

using Setup = SshServer::Setup;

std::string remote_jeux(std::string_view options) {
  return shell_quoted(fmt::format("{} {}", shell_quoted(program_path()), options));
}

/// For a terminal whose connection `cut` can end with no goodbye.
std::string cuttable(const std::string& ssh) {
  return "sh -c " + shell_quoted("echo $$ >ssh.pid; exec " + ssh);
}

void cut(const SshServer& server) {
  REQUIRE(server.sandbox().run("kill -KILL $(cat ssh.pid)").status == 0);
}

/// The word that follows a text, from one look at the screen, which may be half drawn.
std::string word_after(const Tmux& terminal, std::string_view text, std::size_t length) {
  std::string word;
  REQUIRE(eventually([&] {
    const std::string screen = terminal.screen();
    const std::size_t found = screen.rfind(text);
    word = found == std::string::npos ? "" : screen.substr(found + text.size(), length);
    return word.size() == length && word.find_first_of(" \n") == std::string::npos;
  }));
  return word;
}

std::string code_on(const Tmux& terminal) {
  return "--code " + word_after(terminal, "--code ", 19);
}

}  // namespace

TEST_CASE("ssh: an unknown TERM and a missing locale do no harm") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::Shell);
  const std::string play = server.ssh("-t " + remote_jeux("--game tablut --ai black"));
  const Tmux terminal(server.sandbox(), "TERM=xterm-of-tomorrow LANG=fr_ZZ.UTF-8 " + play);
  terminal.expect("F2 conseil");
  terminal.expect("┼───┼");
  terminal.press("Enter Left Enter");
  terminal.expect("e3-d3");
  terminal.press("F10");
  terminal.expect("exit 0");
  Tmux(server.sandbox(), "TERM=dumb LANG=C " + play).expect("Type a move");
}

TEST_CASE("ssh: a game that is cut off in mid-search is resumed") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::Shell);
  const std::string game = remote_jeux("--game tablut --level 10");
  SUBCASE("with a terminal") {
    const Tmux terminal(server.sandbox(), cuttable(server.ssh("-t " + game)));
    terminal.expect("White to play");
    terminal.enter("e3-b3");
    terminal.expect("thinking");
    cut(server);
  }
  SUBCASE("without") {
    Dialogue lines(server.sandbox(), server.ssh(game));
    lines.expect("White to play");
    lines.say("e3-b3");
    lines.expect("e3 to b3");
  }
  REQUIRE(server.empties());
  const Ran resumed =
      server.sandbox().run(server.ssh(remote_jeux("--resume --ai none")), "history\n");
  CHECK(resumed.status == 0);
  CHECK(mentions(resumed.out, "1. White e3-b3"));
}

TEST_CASE("ssh: a visitor whose search never ends goes with their line") {
  if (!SshServer::is_possible()) return;
  const SshServer server(Setup::Guests);
  server.sandbox().write(".config/jeux/kiosk.toml", "max-searches = 1\n");
  server.sandbox().run(server.ssh("-T"));
  REQUIRE(server.empties());
  const Descriptor place =
      server::kiosk::Slots(server.sandbox().path() / ".local/state/jeux/kiosk/searches.lock", 1)
          .take();
  Dialogue lines(server.sandbox(), server.ssh("tablut --ai white"));
  lines.expect("Black: you");
  // The lobby's process bears that name too, until it has detached itself.
  REQUIRE(eventually([&] { return server.sandbox().processes("jeux").size() == 1; }));
  lines.kill();
  CHECK(server.empties());
}

TEST_CASE("ssh: a guest plays from the menu, is cut off, and comes back by their code") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::Guests);
  const Tmux first(server.sandbox(), cuttable(server.ssh("-t")));
  first.expect("type to search");
  first.enter("tablut");
  first.expect("Start the game");
  // The usual rules, in place of the fair form, and their first seat.
  first.press("Down Down Down Down Enter Home Up Up Up Enter Up Enter Home Enter");
  first.expect("is this game new to you?");
  first.press("Down Enter");
  first.expect("White to play");
  first.enter("e3-d3");
  first.expect("Black: ");
  const std::string code = code_on(first);
  cut(server);
  REQUIRE(server.empties());

  const Tmux second(server.sandbox(), server.ssh("-t -- --resume " + code));
  second.expect("e3-d3");
  second.enter(":resign");
  second.expect("Victory for Black");
  const std::string log = server.sandbox().read(".local/state/jeux/kiosk/visits.log");
  CHECK(std::ranges::count(log, '\n') == 2);
  CHECK(mentions(log, "from=\"127.0.0.1\""));
  CHECK_FALSE(mentions(log, code.substr(7)));
}

TEST_CASE("ssh: a whole game is played in line mode") {
  if (!SshServer::is_possible()) return;
  const SshServer server(Setup::Guests);
  const Ran ran = server.sandbox().run(server.ssh("-- --game tablut --ai all --level 1 --seed 1"));
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, "Result: "));
}

TEST_CASE("ssh: the kiosk refuses programs, files and forwarding") {
  if (!SshServer::is_possible()) return;
  for (const Setup setup : {Setup::Guests, Setup::NamedKeys}) {
    const SshServer server(setup);
    const Sandbox& sandbox = server.sandbox();
    const std::string trace = (sandbox.path() / "trace").string();
    for (const std::string& command :
         {"touch " + trace, "tablut; touch " + trace, "--game $(touch " + trace + ")",
          "tablut --save " + trace, "--load " + trace, std::string("--user bob"),
          std::string("match --game tablut"), std::string("tablut --level 10"),
          std::string("--table t --game toc --seed 1")}) {
      CAPTURE(command);
      CHECK(sandbox.run(server.ssh("-- " + shell_quoted(command))).status == 2);
    }
    CHECK(sandbox.run(server.ssh("-s sftp")).status == 2);
    CHECK(mentions(sandbox.run(server.ssh("tablut"), "save " + trace + "\n").out,
                   "no file can be named"));
    CHECK_FALSE(std::filesystem::exists(trace));
    CHECK(mentions(sandbox.run(server.ssh(fmt::format("-W 127.0.0.1:{}", server.port()))).err,
                   "administratively prohibited"));
    CHECK(mentions(sandbox
                       .run(server.ssh(fmt::format(
                           "-o ExitOnForwardFailure=yes -R 0:127.0.0.1:{} tablut", server.port())))
                       .err,
                   "remote port forwarding failed"));
    sandbox.run(server.ssh("-o SetEnv=XDG_STATE_HOME=" + trace + " tablut"));
    CHECK_FALSE(std::filesystem::exists(trace));
  }
}

TEST_CASE("ssh: each key has its own saves") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::NamedKeys);
  const Sandbox& sandbox = server.sandbox();
  CHECK(sandbox.run(server.ssh("tablut --ai none", "zoe"), "e3-d3\n").status == 0);
  CHECK(sandbox.run(server.ssh("-- --resume", "bob")).status == 1);
  Tmux(sandbox, server.ssh("-t -- --resume", "zoe")).expect("e3-d3");
}

TEST_CASE(
    "ssh: two strangers go from the bare command to a rated game, a flag, a claim and a record") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::Guests);
  const Sandbox& sandbox = server.sandbox();
  sandbox.write(".config/jeux/kiosk.toml", "max-absence = 1\n");
  const Tmux ana(sandbox, server.ssh("-t"));
  const std::string code = code_on(ana);
  const Tmux bob(sandbox, cuttable(server.ssh("-t", "bob")));
  ana.expect("2 here");
  for (const auto& [screen, name] : {std::pair(&ana, "Ana"), std::pair(&bob, "Bob")}) {
    screen->expect("Play other people");
    screen->press("Enter");
    screen->expect("Play whoever comes next");
    screen->enter(std::string(":name ") + name);
    screen->expect("belongs to your code");
  }
  bob.enter("shall we play?");
  ana.expect("<guest Bob> shall we play?");

  ana.press("Enter");
  ana.expect("Wait for a player");
  ana.type("tablut");
  ana.press("Down Down Down Down Down Right Enter");
  ana.expect("Your table is listed");
  bob.expect("Tablut+linnaeus, 10+5, rated");
  bob.press("Enter");
  ana.expect("guest Bob plays White");
  ana.press("F2");
  ana.expect("A rated game allows no hint");
  ana.enter("d1-c1");
  bob.expect("d1-c1");
  bob.enter(":resign");
  ana.expect("guest Ana 1662? (+162)");

  for (const Tmux* screen : {&ana, &bob}) screen->press("F9");
  ana.expect("Here: 2");
  ana.enter(":challenge Bob tablut 0.02+0 side=black");
  bob.expect("Challenges");
  bob.press("Home Enter");
  for (const Tmux* screen : {&ana, &bob})
    screen->expect("Victory for Black: the other side ran out of time.");

  for (const Tmux* screen : {&ana, &bob}) screen->press("F9");
  bob.expect("Here: 2");
  bob.enter(":open tablut side=white");
  bob.expect("Your table is listed");
  ana.expect("Waiting for a player");
  ana.enter(":join Bob");
  bob.expect("guest Ana plays Black");
  bob.enter("e3-c3");
  ana.expect("e3-c3");
  cut(server);
  ana.expect("guest Bob has been away for too long");
  ana.enter(":claim");
  ana.expect("Victory for Black: abandonment.");
  const std::string id = word_after(ana, "Kept as ", 8);
  ana.press("F10");

  sandbox.write("fetched.pgn", sandbox.run(server.ssh("club --record " + id)).out);
  CHECK(mentions(sandbox.read("fetched.pgn"), "e3-c3 {[%clk 0:"));
  CHECK(mentions(sandbox.run("jeux replay --json fetched.pgn").out,
                 R"("result":"p2win","reason":"abandonment")"));
  sandbox.write("own.pgn", sandbox.run(server.ssh("games --out - " + code)).out);
  CHECK(sandbox.run("jeux replay --json own.pgn | wc -l").out == "3\n");
  const std::string club = sandbox.run("env -u XDG_STATE_HOME jeux club --json").out;
  CHECK(mentions(club, R"("against":"guest Bob","game":"tablut","wins":3,"draws":0,"losses":0)"));
  CHECK_FALSE(
      mentions(club + sandbox.read("fetched.pgn") + sandbox.read("own.pgn"), code.substr(7)));
}

TEST_CASE("ssh: two guests share a table, in two languages, across a reconnection") {
  if (!SshServer::gives_terminals()) return;
  const SshServer server(Setup::Guests);
  const Sandbox& sandbox = server.sandbox();
  Dialogue ana(sandbox, server.ssh("-- --table friday --game tablut --name Ana"));
  const std::string ana_code = ana.expect("To come back: ");
  const std::string way_in = ana.expect("To join: ");
  const Tmux bob(sandbox, "LANG=fr_FR.UTF-8 " + cuttable(server.ssh("-t -- --name Bob " + way_in)));
  bob.expect("F2 conseil");
  ana.expect("Bob plays Black");
  ana.say("e3-d3");
  bob.expect("e3-d3");
  ana.say("d3-e3");
  ana.expect("it is not your turn");

  const std::string bob_code = code_on(bob);
  cut(server);
  ana.expect("Bob is away");
  const Tmux bob_again(sandbox, server.ssh("-t -- --table friday " + bob_code));
  bob_again.expect("Black to play");
  ana.kill();
  bob_again.expect("Ana is away");
  bob_again.enter("a4-b4");
  bob_again.expect("a4 to b4");

  Dialogue ana_again(sandbox, server.ssh("-- --table friday " + ana_code));
  ana_again.expect("White to play");
  bob_again.press("F3");
  ana_again.expect("Black asks to undo");
  ana_again.say("undo");
  bob_again.expect("The turn is taken back");
  ana_again.say("resign");
  ana_again.expect("Result: p2win");
  bob_again.expect("Victory for Black");
}

}  // namespace jeux::testing
