#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

const std::string usual_board = std::string(27, '-') + "O*------*O" + std::string(27, '-');
/// The shortest game, which Black wins 64-0.
const std::string nine_moves = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

std::string wthor_header(char games, char names = 0, char size = 8) {
  return {20, 24, 3, 9, games, 0, 0, 0, names, 0, '\xe7', 7, size, 0, 22, 0};
}

std::string wthor_game(std::string moves, char black_discs) {
  moves.resize(60);
  return std::string{1, 0, 2, 0, 0, 0, black_discs, 30} + moves;
}

std::string wthor_names(const Words& names, std::size_t width) {
  std::string list = wthor_header(0, static_cast<char>(names.size()));
  for (const std::string& name : names) list += name + std::string(width - name.size(), '\0');
  return list;
}

std::string ggf(const std::string& properties) {
  return "(;GM[Othello]PB[kim]PW[lou]TY[8]BO[8 " + usual_board + " *]" + properties + ";)";
}

}  // namespace

TEST_CASE("record: WTHOR takes its names from the lists beside it") {
  const Sandbox sandbox;
  sandbox.write("games.bin", wthor_header(2) +
                                 wthor_game({65, 46, 35, 66, 57, 64, 75, 56, 53}, 64) +
                                 wthor_game({56, 64}, 20));
  CHECK(sandbox.run("cat games.bin | jeux replay - | cut -d, -f2").out ==
        " 9 actions\n 2 actions\n");
  sandbox.write("wthor.jou", wthor_names({"Lou", "Max", "Ren\xe9"}, 20));
  sandbox.write("WTH.TRN", wthor_names({"None", "Open"}, 26));
  const Ran ran = sandbox.run("jeux replay games.bin --out -");
  CHECK(ran.err == "");
  CHECK(mentions(ran.out, "[Event \"Open\"]\n[Date \"2023\"]\n[Black \"René\"]\n[White \"Lou\"]"));
  CHECK(digest(ran.out) == nine_moves + " | f5 d6");
  CHECK(read_games(ran.out).back().record.result() == "p2win");
}

TEST_CASE("record: what is amiss with a WTHOR file is named") {
  const std::string game = wthor_game({56, 64}, 20);
  CHECK(digest(wthor_header(2) + game + "\1") ==
        "f5 d6 | file: game 2: the file is cut short: its header counts 2 games");
  CHECK(mentions(warnings_of(wthor_header(1) + game + game), "the header counts only 1 games"));
  CHECK(mentions(digest(wthor_header(1) + wthor_game({56, 11}, 20)), "file: game 1, move 2 'a1'"));
  CHECK(mentions(digest(wthor_header(1, 0, 10) + game), "size 10 is not read"));
  CHECK(mentions(digest(wthor_names({"Lou"}, 20)), "lists of names"));
}

TEST_CASE("record: GGF comes in archives, with evaluations, times and results") {
  const auto games = read_games("2 " + ggf("RE[-64.000:r]B[f5//0.01]W[D6/-1.50/2.1]") + " " +
                                ggf("RE[?]B[d3]") + "\n1 " + ggf("RE[+0.00]\nB[c4]") + "\n");
  REQUIRE(games.size() == 3);
  CHECK(moves_of(games[0].record.position()) == "f5 d6");
  CHECK(games[0].record.player(1) == "lou");
  CHECK(games[0].record.result() + games[0].record.reason() == "p2winresignation");
  CHECK(games[1].record.result() + games[2].record.result() == "nonedraw");
  const std::string won = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]W[PA]B[pass]";
  CHECK(digest(ggf(won)) == nine_moves);
  CHECK(warnings_of(ggf("RE[+64.000]" + won)) == "");
  CHECK(mentions(warnings_of(ggf("RE[+2.000]" + won)), "result 33-31, but the moves give 64-0"));
}

TEST_CASE("record: GGF and SGF may set a position up") {
  const std::string after_f5 = Trial("othello").play("f5").position().text();
  for (const std::string text :
       {"(;GM[Othello]TY[s8r5]BO[8 -------- -------- -------- ---O*--- ---***-- -------- "
        "-------- -------- O]W[d6];)",
        "(;GM[2]AB[de:fe][ed]AW[dd]PL[W];W[df])", "(\n;GM[2];AB[e5][f5];W[d6]\n)"}) {
    CAPTURE(text);
    CHECK(digest(text) == "d6");
    CHECK(read_games(text).front().record.position().origin() == after_f5);
  }
}

