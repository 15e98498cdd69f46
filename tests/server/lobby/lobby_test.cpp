#include <doctest/doctest.h>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "base/spelling.hpp"
#include "tests/support/dialogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

std::string at_kiosk(std::string_view command, std::string_view host = "") {
  return fmt::format("env SSH_ORIGINAL_COMMAND={} jeux --kiosk {}", shell_quoted(command), host);
}

/// Someone in a kiosk's lobby, in line mode.
struct Lounger : Dialogue {
  Lounger(const Sandbox& sandbox, std::string_view name, std::string_view caps = "")
      : Dialogue(sandbox, at_kiosk("lobby", fmt::format("--user {} {}", name, caps))) {
    expect("to play whoever comes");
  }

  void ask(std::string_view line, std::string_view answer) {
    say(line);
    expect(answer);
  }
};

TEST_CASE("lobby: people, seeks and games are told as they come, and a watcher is let in") {
  const TableSandbox sandbox;
  Lounger cid(sandbox, "cid");
  Lounger ana(sandbox, "ana");
  cid.expect("ana has come in");
  ana.ask("open tablut+linnaeus 5+3 side=black", "Your table is listed");
  const std::string command =
      cid.expect("Waiting for a player: Tablut+linnaeus, 5+3, rated (ana): ");
  Lounger bob(sandbox, "bob");
  bob.ask(command, "bob plays White");
  cid.expect("To watch: Tablut+linnaeus");
  cid.ask("watch ana", "You are watching");
  cid.ask("study", "a rated game allows no");
  cid.say("say good luck \x1b[2J");
  ana.expect("<cid> good luck ?[2J");
  ana.ask("mute cid", "cid is muted");
  cid.say("say unheard");
  bob.expect("<cid> unheard");
  bob.ask("resign", "bob 1338?");
  ana.expect("This is the lobby");
  cid.expect("This is the lobby");
  cid.ask("say still unheard", "<cid> still");
  ana.ask("player", "won 1, drew 0, lost 0");
  CHECK_FALSE(mentions(ana.heard(), "unheard"));
}

TEST_CASE("lobby: all who ask at once for whoever comes next are paired") {
  const TableSandbox sandbox;
  std::list<Lounger> people;
  for (const char* name : {"ana", "bob", "cid", "dot"}) people.emplace_back(sandbox, name);
  for (Lounger& person : people) person.say("next othello");
  CHECK(eventually([&] {
    return sandbox.run("cat state/jeux/kiosk/tables/*.pgn | grep -c 'Holder[12] '").out == "4\n";
  }));
  CHECK(sandbox.run("ls state/jeux/kiosk/tables/*.pgn | wc -l").out == "2\n");
}

TEST_CASE("lobby: one plays the computer while waiting, and is called to the table") {
  const TableSandbox sandbox;
  Lounger ana(sandbox, "ana");
  ana.ask("open othello side=black", "'practice'");
  ana.ask("practice", "level");
  ana.expect("Black to play");
  Lounger bob(sandbox, "bob");
  bob.ask("next", "bob plays White");
  ana.expect("Your table is ready");
  ana.expect("Clocks: ");
  ana.say("f5");
  bob.expect("(f5)");
}

TEST_CASE("lobby: a challenge reaches one person, who declines or accepts") {
  const TableSandbox sandbox;
  Lounger ana(sandbox, "ana");
  Lounger bob(sandbox, "bob");
  Lounger cid(sandbox, "cid");
  ana.expect("cid has come in");
  ana.ask("challenge dot toc", "Nobody else here is called 'dot'");
  ana.ask("challenge bob tablut+lineus", "linnaeus");
  ana.ask("challenge bob toc days friendly ai=north,east", "You have challenged bob");
  bob.expect("Challenges: Tock, no clock, friendly (ana): accept ana");
  bob.say("decline");
  ana.expect("bob declines your challenge");
  ana.ask("lobby", "This is the lobby");
  ana.ask("tables", "No table is open");
  ana.say("challenge bob tablut 3+2");
  bob.expect("Challenges: Tablut");
  bob.ask("accept ana", "bob plays");
  cid.ask("tables", "No table is open");
  CHECK_FALSE(mentions(cid.heard(), "Challenges"));
}

