#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

std::string rules_of(const std::string& text, std::string_view game = {}) {
  const auto games = read_games(text, game);
  return games[0].error.empty() ? games[0].record.position().game().selection().name()
                                : games[0].error;
}

}  // namespace

TEST_CASE("record: other programs name the rules in their own words") {
  CHECK(rules_of("[Variant \"Nine Men’s Morris\"]") == "moulin+standard");
  CHECK(rules_of("[Site \"Sanmill\"]") == "moulin+standard");
  CHECK(rules_of("[Variant \"Oware\"]") == "awale+abapa");
  CHECK(rules_of("[Variant \"XOT\"]") == "othello");
  CHECK(rules_of("[Variant \"Standard\"]", "awale") == "awale");
  CHECK(rules_of("[Variant \"Standard\"]", "moulin") == "moulin+standard");
  CHECK(mentions(rules_of("[Site \"Sanmill\"]\n[Variant \"Twelve Men's Morris\"]"),
                 "moulin has no variant 'Twelve Men's Morris'"));
}

TEST_CASE("record: PlayOK's points are numbers, and so are moves' numbers elsewhere") {
  CHECK(digest("1. 1 4 2. 2 5 3. 3x4 24 0-1", "moulin") == "a7 b6 d7 d6 g7 xb6 g1");
  CHECK(digest("1 d2 d6 2 f4 b4 3\nf6", "moulin") == "d2 d6 f4 b4 f6");
  CHECK(digest("2\nd2 d6 f4\nd2 f4 d6", "moulin") == "d2 d6 f4 | d2 f4 d6");
  CHECK(digest("20\n5\n14", "moulin") == "d2 d6 f4");
  CHECK(mentions(digest("1. 5 25", "moulin"), "move 2 '25'"));
  CHECK(mentions(digest("1. 5 5 2. 6", "moulin"), "move 2 '5'"));
  CHECK(mentions(warnings_of("1. 56 64 2. 33 34", "othello"), "file:1: game 1: '56'"));
}

TEST_CASE("record: Sanmill's FEN goes clockwise round the squares, from the inner one") {
  CHECK(Trial("moulin", "*O******/****@***/*******O b p p 2 7 1 8 0 0 2").position().text() ==
        Trial("moulin").play("e5 d2 a7").position().text());
  CHECK(Trial("moulin", "OO*****O/@*@*****/******** w p r 3 6 2 7 1 0 0 0 0 0 0 0 3").moves() ==
        "xd6 xf4");
  CHECK(digest("********/****O***/******** b p p 1 8 0 9 0 0 1\n1... d6") == "d6");
  for (const std::string board : {"********/********/********III", "********/********/*******/",
                                  "********/********/*******/I"}) {
    CHECK_THROWS_WITH(Trial("moulin", board + " w p p 0 9 0 9"),
                      "bad position: Sanmill's board has three squares of eight points");
  }
  CHECK_THROWS_WITH(Trial("moulin", "********/********/******** w p p 9 0 9 0"),
                    doctest::Contains("counts of pieces"));
}

TEST_CASE("record: PlayStrategy's Oware names the first and last pits") {
  const std::string tags = "[Variant \"Oware\"]\n[P1 \"Ama\"]\n[P2 \"Kofi\"]\n";
  CHECK(digest(tags + "1. e1d2 b2c1") == "E e");
  CHECK(warnings_of(tags + "1. e1d2 b2c1") == "");
  CHECK(read_games(tags).front().record.tag("North") == "Kofi");
  CHECK(mentions(warnings_of(tags + "1. e1f2"), "last seed fall in a, but it falls in c"));
  CHECK(mentions(digest(tags + "1. f2b2"), "move 1 'f2b2'"));
  const std::string far = "[FEN \"1S,4,2S/12S,4,3S 10 20 S 9\"]\n";
  CHECK(read_games(tags + far).front().record.position().text() ==
        "12,0,0,0,0,3 2,0,0,0,0,1 10,20 1");
  CHECK(warnings_of(tags + far + "a1b1") == "");
}

TEST_CASE("record: French tags and the PGN standard's tokens are read") {
  const auto games = read_games(
      "[Jeu \"awalé\"]\n[Variante\n \"abapa\"]\n[Sud \"Ama\nMensah\"]\n[Résultat \"nulle\"]\nA$3 "
      "a*");
  CHECK(games[0].error + join(games[0].warnings, "") == "");
  CHECK(games[0].record.position().game().selection().name() == "awale+abapa");
  CHECK(games[0].record.player(0) == "Ama Mensah");
  CHECK(moves_of(games[0].record.position()) + games[0].record.result() == "A adraw");
  CHECK(digest("f5 d6; the usual (or {so) reply\nc3", "othello") == "f5 d6 c3");
  CHECK(digest("f5;d6; c3", "othello") == "f5 d6 c3");
  CHECK(digest("d3 c3 b3 b2 f5 a3 a1 c1; Passe; e3", "othello").ends_with("c1 pass e3"));
}

TEST_CASE("record: a result file is a record file") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(
      "jeux match --game puluc --games 2 --player random --player random --seed 1 --details "
      "--out a.jsonl --records a.pgn >/dev/null 2>&1; jeux replay a.jsonl --out b.pgn >/dev/null "
      "&& "
      "jeux replay --json a.pgn >a && jeux replay --json b.pgn >b");
  CHECK(ran.err == "");
  CHECK(mentions(sandbox.read("a"), "random#2"));
  CHECK(sandbox.read("a") == sandbox.read("b"));
  CHECK(mentions(digest("{\"format\":1}\n" + sandbox.read("a")),
                 "file:1: game 1: 'index' is missing"));
  CHECK(read_games("{\"format\":1}\n" + sandbox.read("a")).size() == 3);
}

TEST_CASE("record: a form that is known and not read is named") {
  CHECK(mentions(digest("game=/lud/Reversi.lud\nRNG internal state=1", "othello"), "Ludii trial"));
  CHECK(mentions(digest("PK\3\4 and so on"), "compressed"));
  CHECK(digest("[Game \"othello\"]\nf5 {as in\n(;GM[2];B[fe])\n}") == "f5");
}

}  // namespace jeux::testing
