#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

const std::string opentafl_start = "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";

std::string otg_rules(const std::string& more = {}) {
  return "[rules:dim:9 esc:e ks:c " + more + " start:" + opentafl_start + "]\n";
}

/// As an Italian machine logs it.
std::string challenge_log(const std::string& text) {
  return "mag 03, 2024 9:15:00 AM it.unibo.ai.didattica.competition.tablut.domain."
         "GameAshtonTablut checkMove\nBUONO: " +
         text + "\n";
}

std::string logged_board(const std::string& moves, const std::string& turn) {
  std::string board = split(Trial("tablut+ashton").play(moves).position().text()).front();
  std::ranges::replace(board, '/', '\n');
  std::ranges::replace(board, '.', 'O');
  return challenge_log("Stato:\n" + board + "\n-\n" + turn);
}

}  // namespace

TEST_CASE("record: the marks of tafl are read, and a capture that is not made gets a warning") {
  const std::string moves = "d1-d3 e4-h4 f1-f3xe3 Ke5-e4- a4-c4+ ---";
  CHECK(digest(moves, "tablut+linnaeus") == "d1-d3 e4-h4 f1-f3 e5-e4 a4-c4");
  CHECK(warnings_of(moves, "tablut+linnaeus") == "");
  const auto games = read_games(moves, "tablut+linnaeus");
  CHECK(games[0].record.result() + games[0].record.reason() == "p1winresignation");
  CHECK(warnings_of("d1-d3 e4-h4\nf1-f3xe3/g3", "tablut+linnaeus") ==
        "file:2: game 1: 'f1-f3xe3/g3': the file has it take e3, g3, but under these rules it "
        "takes e3");
}

TEST_CASE("record: OpenTafl's rules choose the variant, and its comments go with their moves") {
  const auto games = read_games("[attackers:Kim]\n[result:1]\n" + otg_rules("atkf:n") +
                                "[start-comment:Two\n\nlines.]\n\n1. e3-c3 d1-d2\n"
                                "[First [sic].|Note: second,\n2. still.]\n2. Ke5-e5\n" +
                                otg_rules() + "[result:1]\n1. d1-d2\n[|]\n");
  REQUIRE(games.size() == 2);
  CHECK(games[0].record.position().game().selection().name() == "tablut+linnaeus+defenders-first");
  CHECK(games[0].record.player(1) == "Kim");
  CHECK(mentions(games[0].error, "file:11: game 1, move 3 'Ke5-e5'"));
  CHECK(mentions(join(split(record::write_record(games[0].record)), " "),
                 "{Two lines.} 1. e3-c3 {First [sic].} d1-d2 {Note: second, 2. still.}"));
  CHECK(games[1].record.position().game().selection().name() == "tablut+linnaeus");
  CHECK(games[1].record.result() == "p1win");
  CHECK(read_games("[result:1]\n" + otg_rules("atkf:n"))[0].record.result() == "p2win");
}

TEST_CASE("record: what OpenTafl has and we lack is named") {
  CHECK(mentions(digest("[date:2020.01.01]\n[rules:dim:11 start:/11/]\n1. d1-d3"),
                 "file:2: game 1: tafl on a board of 11 by 11 is not read"));
  CHECK(mentions(warnings_of(otg_rules("esc:c sw:s")), "whose rules are not esc:c sw:s"));
  const std::string varied = otg_rules() + "1. d1-d2 e3-c3\n1b.1.1a. ..... e3-b3\n2. f1-f2";
  CHECK(digest(varied) == "d1-d2 e3-c3 f1-f2");
  CHECK(mentions(warnings_of(varied), "file:3: game 1: OpenTafl's variations"));
  CHECK(mentions(digest(otg_rules() + "1. d1-d2\n[cut"), "d1-d2 | file:3: game 1: a '['"));
}

TEST_CASE("record: OpenTafl's position starts from row 1, with the first seat to move") {
  CHECK(Trial("tablut", opentafl_start).position().origin() == "");
  CHECK(Trial("tablut", "/t8/9/1K7/9/9/9/9/9/7T1/ 2").position().text() ==
        Trial::with_pieces("tablut", "B:a1 K:b3 W:h9", "2").position().text());
  CHECK_THROWS_WITH(Trial("tablut", "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"),
                    doctest::Contains("7 by 7"));
  CHECK_THROWS_WITH(Trial("tablut", "/t7/10/1K7/9/9/9/9/9/9/"), doctest::Contains("row 't7'"));
}

TEST_CASE("record: the Challenge's log gives the moves that its referee played") {
  const std::string begun = challenge_log("Players:\tKim\tvs\tLou Bot") + logged_board("", "W") +
                            challenge_log("Turn: W Pawn from E3 to c3") +
                            logged_board("e3-c3", "B");
  const std::string refused = challenge_log("Turn: B Pawn from a4 to i4");
  const auto games =
      read_games(begun + challenge_log("Turn: B Pawn from null to null") +
                 logged_board("e3-c3", "WW") + begun + refused +
                 challenge_log("Turn: B Pawn from d1 to d2") + logged_board("e3-c3 d1-d2", "W"));
  REQUIRE(games.size() == 2);
  CHECK(games[0].record.position().game().selection().name() == "tablut+ashton");
  CHECK(games[0].record.player(1) == "Lou Bot");
  CHECK(games[0].record.result() + games[0].record.reason() == "p1winillegal move");
  CHECK(moves_of(games[1].record.position()) == "e3-c3 d1-d2");
  CHECK(mentions(join(games[1].warnings, ""), "the referee did not play 'a4-i4'"));
  const auto timed_out = read_games(
      "FINE: Move received.\tTurn: W Pawn from e3 to c3\nWARNING: Timeout! Player B lose!");
  CHECK(moves_of(timed_out[0].record.position()) + timed_out[0].record.result() == "e3-c3p1win");
}

}  // namespace jeux::testing