TEST_CASE("lobby: a table by invitation needs its code, and one with no clock waits for days") {
  const TableSandbox sandbox;
  {
    Lounger ana(sandbox, "ana");
    ana.say("open tablut days private side=white");
    const std::string command = ana.expect("in the lobby: ");
    Lounger bob(sandbox, "bob");
    bob.ask("join " + split(command)[1], "by invitation");
    bob.ask(command, "bob plays Black");
    ana.ask("e3-d3", "e3 to d3");
  }
  CHECK(eventually([&] { return sandbox.processes("jeux-table").empty(); }));
  CHECK(mentions(sandbox.run(at_kiosk("", "--user bob")).out, "(tablut, your turn)"));
  CHECK(mentions(sandbox.run(at_kiosk("", "--user ana")).out, "(tablut, your seat)"));
  Lounger ana(sandbox, "ana");
  Lounger bob(sandbox, "bob");
  bob.ask("join ana", "Black to play");
  bob.say("a4-b4");
  ana.expect("Your turn: Tablut, no clock");
}

TEST_CASE("lobby: it is no way round the silence of a game with hidden cards") {
  const TableSandbox sandbox;
  Lounger ana(sandbox, "ana");
  Lounger bob(sandbox, "bob");
  Lounger cid(sandbox, "cid");
  ana.ask("open toc ai=north,east", "listed");
  bob.ask("next", "bob plays");
  bob.ask("lobby", "This is the lobby");
  bob.ask("say play a king", "speak at its table");
  cid.ask("say play a queen", "<cid>");
  cid.ask("watch ana", "You are watching");
  cid.ask("say play a jack", "watchers cannot speak");
  bob.ask("who", "cid");
  ana.ask("clock", "Clocks");
  CHECK_FALSE(mentions(ana.heard() + bob.heard(), "<cid>"));
}

TEST_CASE("lobby: it is started again if its process is killed") {
  const TableSandbox sandbox;
  Lounger ana(sandbox, "ana");
  // It keeps no file open, so it is found by its environment.
  const std::string process = sandbox
                                  .run(fmt::format("for p in $(pgrep -x jeux-lobby); do grep -qzx "
                                                   "HOME={} /proc/$p/environ && echo $p; done",
                                                   shell_quoted(sandbox.path().string())))
                                  .out;
  REQUIRE(kill(static_cast<pid_t>(parse_decimal(split(process).at(0)).value()), SIGKILL) == 0);
  Lounger bob(sandbox, "bob");
  ana.expect("bob has come in");
  ana.say("say still here");
  bob.expect("<ana> still here");
}

TEST_CASE("lobby: a guest's name belongs to their code") {
  const TableSandbox sandbox;
  Dialogue ana(sandbox, at_kiosk("lobby"));
  const std::string code = ana.expect("To come back: ");
  ana.expect("you are guest-");
  ana.say("name <zoe>\nname Ana\nquit");
  ana.expect("A name takes up to");
  CHECK(ana.finish() == 0);
  const Ran other = sandbox.run(at_kiosk("lobby --name ANA"), "name anà\n");
  CHECK(mentions(other.err, "the name ANA belongs to another guest, so you are guest-"));
  CHECK(mentions(other.out, "The name anà belongs to another guest"));
  CHECK(mentions(sandbox.run(at_kiosk("lobby " + code)).out, "you are guest Ana."));

  for (const std::string& who :
       Words{"ana", split(code).back(), "guest:" + split(code).back().substr(0, 4)}) {
    CHECK(sandbox.run("jeux club --bar " + who).status == 0);
    CHECK(mentions(sandbox.run(at_kiosk("--name Other " + code)).err, "the host has barred you"));
    CHECK(sandbox.run("jeux club --unbar " + who).status == 0);
  }
  CHECK(sandbox.run(at_kiosk(code)).status == 0);
}

