#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>

#include "base/wrapping.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

constexpr const char* moulin_with_a_mistake =
    "[Game \"moulin\"]\n\n1. d6 a1 2. b4 d1 3. e5 g1 xd6 *\n";

void click_on_text(const Tmux& tmux, std::string_view text, int rows_below = 0) {
  tmux.expect(text);
  const std::string screen = "\n" + tmux.screen();
  const std::string before = screen.substr(0, screen.find(text));
  tmux.click(width_of(before.substr(before.rfind('\n') + 1)),
             static_cast<int>(std::ranges::count(before, '\n')) - 1 + rows_below);
}

}  // namespace

TEST_CASE("study screen: a variation is played by the cursor, promoted and deleted") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux study --game othello --moves 'f5 d6' --no-animation --hash 1");
  tmux.expect("For Black, depth");
  tmux.press("Left Tab");
  tmux.expect("Enter pick");
  tmux.enter("f6");
  tmux.expect("(variation)");
  tmux.expect("f6 (d6)");
  tmux.press("Tab Enter");
  tmux.expect("3▸");
  tmux.press("DC");
  tmux.expect("Deleted");
  tmux.enter(":promote");
  tmux.expect("now the main line");
  tmux.enter(":comment the diagonal");
  // On the main line the move is judged, so a mark may come before the star.
  tmux.expect("* (d6)");
  tmux.press("F10");
  tmux.expect("The study is saved");
  CHECK(mentions(sandbox.run("cat state/jeux/studies/*").out, "1. f5 f6 {the diagonal} (1... d6)"));
}

TEST_CASE("study screen: the editor sets up a position by keys, and says when it is impossible") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux study --game awale --hash 1");
  click_on_text(tmux, "<Edit>");
  tmux.expect("48 seeds in all");
  tmux.enter("7");
  tmux.expect("must hold 48 seeds");
  tmux.press("F7 Right DC DC DC");
  tmux.expect("The position is possible");
  tmux.press("Tab Right F7");
  tmux.expect("North to play");
  tmux.enter(":copy position");
  tmux.expect("7,1,4,4,4,4 4,4,4,4,4,4 0,0 2");
}

TEST_CASE("study screen: a mistake is shown where it was made, and tried again") {
  const Sandbox sandbox;
  sandbox.write("game.pgn", moulin_with_a_mistake);
  const Tmux tmux(sandbox, "jeux study game.pgn --no-animation --hash 1");
  tmux.press("F6");
  tmux.expect("accuracy");
  tmux.enter(":goto 4");
  tmux.expect("better was g1");
  tmux.expect("close a mill at g1");
  tmux.enter(":retry white");
  tmux.expect("Try again: 1 of");
  // The search may also doubt the moves before it.
  for (int set = 2; !mentions(tmux.screen(), "went e5"); ++set) {
    tmux.press("F8");
    tmux.expect("Try again: " + std::to_string(set));
  }
  tmux.enter("e3");
  tmux.expect("Not quite.");
  tmux.enter("g1");
  tmux.expect("Well done!");
  tmux.press("Enter");
  tmux.expect("Found at the first try: 0 of");
}

TEST_CASE("study screen: a record is pasted whole, and a bad one changes nothing") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux study --game moulin --moves g7 --hash 1");
  tmux.expect("Black to play");
  tmux.type("\x1b[200~a1\rd1 d1\x1b[201~");
  tmux.expect("occupied");
  tmux.expect("1▸");
  tmux.type("\x1b[200~[Game \"awale\"]\r\r1. A a\r2. B *\x1b[201~");
  tmux.expect("This is game 2 of 2");
  tmux.expect("Oware");
}

TEST_CASE("study screen: a finished game leads to it, and it to a new game") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux --game othello --ai none --moves 'f5 d6 c3' --no-animation");
  tmux.enter("resign");
  click_on_text(tmux, "<Study>");
  tmux.expect("For Black");
  tmux.press("Escape");
  tmux.expect("Rematch");
  tmux.press("F6");
  click_on_text(tmux, "Outlook", 2);
  tmux.expect("Review: 1 of 3");
  tmux.press("F7");
  click_on_text(tmux, "<Play on>");
  tmux.expect("White you");
}

TEST_CASE("games screen: a game is found by typing, and reopened") {
  const Sandbox sandbox;
  sandbox.run("jeux --game awale --ai none --names Ana,Max", "A\n");
  sandbox.run("jeux --game tablut --ai none", "e3-b3\n");
  const Tmux tmux(sandbox, "jeux games");
  tmux.expect("Tablut");
  tmux.type("max");
  tmux.expect_gone("Tablut");
  tmux.press("Enter");
  tmux.expect("North Max");
}

TEST_CASE("study screen: the answer to why takes the place of the reason on show") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox,
                  "jeux study --game tablut --hash 1 --position "
                  "'........./..B....../........./B.K....../........./......W../.......B./"
                  "..B....../......... 1'");
  tmux.expect("win at once");
  tmux.type(":why");
  tmux.expect("> :why");
  tmux.press("Enter");
  tmux.expect_gone("> :why");
  const std::string screen = tmux.screen();
  REQUIRE(mentions(screen, "win at once"));
  CHECK_MESSAGE(screen.find("win at once") == screen.rfind("win at once"), screen);
}

}  // namespace jeux::testing
