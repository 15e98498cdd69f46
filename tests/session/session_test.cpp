#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "src/session/answers.hpp"
#include "src/session/narration.hpp"
#include "src/session/throw_counts.hpp"
#include "src/storage/results.hpp"
#include "tests/support/seated.hpp"

namespace jeux::testing {

using doctest::Contains;

TEST_CASE("session: undo takes back a turn with its reply, and redo restores both") {
  const Seated game({.game = "tablut"});
  CHECK_THROWS_WITH(game.enter("undo"), "there is nothing to undo");
  game.enter("E3 B3");
  REQUIRE(game.position().history().size() == 2);
  const std::string after_reply = game.position().text();
  game.enter("annuler");
  CHECK(game.position().history().empty());
  game.enter("redo");
  CHECK(game.position().text() == after_reply);
  game.enter("undo");
  game.enter("e3-c3");
  CHECK_THROWS_WITH(game.enter("redo"), "there is nothing to redo");
}

TEST_CASE("session: undo takes back every action of a turn") {
  const Seated game({.game = "moulin", .ai = "none", .moves = "a1 b2 d1 d2"});
  game.enter("g1xb2");
  REQUIRE(game.position().history().size() == 6);
  game.enter("undo");
  CHECK(game.position().history().size() == 4);
}

TEST_CASE("session: undo keeps the throw, and cannot change the throws to come") {
  const Seated game({.game = "linotte", .ai = "none"});
  game.settle();
  const std::string thrown = game.position().text();
  game.enter("k");
  const std::string rethrown = game.position().text();
  game.enter("undo");
  CHECK(game.position().text() == thrown);
  game.enter("k");
  CHECK(game.position().text() == rethrown);
}

TEST_CASE("session: a refused move names its rule and changes nothing") {
  const Seated game({.game = "tablut"});
  CHECK_THROWS_WITH(game.enter("e3-d4"), "a piece moves along its row or its column");
  CHECK_THROWS_WITH(game.enter("undoo"), Contains("did you mean 'undo'"));
  CHECK_THROWS_WITH(game.enter(":e3-b3"), Contains("no command"));
  CHECK(game.position().history().empty());
  game.session->submit("e3-b3");
  CHECK_THROWS_WITH(game.session->submit("e4-b4"), "it is not your turn");
}

TEST_CASE("session: a hint is legal, and changes nothing in the opponent's play") {
  const Seated hinted({.game = "othello", .level = 3});
  const Seated unhinted({.game = "othello", .level = 3});
  for (int turn = 0; turn < 4; ++turn) {
    hinted.session->execute({session::Verb::Hint});
    std::optional<session::Event> hint;
    while (!(hint = hinted.session->next())) hinted.wait();
    CHECK(std::ranges::count(hinted.position().actions(), hint->action) == 1);
    hinted.play_on(1);
    unhinted.play_on(1);
  }
  CHECK(hinted.position().text() == unhinted.position().text());
}

TEST_CASE("session: the seats and the level change in mid-game") {
  const Seated game({.game = "tablut", .level_cap = 5});
  game.enter("camp noir");
  CHECK(game.position().history().size() == 1);
  CHECK(game.session->status().own == controller::Seats(0b10));
  CHECK(mentions(game.enter("niveau facile"), "level 2"));
  CHECK_THROWS_WITH(game.enter("level 6"), "the highest level here is 5");
  CHECK_THROWS_WITH(game.enter("ai red"), Contains("no seat 'red'"));
  game.enter("ai none");
  CHECK(game.session->status().own == controller::Seats(0b11));
}

TEST_CASE("session: a resignation ends the game, and a game is counted once") {
  const Seated game({.game = "tablut"});
  game.enter("resign");
  CHECK(game.session->status().outcome.won_by(1));
  CHECK(game.storage.unfinished_games().empty());
  game.enter("undo");
  CHECK(game.storage.unfinished_games().size() == 1);
  game.enter("resign");
  CHECK(storage::describe_results(storage::read_results(game.storage), "tablut") ==
        Words{"level 1: 1 loss"});
  game.enter("swap");
  game.enter("resign");
  CHECK(game.session->status().outcome.won_by(0));
  CHECK(storage::describe_results(storage::read_results(game.storage), "tablut") ==
        Words{"level 1: 2 losses"});
}

TEST_CASE("session: an exercise does not count among the results") {
  const Seated game({.game = "tablut", .moves = "e3-b3 a4-a3"});
  game.enter("resign");
  CHECK(storage::read_results(game.storage).empty());
}

TEST_CASE("session: throws made by hand are typed, in any order, and can be taken back") {
  const Seated sticks({.game = "senet", .manual_dice = true});
  CHECK_THROWS_WITH(sticks.enter("9"), Contains("the throws are 1, 2, 3, 4"));
  const Seated dice({.game = "linotte", .manual_dice = true});
  CHECK_THROWS_WITH(dice.enter("1 2 3 4 7"), Contains("cannot be thrown"));
  dice.enter("6 1 5 1 3");
  CHECK(dice.position().scene(0).thrown->faces == std::vector{1, 1, 3, 5, 6});
  const auto counts = session::count_throws(dice.position(), 0);
  CHECK(counts[0].at("1").seen == 2);
  CHECK(counts[0].at("2").expected == doctest::Approx(5.0 / 6));
  dice.enter("undo");
  CHECK(dice.position().history().empty());
}

TEST_CASE("session: another seat's cards are in no answer") {
  const Seated game({.game = "toc"});
  game.play_on(3);
  const std::string history = join(session::answer(*game.session, session::Verb::History), "\n");
  CHECK(mentions(history, "West give-?"));
  CHECK_FALSE(mentions(history, "@"));
  CHECK(session::count_throws(game.position(), 0)[1].empty());
  CHECK_THROWS_WITH(session::answer(*game.session, session::Verb::Position),
                    Contains("hidden cards"));
}

TEST_CASE("session: a game that is resumed at a higher level no longer counts") {
  Seated game({.game = "tablut", .level = 2});
  game.play_on(1);
  game.session.reset();
  CHECK(session::open_latest({}, game.storage).saved->counts);
  CHECK(session::open_latest({.level = 1}, game.storage).saved->counts);
  CHECK_FALSE(session::open_latest({.level = 9}, game.storage).saved->counts);
}

TEST_CASE("session: a number of players picks its variant, or says what is possible") {
  CHECK(controller::with_players(select_game("nyout"), 4).name() == "nyout+4-players");
  CHECK(controller::with_players(select_game("toc"), 4).name() == "toc");
  CHECK_THROWS_WITH_AS(controller::with_players(select_game("linotte"), 4), Contains("2, 3"),
                       UsageError);
  CHECK_THROWS_WITH(controller::with_players(select_game("nyout+3-players"), 2),
                    Contains("is for 3 players"));
}

TEST_CASE("session: no command is spelled like a move of any game") {
  for (const Entry& entry : catalogue()) {
    const std::unique_ptr<Position> position = entry.make({&entry, {}})->start();
    for (std::size_t step = 0; step < 60 && !position->outcome().over(); ++step) {
      for (const std::string& token : position->tokens()) CHECK_FALSE(session::read_command(token));
      position->play(position->actions()[step % position->actions().size()]);
    }
  }
}

TEST_CASE("session: a sentence keeps the case of a point's name") {
  CHECK(as_sentence("e9 is occupied") == "e9 is occupied.");
  CHECK(as_sentence("a piece must move") == "A piece must move.");
  CHECK(as_sentence("écrivez-le ainsi ?") == "Écrivez-le ainsi ?");
}

}  // namespace jeux::testing