TEST_CASE("lobby: the host's caps and bars hold") {
  const TableSandbox sandbox;
  Lounger ana(sandbox, "ana", "--max-seeks 1 --max-chat 1 --max-level 2");
  Lounger pupil(sandbox, "pupil", "--max-chat 0");
  pupil.ask("say hello", "Chat is turned off here");
  ana.ask("say 1\nsay 2\nsay 3\nsay 4\nsay 5\nsay 6", "Not so fast");
  ana.ask("open toc ai=west level=3", "The highest level here is 2");
  ana.ask("open tablut 999+0", "The longest clock here");
  ana.ask("open tablut", "listed");
  ana.ask("lobby", "This is the lobby");
  ana.ask("open othello", "Too many of your tables");
  ana.ask("withdraw", "You have given up the seat");
  sandbox.run("jeux club --bar ana");
  ana.ask("say hello", "The host has barred you");
  ana.ask("open othello", "The host has barred you");
  pupil.ask("who", "ana");
  CHECK_FALSE(mentions(pupil.heard(), "<ana>"));
  for (const char* command : {"club --json", "club --bar x", "club --backup x", "games --out x"})
    CHECK(sandbox.run(at_kiosk(command)).status == 2);
}

TEST_CASE("lobby: a damaged store is named, play goes on, and the game counts once it is mended") {
  const TableSandbox sandbox;
  sandbox.run(at_kiosk(""));
  CHECK(sandbox.run("jeux club --backup copy.db").status == 0);
  sandbox.write("state/jeux/kiosk/club.db", "not a database, nor anything like one");
  Lounger ana(sandbox, "ana");
  CHECK(mentions(ana.heard(), "The club's store is damaged"));
  Lounger bob(sandbox, "bob");
  ana.ask("next tablut", "listed");
  bob.ask("next", "bob plays");
  bob.ask("resign", "The game is kept");
  CHECK(mentions(sandbox.run(at_kiosk("games --out -", "--user ana")).out, "resignation"));
  const Ran broken = sandbox.run("jeux club");
  CHECK(broken.status == 1);
  CHECK(mentions(broken.err, "1 game waits for the store"));
  CHECK(
      mentions(sandbox.run("mv copy.db state/jeux/kiosk/club.db; jeux club").out, "ana beat bob"));
}

TEST_CASE("lobby: the accounts of a host meet, and each keeps the game") {
  const TableSandbox sandbox;
  std::string other = "jeux lobby --user Bob";
  std::string name = "Bob";
  if (geteuid() == 0) {
    sandbox.run(fmt::format("chmod 1777 . && install -m 755 {} jeux && install -d -o 61002 theirs",
                            shell_quoted(program_path())));
    other =
        "setpriv --reuid 61002 --regid 61002 --clear-groups env XDG_STATE_HOME=$PWD/theirs ./jeux "
        "lobby --user Bob";
    name = "61002/Bob";
  }
  Dialogue ana(sandbox, "jeux lobby --user Ana");
  ana.expect("Nobody else is here yet");
  Dialogue bob(sandbox, other);
  ana.expect(name + " has come in");
  SUBCASE("by a seek") {
    ana.say("open tablut");
    bob.say(bob.expect("rated (Ana): "));
  }
  SUBCASE("by a challenge") {
    ana.say("challenge " + name + " tablut");
    bob.expect("Challenges: ");
    bob.say("accept");
  }
  ana.expect(name + " plays");
  ana.say("resign");
  bob.expect("This is the lobby");
  CHECK(mentions(sandbox.run("jeux games --user Ana").out, "won by"));
  CHECK(eventually([&] { return sandbox.run("ls */jeux/users/Bob/finished/*.pgn").status == 0; }));
  CHECK(mentions(sandbox.run("jeux club").out, name + " beat Ana"));
}

}  // namespace
}  // namespace jeux::testing
