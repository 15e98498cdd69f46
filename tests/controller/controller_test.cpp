#include "src/controller/controller.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "games/notation/typed_move.hpp"
#include "src/record/writer.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

using controller::Controller;
using controller::only;

void play_tokens(Controller& game, std::string_view tokens) {
  for (const std::string& token : split(tokens)) game.play(legal_action(game.position(), token));
}

TEST_CASE("controller: the main line is the line played, and what is undone a variation") {
  Controller game(make_game("othello")->start(), {});
  play_tokens(game, "f5 d6 c3 d3");
  game.undo_to(game.undo_point(only(0)));
  CHECK(mentions(record::write_record(game.record()), "1. f5 d6 (1... d6 2. c3 d3)\n*"));
  play_tokens(game, "c5");
  CHECK(mentions(record::write_record(game.record()), "1. f5 d6\n2. c5 (2. c3 d3)\n*"));
  CHECK_THROWS_WITH(game.redo(), "there is nothing to redo");
}

TEST_CASE("controller: each redo restores one undo") {
  Controller game(make_game("othello")->start(), {});
  play_tokens(game, "f5 d6 c3 d3");
  game.undo_to(game.undo_point(only(0)));
  game.undo_to(game.undo_point(only(0)));
  CHECK_THROWS_WITH(game.undo_point(only(0)), "there is nothing to undo");
  game.redo();
  CHECK(moves_of(game.position()) == "f5 d6");
  game.redo();
  CHECK(moves_of(game.position()) == "f5 d6 c3 d3");
  CHECK_FALSE(mentions(record::write_record(game.record()), "("));
}

TEST_CASE("controller: a resignation loses for the team, and is read back from the record") {
  Controller game(make_game("toc")->start(), {1});
  game.concede(2);
  CHECK(game.actor() == no_seat);
  CHECK_FALSE(game.throw_dice());
  CHECK_THROWS_WITH(game.concede(1), "the game is over");
  const Controller resumed(read_games(record::write_record(game.record())).front().record, {});
  CHECK(resumed.record().result() == "p2p4win");
  CHECK(resumed.record().reason() == "resignation");
}

TEST_CASE("controller: a game that goes on too long is drawn") {
  Controller game(make_game("othello")->start(), {}, 2);
  play_tokens(game, "f5");
  CHECK(game.record().result() == "none");
  play_tokens(game, "d6");
  CHECK(game.record().result() == "draw");
  CHECK(game.record().reason() == "too many actions");
}

TEST_CASE("controller: dice are left to people only if they ask, and cards never") {
  CHECK(Controller(make_game("senet")->start(), {1}).throw_dice());
  CHECK_FALSE(Controller(make_game("senet")->start(), {1, true}).throw_dice());
  CHECK(Controller(make_game("toc")->start(), {1, true}).throw_dice());
}

TEST_CASE("controller: an error is in its reader's language, whatever that of the process") {
  try {
    Controller(make_game("othello")->start(), {}).redo();
    FAIL("no refusal");
  } catch (const Error& error) {
    CHECK(error.in(Language::English) == "there is nothing to redo");
    CHECK(mentions(error.in(Language::French), "rien"));
  }
}

}  // namespace
}  // namespace jeux::testing
