#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>

#include "base/random.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

/// Other people's games, which may lie beside the checkout.
std::filesystem::path shared_records() {
  return std::filesystem::path(source_path()) / "../shared/records";
}

std::string shared_text(std::string_view name) {
  std::ostringstream text;
  text << std::ifstream(shared_records() / name).rdbuf();
  return text.str();
}

/// The shortest game of Othello.
const std::string wipe_out = "e6f4e3f6g5d6e7f5c5";

}  // namespace

TEST_CASE("record: a transcript gains the passes that it leaves out") {
  Random random(3);
  int passes = 0;
  for (int round = 0; round < 20; ++round) {
    const auto position = make_game("othello")->start();
    std::string transcript;
    while (!position->outcome().over()) {
      const Action action = position->actions()[random.below(position->actions().size())];
      passes += action == Action::pass() ? 1 : 0;
      if (action != Action::pass()) transcript += position->game().token(action);
      position->play(action);
    }
    CHECK(digest(transcript, "othello") == moves_of(*position));
  }
  CHECK(passes > 0);
}

TEST_CASE("record: a transcript is read in any case, wrapped, and up to its illegal move") {
  CHECK(digest("F5D6C3", "othello") == "f5 d6 c3");
  CHECK(digest("f5d6c3d3c4\nf4c5b3", "othello") == "f5 d6 c3 d3 c4 f4 c5 b3");
  CHECK(mentions(digest("f5d6a1d3", "othello"), "f5 d6 | file:1: game 1, move 3 'a1': "));
  CHECK(mentions(digest(wipe_out + "a1", "othello"), "move 10 'a1': the game is over"));
  CHECK(digest("FfBe", "awale") == "F f B e");
  CHECK(digest("ffbe", "awale") == "F f B e");
  CHECK(digest("A fine game\nFfBe", "awale") == "F f B e");
  CHECK(mentions(digest("FfFe", "awale"), "F f | file:1: game 1, move 3 'F': "));
}

TEST_CASE("record: the legal moves tell where a game without tags begins") {
  CHECK(digest("f5d6c3\nf5f6e6\nd3c5\n", "othello") == "f5 d6 c3 | f5 f6 e6 | d3 c5");
  CHECK(digest("1. f5 d6\n2. c3\n1. f5 f6", "othello") == "f5 d6 c3 | f5 f6");
  CHECK(digest(wipe_out + " 64-0\nf5", "othello").ends_with("c5 | f5"));
  CHECK(
      mentions(digest(wipe_out + "\nf5d6c3a1\nf5f6e6", "othello"), "file:2: game 2, move 4 'a1'"));
  CHECK(mentions(digest("d2 f4\nb4 d2\n", "moulin"), "file:2: game 1, move 4 'd2'"));
}

TEST_CASE("record: a line that could be a new game or more moves draws a warning") {
  const auto games = read_games("d2 f4 b4 d6\na1 g7 c3 e5\n", "moulin");
  REQUIRE(games.size() == 1);
  CHECK(mentions(warnings_in(games.front()), "file:2: game 1: this line is read as more moves"));
}

TEST_CASE("record: a result that the moves contradict draws a warning") {
  const auto warning = [](const std::string& result) {
    return warnings_in(read_games("[Result \"" + result + "\"]\n" + wipe_out, "othello").front());
  };
  CHECK(warning("64-0") + warning("1-0") + warning("p1win") == "");
  CHECK(mentions(warning("40-24"), "the file gives the result 40-24, but the moves give 64-0"));
  CHECK(mentions(warning("0-1"), "the moves give 64-0"));
}

TEST_CASE(
    "record: OGN names its game in its variant, counts its captures, and may set a position") {
  const auto games = read_games(
      "[Variant \"Oware Abapa\"]\n[South \"Ama\"]\n[North \"Kofi\"]\n[Result \"*\"]\n"
      "[FEN \"1-4-4-4-4-4-4-4-4-4-4-1-3-3-N\"]\n\n1. f+2 {takes} E\n");
  REQUIRE(games.front().error == "");
  const record::Record& record = games.front().record;
  CHECK(record.position().game().selection().name() == "awale+abapa");
  CHECK(record.player(1) == "Kofi");
  CHECK(record.position().text() ==
        Trial("awale+abapa", "1,4,4,4,4,4 4,4,4,4,4,1 3,3 2").play("f E").position().text());
}

TEST_CASE("record: a Morris list writes a capture with its move") {
  CHECK(digest("1. d2 a1 2. b2 a4 3. f2xa4 g7", "moulin") == "d2 a1 b2 a4 f2 xa4 g7");
}

TEST_CASE("record: tournament games of Othello end with their recorded scores" *
          doctest::skip(!std::filesystem::exists(shared_records()))) {
  const std::string text = shared_text("othello-wthor-2021.pgn");
  const auto games = read_games(text, "othello");
  REQUIRE(games.size() == 320);
  std::size_t at = 0;
  for (const record::ReadGame& game : games) {
    at = text.find("[Result \"", at) + 9;
    CHECK(game.error + warnings_in(game) == "");
    CHECK(game.record.position().outcome().over());
    CHECK(fmt::format("{}", fmt::join(game.record.position().score(), "-")) ==
          text.substr(at, text.find('"', at) - at));
  }
}

TEST_CASE("record: people's games of Oware and Morris, one a line" *
          doctest::skip(!std::filesystem::exists(shared_records()))) {
  const auto oware = read_games(shared_text("oware-games.txt"), "awale+abapa");
  CHECK(oware.size() == 5);
  for (const record::ReadGame& game : oware)
    CHECK(game.error + warnings_in(game) + game.record.result() == "none");
  const auto morris = read_games(shared_text("morris-games.txt"), "moulin+standard");
  REQUIRE(morris.size() == 2);
  for (const record::ReadGame& game : morris) CHECK(game.error + game.record.result() == "p1win");
  CHECK(morris[1].record.reason() == "blocked");
}

}  // namespace jeux::testing
