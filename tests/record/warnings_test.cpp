#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

TEST_CASE("record: a line that begins with a move is never a title") {
  CHECK(mentions(digest("1. f5 d6\n\n2. c3 d3 as everyone plays it\n\n3. c4", "othello"),
                 "file:3: game 1, move 5 'as'"));
  CHECK(mentions(digest("f5 was how it all began", "othello"), "file:1: game 1, move 2 'was'"));
}

TEST_CASE("record: a title that holds a legal move gets a warning") {
  CHECK(warnings_of("The good old f5d6c3 again\nd3c5", "othello") ==
        "file:1: game 1: 'f5d6c3' is a legal move, but is read as text");
  CHECK(mentions(warnings_of("1. f5 d6\n\nand then came c3, at last\n\n2. c4", "othello"),
                 "file:3: game 1: 'c3'"));
  CHECK(mentions(warnings_of("We both like f5 best\n[Game \"othello\"]\nd3"),
                 "file:1: game 1: 'f5'"));
  CHECK(warnings_of("Game 2 of the final\nd2 d6", "moulin") == "");
}

TEST_CASE("record: a remark is kept, with a warning if it is all legal moves") {
  CHECK(
      mentions(warnings_of("f5 d6\nc3 ; d3 ; c4", "othello"), "file:2: game 1: what follows ';'"));
  CHECK(mentions(warnings_of("; f5 d6\nd3", "othello"), "file:1: game 1: what follows ';'"));
  CHECK(
      mentions(warnings_of("f5; d6 is usual", "othello"), "file:1: game 1: 'd6' is a legal move"));
  const auto games = read_games("f5 ; d6 is usual\nf6", "othello");
  CHECK(games[0].warnings.empty());
  CHECK(mentions(record::write_record(games[0].record), "f5 {d6 is usual} f6"));
}

TEST_CASE("record: tags that contradict each other or the moves get a warning") {
  CHECK(warnings_of("[Result \"1-0\"]\nf5 0-1", "othello") ==
        "file:2: game 1: the tag Result gives 1-0, but the moves close with 0-1");
  CHECK(warnings_of("[Result \"40-24\"]\nf5 1-0", "othello") == "");
  CHECK(warnings_of("[Black \"Kim\"]\n[black \"Lou\"]", "othello") ==
        "file:2: game 1: the tag Black is both 'Kim' and 'Lou'; the last is taken");
  CHECK(mentions(warnings_of("[Result \"1-0\"]\n[Résultat \"0-1\"]", "othello"), "is both"));
  CHECK(mentions(warnings_of("[P1 \"Kim\"]\n[Noirs \"Lou\"]", "othello"), "is both"));
  CHECK(mentions(warnings_of("[PlyCount \"3\"]\nf5 d6", "othello"), "PlyCount gives 3"));
  CHECK(warnings_of("[PlyCount \"2\"]\n[Black \"Kim\"]\n[P1 \"Kim\"]\nf5 d6", "othello") == "");
}

TEST_CASE("record: an illegal game names the variants that allow it") {
  CHECK(digest("1. d1-d3 e3-h3\n2. a4-a2", "tablut")
            .ends_with("; the whole game is legal under tablut+linnaeus"));
  CHECK(digest("e3-h3 d1-d3", "tablut+linnaeus").ends_with("legal under tablut"));
  CHECK(!mentions(digest("1. d1-d3 e3-h3\n2. a4-b2", "tablut"), "legal under"));
}

TEST_CASE("record: a variant that is asked for is used, or else gets a warning") {
  CHECK(digest("[Game \"tablut\"]\nd1-d3", "tablut+linnaeus") == "d1-d3");
  CHECK(warnings_of("[Game \"tablut\"]\n[Format \"1\"]", "tablut+linnaeus") ==
        "file:1: game 1: the file's rules are tablut, so tablut+linnaeus is not used");
  CHECK(mentions(warnings_of("[Variant \"Oware\"]", "awale+leaflet"), "awale+leaflet is not used"));
  CHECK(warnings_of("[Variant \"Oware\"]", "awale") == "");
}

TEST_CASE("record: a game that has not ended has the score so far") {
  CHECK(Trial("othello").play("f5 d6 c3").position().score() == std::vector{5, 2});
  CHECK(Trial("awale").play("F f B").position().score() == std::vector{0, 0});
  CHECK(Trial("awale", "1,4,4,4,4,4 4,4,4,4,4,1 3,3 2").play("f").position().score() ==
        std::vector{3, 5});
}

}  // namespace jeux::testing
