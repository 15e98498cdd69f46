#include "src/study/explorer.hpp"

#include <doctest/doctest.h>

#include <ostream>

#include "src/study/reading.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

bool add_game(study::Explorer& explorer, const Position& position, std::string result = {}) {
  record::Record record = study::record_of(position.clone());
  record.verdict = std::move(result);
  return explorer.add(record);
}

}  // namespace

TEST_CASE("explorer: it counts and scores the moves of a position and of its reflections") {
  const Trial start("othello");
  study::Explorer explorer(start.game());
  add_game(explorer, Trial("othello").play("f5 d6").position(), "p1win");
  add_game(explorer, Trial("othello").play("e6 f4").position(), "draw");
  add_game(explorer, Trial("othello").play("d3 c5").position());
  add_game(explorer, Trial("othello").play("c4 c3").position(), "p2win");
  CHECK_FALSE(add_game(explorer, Trial("tablut").position()));

  const std::vector<study::Explorer::Row> first = explorer.rows(start.position(), 0);
  REQUIRE(first.size() == 1);
  CHECK(first[0].games == 4);
  CHECK(first[0].twins.size() == 3);

  const std::vector<study::Explorer::Row> replies =
      explorer.rows(Trial("othello").play("f5").position(), 1);
  REQUIRE(replies.size() == 2);
  CHECK(start.game().token(replies[0].action) == "d6");
  CHECK(replies[0].games == 3);
  CHECK(replies[0].score() == 0.25);
  CHECK(start.game().token(replies[1].action) == "f6");
  CHECK(replies[1].score() == 1);
}

TEST_CASE("explorer: a game that comes back to a position counts once") {
  const Trial start("tablut");
  study::Explorer explorer(start.game());
  add_game(explorer, Trial("tablut").play("e3-b3 a4-a3 b3-b2 a3-a2 b2-b3 a2-a3 b3-b2").position());
  CHECK(explorer.rows(Trial("tablut").play("e3-b3 a4-a3").position(), 0).at(0).games == 1);
}

TEST_CASE("explorer: in every rule set, each reflection of a position finds the game") {
  for (const std::string& name : every_rule_set()) {
    const std::unique_ptr<Position> position = walk(name, 20, 9);
    position->play(position->actions().back());
    study::Explorer explorer(position->game());
    add_game(explorer, *position);
    position->undo();
    for (const Symmetry& symmetry : position->game().board().symmetries()) {
      const auto image = position->game().start_from(position->text(symmetry));
      CHECK_MESSAGE(!explorer.rows(*image, 0).empty(), name);
    }
  }
}

}  // namespace jeux::testing
