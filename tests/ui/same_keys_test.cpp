// A key or a word that is learned on one screen does the same on the others.

#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {

TEST_CASE("same keys: a typed quit leaves every screen") {
  const Sandbox sandbox;
  for (const auto& [command, sign] : {std::pair{"jeux games", "My games"},
                                      {"jeux lobby", "F10"},
                                      {"jeux learn awale", "Lesson 1"},
                                      {"jeux play awale", "South to play"}}) {
    CAPTURE(command);
    const Tmux tmux(sandbox, command);
    tmux.expect(sign);
    tmux.enter("quit");
    tmux.expect("exit 0");
  }
}

TEST_CASE("same words: exit is quit on every screen") {
  const Sandbox sandbox;
  for (const char* command : {"jeux", "jeux games", "jeux lobby"}) {
    CAPTURE(command);
    const Tmux tmux(sandbox, command);
    tmux.expect("F10");
    tmux.enter("exit");
    tmux.expect("exit 0");
    const std::string plain = std::string(command) + " --plain";
    CHECK(sandbox.run(plain, "exit\nhelp\n").out == sandbox.run(plain, "quit\n").out);
  }
}

TEST_CASE("same words: in the menu, a search may begin with a command of a game") {
  const Sandbox sandbox;
  CHECK(mentions(sandbox.run("jeux --plain", "new zealand\n").out, "mu-torere (New Zealand)"));
  const Tmux tmux(sandbox, "jeux");
  tmux.expect("type to search");
  tmux.enter("new zealand");
  tmux.expect("Start the game");
}

TEST_CASE("same keys: ? shows the rules over the lessons, and F9 goes back one screen") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux learn tablut");
  tmux.expect("Lesson 1");
  tmux.press("F9");
  tmux.expect("Tablut: the lessons");
  tmux.type("?");
  tmux.expect("next page");
  tmux.press("F9");
  tmux.expect("Tablut: the lessons");
}

TEST_CASE("same keys: F9 and Esc leave the editor, and not the study") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux play awale --hash 1");
  tmux.expect("South to play");
  tmux.press("F7");
  for (const char* key : {"F9", "Escape", "F9"}) {
    tmux.expect("best line");
    tmux.enter(":edit");
    tmux.expect("The position is possible.");
    tmux.press(key);
    tmux.expect_gone("The position is possible.");
  }
  tmux.expect("best line");
}

TEST_CASE("same keys: Esc clears a search before it leaves the form for a new table") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux lobby");
  tmux.expect("Open a table");
  tmux.enter(":open");
  tmux.type("zzz");
  tmux.expect("A new table  zzz");
  tmux.press("Escape");
  tmux.expect_gone("zzz");
  tmux.expect("A new table");
  tmux.press("Escape");
  tmux.expect("Play whoever comes next");
}

TEST_CASE("same keys: Esc clears a search before it leaves the list of games") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux games");
  tmux.expect("My games");
  tmux.type("zzz");
  tmux.expect("Nothing fits this search.");
  tmux.press("Escape");
  tmux.expect("type to search");
}

TEST_CASE("same keys: a key that closely follows Esc is not lost") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux games");
  tmux.expect("My games");
  tmux.type("zzz");
  tmux.expect("Nothing fits this search.");
  tmux.type("\033tablut");
  tmux.expect("> tablut");
}

TEST_CASE("same words: the help of a lesson has only what a lesson takes") {
  const Sandbox sandbox;
  const std::string help = sandbox.run("jeux learn awale --plain", "help\n").out;
  CHECK(mentions(help, "\nsolution "));
  CHECK(mentions(help, "to the list of lessons"));
  for (const char* absent : {"\nresign ", "\nlevel ", "\nlobby ", "--resume"})
    CHECK_MESSAGE(!mentions(help, absent), absent);

  const Tmux tmux(sandbox, "jeux learn awale");
  tmux.expect("F9 back");
  tmux.type("?");
  tmux.expect("skip, go back, quit");
  tmux.press("End");
  tmux.expect("to the list of lessons");
  CHECK(!mentions(tmux.screen(), ":lobby"));
}

TEST_CASE("same words: a game's name alone is --game") {
  const Sandbox sandbox;
  CHECK(sandbox.run("jeux perft tablut --depth 1").out == "56\n");
  CHECK(mentions(sandbox.run("jeux perft tablot --depth 1").err, "did you mean 'tablut'"));
  for (const char* twice : {"tablut othello", "othello --game tablut"}) {
    const Ran ran = sandbox.run(std::string("jeux perft --depth 1 ") + twice);
    CHECK(ran.status == 2);
    CHECK(mentions(ran.err, "'othello' is not expected here"));
  }
  CHECK(mentions(sandbox.run("jeux analyze a.pgn b.pgn").err, "'b.pgn' is not expected here"));
}

TEST_CASE("same words: progress counts the lessons that the course has") {
  const Sandbox sandbox;
  const Ran lesson = sandbox.run("jeux learn awale --plain", "B\nC\n");
  CHECK(mentions(lesson.out, "Lesson 1 of 7"));
  CHECK(mentions(sandbox.run("jeux progress").out, "1/7"));
}

TEST_CASE("same words: progress counts the lesson of a variant once it is done") {
  const Sandbox sandbox;
  CHECK(mentions(sandbox.run("jeux learn --lesson awale-abapa --plain", "F\n").out, "Well done"));
  CHECK(mentions(sandbox.run("jeux progress").out, "1/8"));
}

}  // namespace jeux::testing
