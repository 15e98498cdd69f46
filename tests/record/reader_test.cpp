#include "base/line_input.hpp"
#include "src/record/limits.hpp"
#include "src/record/move_text.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/replaced.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

const std::string tablut_tags = "[Game \"tablut\"]\n[White \"Zoé\"]\n\n";
const std::string three_moves = "e3-h3 d1-d3 e4-g4";

std::string widened(std::string_view latin1, bool little_endian) {
  std::string wide;
  for (const char letter : latin1) {
    wide += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
  }
  return wide;
}

}  // namespace

TEST_CASE("record: every encoding and line end gives the same game") {
  const std::string clean = tablut_tags + "1. e3-h3 d1-d3\n2. e4-g4\n";
  const std::string latin1 = replaced(clean, "é", "\xe9");
  for (const std::string& text :
       {clean, "\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
        latin1, "\xff\xfe" + widened(replaced(latin1, "\n", "\r\n"), true),
        "\xfe\xff" + widened(latin1, false), widened(latin1, true), widened(latin1, false),
        clean.substr(0, clean.size() - 1), replaced(clean, "\n", " \n\n"), clean + "\x1a"}) {
    CAPTURE(text);
    CHECK(digest(text) == three_moves);
    CHECK(read_games(text).front().record.player(0) == "Zoé");
  }
}

TEST_CASE("record: moves may be spelled, numbered and annotated as people do") {
  for (const char* moves :
       {"E3-H3 D1-D3 E4-G4", "1.e3h3 1...d1d3 2.e4g4", "1) e3 h3 2) d1 d3 3) e4 g4",
        "e3-h3,d1-d3,e4-g4", "e3-h3, d1-d3; e4-g4.", "e3-h3\nd1-d3\n\ne4-g4", "e3h3d1d3e4g4",
        "1 e3-h3 d1-d3\n2 e4-g4", "e3–h3! d1-d3?! $2 e4 - g4 *",
        "e3-h3 {good,\n(very) good} (e3-g3 (e3-f3) {or )}) d1-d3 ; e4-f4\n# so\ne4-g4"}) {
    CAPTURE(moves);
    CHECK(digest(tablut_tags + moves) == three_moves);
    CHECK(digest(moves, "tablut") == three_moves);
    const auto position = make_game("tablut")->start();
    record::play_moves(*position, moves);
    CHECK(moves_of(*position) == three_moves);
  }
}

TEST_CASE("record: titles are passed over, and a misspelled move is not taken for one") {
  for (const std::string title :
       {"My game against Paul\n", "Partie du 12 décembre 2021\n\n", "Game 1\n======\n",
        "2021-12-05\n", "Партия 1\n", "R1 board B\n", "2021 club final (round 2)\n"}) {
    CHECK(digest(join({title, tablut_tags, three_moves}, "")) == three_moves);
    CHECK(digest(title + three_moves, "tablut") == three_moves);
    CHECK(read_games(join({tablut_tags, three_moves, "\n\n", title, tablut_tags}, "")).size() == 2);
  }
  CHECK(mentions(digest("e3-h3 oops e4-g4", "tablut"), "move 2 'oops'"));
  CHECK(mentions(digest(tablut_tags + "e3-h3\noops\n"), "move 2 'oops'"));
}

TEST_CASE("record: tags are read in any case, unquoted, or several to a line") {
  const auto games = read_games("[GAME \"Tablut\"] [variant linnaeus]\n[white \"a \"b\" c\"]\n");
  CHECK(games.front().record.position().game().selection().name() == "tablut+linnaeus");
  CHECK(games.front().record.tag("White") == "a \"b\" c");
}

TEST_CASE("record: a damaged game keeps its sound beginning, and the next is still read") {
  const auto games = read_games(tablut_tags + three_moves + "\n" + tablut_tags +
                                "1. e3-h3 d1-d3\n2. e5-a1 a4-a3 p1win\n" + tablut_tags + "e3-h3");
  REQUIRE(games.size() == 3);
  CHECK(games[0].error + games[2].error == "");
  CHECK(moves_of(games[1].record.position()) == "e3-h3 d1-d3");
  CHECK(games[1].error ==
        "file:9: game 2, move 3 'e5-a1': " + Trial("tablut").play("e3-h3 d1-d3").refusal("e5-a1"));
  CHECK(games[1].record.result() == "none");
}

TEST_CASE("record: what cannot be read is named") {
  const std::string next = "\n" + tablut_tags + "e3-g3";
  CHECK(digest("[Game \"tablut\"]\n[Format \"2\"]\n\nwho knows" + next) ==
        "file:1: game 1: format 2 is that of a newer jeux; this one reads format 1 | e3-g3");
  CHECK(digest(tablut_tags + "e3-h3 {open\nd1-d3" + next) ==
        "e3-h3 | file:4: game 1: a '{' is never closed | e3-g3");
  CHECK(digest(tablut_tags + "e3-h3 (d1-d3") == "e3-h3 | file:4: game 1: a '(' is never closed");
  CHECK(mentions(digest("[Game \"tablu\"]"), "did you mean 'tablut'?"));
  CHECK(mentions(digest("[Game \"tablut\"]\n[White \"cut"), "file:2: game 1: a tag is written"));
  CHECK(mentions(digest("[Game \"tablut\"]\n[Position \"junk\"]"), "bad position"));
  CHECK(mentions(digest(tablut_tags + "e3-h3 * d1-d3"), "it follows the result"));
  CHECK(mentions(digest(three_moves), "give --game"));
  CHECK(digest("", "tablut") == "file: no game is found");
  CHECK(mentions(digest(std::string("\x7f"
                                    "ELF\0\0",
                                    6),
                        "tablut"),
                 "this is not text"));
}

TEST_CASE("record: each limit is refused by name") {
  CHECK(
      mentions(digest(tablut_tags + std::string(longest_line_bytes + 1, 'e')), "a line is longer"));
  CHECK(
      mentions(digest(tablut_tags + std::string(deepest_variation + 1, '(')), "nested more than"));
  CHECK(mentions(
      digest(tablut_tags + "{" + std::string(record::longest_comment_bytes + 1, 'e') + "}"),
      "a comment is longer"));
  std::string tags = tablut_tags;
  for (std::size_t tag = 0; tag < record::most_game_tags; ++tag)
    tags += "[T" + std::to_string(tag) + " x]\n";
  CHECK(mentions(digest(tags), "at most 1000 tags"));
  std::string comments = tablut_tags;
  while (comments.size() < record::largest_game_bytes + 70'000)
    comments += "{" + std::string(60'000, 'e') + "}\n";
  CHECK(mentions(digest(comments), "a game is larger"));
}

TEST_CASE("record: a game that stops early has the result that the file gives") {
  const auto result = [](const std::string& text) {
    return read_games(text, "tablut").front().record.result();
  };
  CHECK(result("[Result \"p2win\"]\ne3-h3") == "p2win");
  CHECK(result("[Result \"1-0\"]\ne3-h3 1-0") == "p1win");
  CHECK(result("e3-h3 ½-½") == "draw");
  CHECK(result("[Result \"*\"]\ne3-h3") == "none");
  CHECK(
      mentions(warnings_in(read_games("[Result \"p3win\"]", "tablut").front()), "not understood"));
}

TEST_CASE("record: a score does not hide an illegal move where points are numbers") {
  CHECK(mentions(digest("@1 28-29", "senet"), "move 2 '28-29'"));
}

}  // namespace jeux::testing
