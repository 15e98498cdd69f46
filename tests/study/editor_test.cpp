#include <doctest/doctest.h>

#include <ostream>

#include "base/error.hpp"
#include "src/study/editor_input.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// How many of each colour stand on each point of play, with the colour on top last.
std::vector<std::vector<std::pair<Colour, int>>> colours_on(const Game& game, const Scene& scene) {
  std::vector<std::vector<std::pair<Colour, int>>> piles(scene.points.size());
  for (std::size_t point = 0; point < piles.size(); ++point) {
    const Site& site = game.plan().sites[point];
    if (site.form == Form::Tray) continue;
    for (const Piece& piece : scene.points[point]) {
      if (piles[point].empty() || piles[point].back().first != piece.colour)
        piles[point].emplace_back(piece.colour, 0);
      piles[point].back().second += piece.count;
    }
    if (site.safe || site.role != Role::Plain) std::ranges::sort(piles[point]);
  }
  return piles;
}

study::Editor editor_of(std::string_view game) {
  return study::Editor(*make_game(game)->start());
}

}  // namespace

TEST_CASE(
    "editor: in every rule set, it shows a position and builds it again from an empty board") {
  for (const std::string& name : every_rule_set()) {
    const std::unique_ptr<Position> position = walk(name, 40, 5);
    while (position->mid_turn()) position->undo();
    const Game& game = position->game();
    const study::Editor shown(*position);
    const std::string text = position->text();
    INFO(name, ": ", text);
    REQUIRE(shown.fault().empty());
    CHECK(game.start_from(shown.text())->hash() == position->hash());
    CHECK((colours_on(game, shown.scene()) == colours_on(game, position->scene(every_seat))));

    study::Editor built = shown;
    built.clear();
    const Scene wanted = shown.scene();
    const Scene left = built.scene();
    for (int point = 0; point < game.board().size(); ++point) {
      for (Piece piece : left.points[point].empty() ? wanted.points[point] : std::vector<Piece>{}) {
        const bool whole =
            std::ranges::count(built.brushes(), piece, &study::Editor::Brush::piece) > 0;
        for (int count = whole ? 1 : std::exchange(piece.count, 1); count > 0; --count)
          built.put(piece, point);
      }
    }
    for (const study::Editor::Setting& setting : shown.settings())
      built.set(setting, setting.value);
    REQUIRE_MESSAGE(built.fault().empty(), built.text());
    CHECK(game.start_from(built.text())->hash() == position->hash());
  }
}

TEST_CASE("editor: a piece comes out of its owner's hand, and the one king moves") {
  study::Editor moulin = editor_of("moulin");
  study::put_typed(moulin, "white a1 D1");
  study::put_typed(moulin, "noirs g7");
  CHECK(moulin.text().ends_with(" 1 7,8 0"));
  study::set_typed(moulin, "hand white 3");
  CHECK(moulin.text().ends_with(" 1 3,8 0"));
  study::set_typed(moulin, "pieces in hand 4,5");
  CHECK(moulin.text().ends_with(" 1 4,5 0"));

  study::Editor tablut = editor_of("tablut");
  study::put_typed(tablut, "king c3");
  CHECK(tablut.fault().empty());
  CHECK(tablut.scene().points[tablut.game().board().point("e5")].empty());
}

TEST_CASE("editor: it says why a position is impossible") {
  study::Editor awale = editor_of("awale");
  study::put_typed(awale, "7 A");
  CHECK(mentions(awale.fault(), "must hold 48 seeds"));
  study::put_typed(awale, "1 a");
  CHECK(awale.fault().empty());
  CHECK(awale.text().starts_with("7,4,4,4,4,4 1,4,4,4,4,4"));

  study::Editor tablut = editor_of("tablut");
  study::remove_typed(tablut, "e5 e4");
  study::put_typed(tablut, "white e5");
  CHECK(mentions(tablut.fault(), "only the king may stop on the throne"));
}

TEST_CASE("editor: Toc's hands and Othello's turn can be set") {
  study::Editor toc = editor_of("toc");
  for (const char* setting :
       {"hand south A K 4", "hand west 2", "hand north 7", "hand east Q", "due play"})
    study::set_typed(toc, setting);
  toc.set_turn(0);
  REQUIRE_MESSAGE(toc.fault().empty(), toc.text());
  CHECK(toc.game().start_from(toc.text())->scene(0).hand.size() == 3);

  study::Editor othello = editor_of("othello");
  othello.set_turn(1);
  CHECK(othello.text().ends_with(" O"));
}

TEST_CASE("editor: a command with a fault changes nothing") {
  study::Editor editor = editor_of("moulin");
  const std::string before = editor.text();
  for (const char* wrong : {"white a1 z9", "green a1", "a1", ""})
    CHECK_THROWS_AS(study::put_typed(editor, wrong), Error);
  for (const char* wrong : {"hand 3,99", "hand 3", "colour 1", ""})
    CHECK_THROWS_AS(study::set_typed(editor, wrong), Error);
  CHECK(editor.text() == before);
}

}  // namespace jeux::testing