TEST_CASE("record: SGF keeps its comments and variations") {
  const auto games = read_games(
      "(;FF[4]GM[2]SZ[8]RE[W+R]C[A \\] and\n(a "
      "bracket]\n;B[fe](;W[df]C[usual];B[cc])(;W[ff];B[ef]))");
  REQUIRE(games.size() == 1);
  CHECK(games[0].record.result() == "p2win");
  const std::string text = join(split(record::write_record(games[0].record)), " ");
  CHECK(mentions(text, "{A ] and (a bracket} 1. f5 d6 {usual} ("));
  CHECK(mentions(text, "f6 2. e6) 2. c3"));
}

TEST_CASE("record: what is amiss with SGF or GGF is named, and the next game is read") {
  const std::string next = "\n" + ggf("B[d3]");
  CHECK(digest("(;GM[Othello]B[f5]W[d" + next) ==
        "f5 | file:1: game 1: a '(' is never closed | d3");
  CHECK(
      mentions(digest("(;GM[2];B[fe]\n;B[df])"), "file:2: game 1, move 2 'd6': the file gives it"));
  CHECK(mentions(digest("(;GM[1]SZ[19];B[pd])" + next), "not for GM[1] | d3"));
  CHECK(mentions(digest("(;GM[Othello]TY[10]B[f5];)"), "size 10 is not read"));
  CHECK(mentions(digest("(;GM[Othello]TY[8a]B[f5];)"), "Anti-Othello"));
  CHECK(mentions(warnings_of("f5d6" + next), "file:1: game 1: 'f5d6' is outside any game"));
  CHECK(mentions(warnings_of(next + "\nc5"), "file:3: game 1: 'c5' is outside any game"));
  std::string nested = "(;GM[2]";
  for (int depth = 0; depth <= deepest_variation; ++depth) nested += "(;B[fe])(;";
  CHECK(mentions(digest(nested + "B[fe]" + std::string(66, ')')), "nested more than 64 deep"));
  CHECK(mentions(digest("(;GM[2]" + std::string(100'001, ';') + ")"), "at most 100000 nodes"));
}

TEST_CASE("record: Othello's position is taken in other programs' letters, and with moves") {
  const std::string start = Trial("othello").position().text();
  for (const std::string ending : {" *", "X", " x; D3:+0; C4:+0;", " Black"}) {
    CHECK(Trial("othello", usual_board + ending).position().text() == start);
  }
  CHECK(Trial("othello", usual_board + "*F5d6").position().text() ==
        Trial("othello").play("f5 d6").position().text());
  CHECK_THROWS_WITH(Trial("othello", start.substr(1)), doctest::Contains("64 points, not 63"));
  CHECK_THROWS_WITH(Trial("othello", start + " a1"), doctest::Contains("'a1' is refused"));
}

TEST_CASE("record: a line that begins with a position begins a game") {
  const std::string line = usual_board + " O";
  CHECK(digest(line + "; E3:+0; F4:+0;\n" + line + " e3\nf3\n" + line + "f4") == " | e3 f3 | f4");
  CHECK(warnings_of(line + "; E3:+0; F4:+0;") == "");
  CHECK(digest(std::string(70, '*') + "\nf5", "othello") == "f5");
}

TEST_CASE("record: each line of a list of named openings is a game") {
  const std::string list =
      "4\nC4e3\tPerpendicular (old)\nc4c3\nf5f4,\"la parallèle\"\nf5 d6 c3: Tiger\n";
  CHECK(digest(list, "othello") == "c4 e3 | c4 c3 | f5 f4 | f5 d6 c3");
  CHECK(warnings_of(list, "othello") == "");
  const auto games = read_games(list, "othello");
  CHECK(games[0].record.tag("Opening") == "Perpendicular (old)");
  CHECK(games[2].record.tag("Opening") == "la parallèle");
  CHECK(mentions(digest("c4c3 Diagonal\nc4a1 Nonsense Opening", "othello"),
                 "file:2: game 2, move 2"));
  CHECK(mentions(warnings_of("f5d6 Then c3", "othello"), "file:1: game 1: 'c3' is a legal move"));
}

}  // namespace jeux::testing
