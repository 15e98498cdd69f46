#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {

TEST_CASE("full screen: a game is kept for a throw made by hand, or a move that was undone") {
  for (const auto& [options, lines, kept] :
       {std::tuple{"linotte --manual-dice", Words{"@24566"}, "@24566"},
        std::tuple{"tablut --ai none", Words{"e3-c3", ":undo"}, "(1. e3-c3)"}}) {
    const Sandbox sandbox;
    const Tmux tmux(sandbox, fmt::format("jeux --game {} --no-animation", options));
    tmux.expect("F10");
    for (const std::string& line : lines) tmux.enter(line);
    tmux.enter(":quit");
    tmux.expect("exit 0");
    CHECK(mentions(sandbox.run("cat state/jeux/unfinished/*.pgn").out, kept));
  }
}

TEST_CASE("full screen: a move by cursor, one by typing and one by mouse, then undo") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux --game tablut --ai none --no-animation");
  tmux.expect("[○]");
  tmux.press("Enter");
  tmux.expect("(○)");
  tmux.press("Left Left Space");
  tmux.expect("White: e3 to c3.");
  tmux.enter("A4 B3");
  tmux.expect("along its row or its column");
  tmux.enter("a4a3");
  tmux.expect("Black: a4 to a3.");
  tmux.click(22, 5);
  tmux.click(30, 5);
  tmux.expect("White: e7 to g7.");
  tmux.press("F3");
  tmux.expect_gone("e7-g7");
  tmux.enter(":redo");
  tmux.expect("e7-g7");
  tmux.enter(":quit");
  tmux.expect("exit 0");
}

TEST_CASE("full screen: the menu leads to a game, its end, its review and its result") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux");
  tmux.expect("type to search");
  tmux.press("Tab");
  tmux.enter("Zoé");
  tmux.enter("tabl");
  tmux.expect("[x] Fair form");
  tmux.press("Up Right Right Right Up Up Enter Up Enter Home Enter");
  tmux.expect("is this game new to you?");
  tmux.press("Down Enter");
  tmux.expect("Tablut (linnaeus)");
  tmux.expect("White to play");
  tmux.enter("resign");
  tmux.expect("Victory for Black: resignation.");
  tmux.press("Right Right Enter End");
  tmux.expect("Review: 1 of 1");
  tmux.press("q Right Right Enter");
  tmux.type("tabl");
  tmux.expect("level 3: 1 loss");
}

TEST_CASE("full screen: the footer, the list of turns and the graph answer to the mouse") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux --game othello --ai none --moves 'f5 d6 c3 d3' --graphics ascii");
  const auto click_on = [&](std::string_view text, int rows_below = 0) {
    tmux.expect(text);
    const std::string screen = tmux.screen();
    const std::string before = screen.substr(0, screen.find(text));
    tmux.click(static_cast<int>(before.size() - before.rfind('\n') - 1),
               static_cast<int>(std::ranges::count(before, '\n')) + rows_below);
  };
  click_on("undo");
  tmux.expect("taken back");
  click_on(" d6");
  tmux.expect("Review: 2 of 3");
  click_on("Outlook", 2);
  tmux.expect("Review: 1 of 3");
  click_on("back");
  click_on("quit");
  tmux.expect("exit 0");
}

TEST_CASE("full screen: help scrolls, and Escape closes it") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux --game tablut");
  tmux.expect("White to play");
  tmux.type("?");
  tmux.expect("like a rook");
  tmux.press("End");
  tmux.expect(":resign");
  tmux.press("Escape");
  tmux.expect("White to play");
}

TEST_CASE("full screen: a small window says what it needs and loses nothing") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "jeux --game tablut --ai none");
  tmux.expect("White to play");
  tmux.type("e3-");
  tmux.run("resize-window -x 50 -y 10");
  tmux.expect("too small");
  tmux.run("resize-window -x 130 -y 50");
  tmux.expect("▄▄▄▄▄▄");
  tmux.enter("b3");
  tmux.expect("White: e3 to b3.");
}

TEST_CASE("full screen: it is in French where no French locale is installed") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "LC_ALL=fr_XX.UTF-8 jeux --game tablut");
  tmux.expect("Entrée choisir");
  tmux.expect("┼");
  tmux.enter("annuler");
  tmux.expect("Il n'y a rien à annuler.");
}

TEST_CASE("full screen: every game opens at 80 by 24, as xterm and as vt100") {
  const Sandbox sandbox;
  std::string ids;
  for (const Entry& entry : catalogue()) ids += fmt::format(" {}", entry.id);
  for (const std::string type : {"xterm", "vt100"}) {
    const Tmux tmux(sandbox,
                    fmt::format("for id in{}; do TERM={} jeux --game $id --ai none --no-auto-play "
                                "--no-animation; done",
                                ids, type));
    for (const Entry& entry : catalogue()) {
      tmux.expect(type == "vt100" ? to_ascii(entry.name) : entry.name);
      tmux.expect("? help");
      const std::string screen = tmux.screen();
      if (type == "vt100") CHECK(screen == to_ascii(screen));
      tmux.enter(":quit");
    }
    tmux.expect("exit 0");
  }
}

TEST_CASE("full screen: replay steps through a record") {
  const Sandbox sandbox;
  sandbox.write("game", "e3-b3 {an old favourite} a4-a3");
  const Tmux tmux(sandbox, "jeux replay --game tablut game");
  tmux.expect("Review: 0 of 2");
  tmux.press("Right");
  tmux.expect("an old favourite");
  tmux.type("q");
  tmux.expect("exit 0");
}

}  // namespace jeux::testing
