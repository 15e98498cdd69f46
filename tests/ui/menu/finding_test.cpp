#include <doctest/doctest.h>

#include <algorithm>

#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/guide/guide.hpp"
#include "src/ui/menu/menu_view.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

std::string games_found_by(std::string_view text) {
  Words ids;
  for (const Entry* entry : search_games(text)) ids.emplace_back(entry->id);
  std::ranges::sort(ids);
  return join(ids, " ");
}

TEST_CASE("menu: the search knows families, continents and dice, whatever the language") {
  const std::string sowing = "awale ayo lontu-holo pallankulli";
  const std::string dice = "ashtapada linotte nyout puluc sadurangam senet";
  for (const Language each : {Language::French, Language::English}) {
    set_language(each);
    CHECK(games_found_by("mancala") == sowing);
    CHECK(games_found_by("Semailles") == sowing);
    CHECK(games_found_by("hnefatafl") == "tablut");
    CHECK(games_found_by("hnef") == "tablut");
    CHECK(games_found_by("marelle") == "fettas luk-tsut-qi moulin neuf-routes tonkin");
    CHECK(games_found_by("afrique") == "awale ayo dra fanorona felli fettas seega senet wali yote");
    CHECK(games_found_by("dés") == dice);
    CHECK(games_found_by("jeux de dés") == dice);
    CHECK(games_found_by("african dice games") == "senet");
    CHECK(games_found_by("zzz").empty());
  }
}

TEST_CASE("menu: typing a game's id selects that game") {
  for (const Entry& entry : catalogue()) {
    const auto rows = ui::menu::menu_rows({}, entry.id);
    CHECK(rows.at(ui::menu::first_choice(rows, entry.id)).entry == &entry);
  }
}

TEST_CASE("menu: every game shows its four facts whole, in a small window and either language") {
  CHECK(facts_of(find_entry("nyout"))[0] == "2 to 4 players");
  for (const Language each : {Language::French, Language::English}) {
    set_language(each);
    for (const Entry& entry : catalogue()) {
      CAPTURE(entry.id);
      REQUIRE(profile_of(entry) != nullptr);
      CHECK(profile_of(entry)->turns > 0);
      ui::menu::MenuView view{.rows = {{"heading"}, {"game", "", &entry}}, .selected = 1};
      view.preview = make_game(entry.id)->start();
      ui::render::Rect list;
      const std::string screen = join(draw_menu(view, {80, 24}, {}, list).canvas.lines(), "\n");
      for (const std::string& fact : facts_of(entry)) CHECK_MESSAGE(mentions(screen, fact), fact);
    }
  }
}

TEST_CASE("menu: a newcomer is proposed the auto level, and others their own") {
  const Entry& tablut = find_entry("tablut");
  const storage::Results results{{"tablut", 3, 1}};
  CHECK(ui::menu::proposed_level({}, {}, tablut) == storage::auto_level);
  CHECK(ui::menu::proposed_level({}, results, tablut) == 3);
  CHECK(ui::menu::proposed_level({}, results, find_entry("awale")) == storage::auto_level);
  CHECK(ui::menu::proposed_level({.usual_level = 9, .level_cap = 7}, {}, tablut) == 7);
}

TEST_CASE("menu: line mode searches, shows progress and leads to puzzles") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux", "mancala\nsearch océanie\ntablu\nprogress\npuzzle awale\n");
  CHECK(mentions(ran.out, "Start here: "));
  CHECK(mentions(ran.out, "\nayo (Nigeria (the Yoruba)): 2 players, "));
  CHECK(mentions(ran.out, "easy, blocking."));
  CHECK(mentions(ran.out, "did you mean 'tablut'"));
  CHECK(mentions(ran.out, "Nothing yet"));
  CHECK(mentions(ran.out, "Puzzle 1"));
}

TEST_CASE("menu: the full screen leads to progress, the day's puzzle and a game's puzzles") {
  const Sandbox sandbox;
  sandbox.write("state/jeux/users/Ali/results.txt", "f77203eaf30d awale 2 won\n");
  const Tmux tmux(sandbox, "jeux");
  tmux.expect("Start here");
  tmux.enter("pupils");
  tmux.expect("1-0-0");
  tmux.press("q C-u");
  tmux.enter("of the day");
  tmux.expect("Puzzle of the day (");
  tmux.press("F9");
  tmux.expect("Start here");
  tmux.enter("awale");
  tmux.expect("‹ auto ›");
  tmux.press("Down Down Enter");
  tmux.expect("Puzzle 1 (easy)");
}

}  // namespace
}  // namespace jeux::testing
