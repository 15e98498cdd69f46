#include <fmt/core.h>

#include <algorithm>

#include "src/protocol/go_command.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

/// The answers, less the reports of a search.
Words answers(const std::string& game, const std::string& commands) {
  const Ran ran = Sandbox().run("jeux engine --seed 1 --game " + game, commands);
  CHECK(ran.status == 0);
  Words lines = split(ran.out, "\n");
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info depth "); });
  return lines;
}

}  // namespace

TEST_CASE("engine: it holds the conversation that UGI describes") {
  const Words lines = answers("othello",
                              "ugi\r\nsetoption name hash value 2\nisready\nuginewgame\n"
                              "position startpos\nquery p1turn\ngo depth 4\n"
                              "position startpos moves f5\nquery p1turn\nquery gameover\n"
                              "query result\nquit\nisready\n");
  CHECK(lines.at(0).starts_with("id name jeux "));
  CHECK(lines.at(1).starts_with("id author "));
  const Words rest(std::ranges::find(lines, "ugiok"), lines.end());
  REQUIRE(rest.size() == 7);
  CHECK(rest[1] == "readyok");
  CHECK(rest[2] == "response true");
  CHECK(rest[3].starts_with("bestmove "));
  CHECK(Trial("othello").allows(rest[3].substr(9)));
  CHECK(Words(rest.begin() + 4, rest.end()) ==
        Words{"response false", "response false", "response none"});
}

TEST_CASE("engine: every kind of limit ends in one bestmove, even at the end of input") {
  for (const std::string go :
       {"go", "go movetime 20", "go nodes 500", "go depth 2", "go infinite", "go infinite\nstop",
        "go p1time 300 p2time 300 p1inc 0 p2inc 0", "go p1time -5 p2time 0",
        "go depth 60\nstop\nstop", "go movetime 0", "go nodes 0", "go depth 0", "go nodes -1",
        "go movetime 1.5", "go ponder\nponderhit", "go mate 3", "go p1time 300 movestogo 0",
        "go wtime 300 btime 300 winc 1 binc 1", "go searchmoves"}) {
    CAPTURE(go);
    const Words lines = answers("tablut", go);
    REQUIRE(lines.size() == 1);
    CHECK(Trial("tablut").allows(lines[0].substr(9)));
  }
}

TEST_CASE("engine: a go with a bad word says so, and still gets its bestmove") {
  for (const std::string go : {"go depth", "go nodes many", "go quickly 3 depth 1", "go 7",
                               "go depth 1 searchmoves a1", "go movetime nan"}) {
    CAPTURE(go);
    const Words lines = answers("othello", go);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].starts_with("info string error: "));
    CHECK(lines[1].starts_with("bestmove "));
  }
}

TEST_CASE("engine: searchmoves leaves the other actions out, with MultiPV too") {
  for (const std::string lines : {"1", "3"}) {
    for (const std::string action : {"d3", "c4", "f5", "e6"}) {
      const std::string commands =
          fmt::format("setoption name MultiPV value {}\ngo searchmoves {} depth 2", lines, action);
      CHECK(answers("othello", commands) == Words{"bestmove " + action});
    }
  }
}

TEST_CASE("engine: stop reaches a search from behind the commands that wait for it") {
  const Words lines =
      answers("tablut",
              "go depth 100\nquery turn\nposition startpos\ngo depth 100\nstop\nstop\n"
              "query gameover\n");
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].starts_with("bestmove "));
  CHECK(lines[1] == "response 1");
  CHECK(lines[2].starts_with("bestmove "));
  CHECK(lines[3] == "response false");
  CHECK(mentions(
      Sandbox().run("jeux engine --game tablut", "stop\ngo depth 3\ngo infinite\nstop\n").out,
      "info depth 3 "));
}

TEST_CASE("engine: an endless search answers isready and queries, and waits for stop") {
  const Words lines = answers("othello", "go infinite\nisready\nquery turn\nstop\n");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0] + ", " + lines[1] == "readyok, response 1");
  CHECK(lines[2].starts_with("bestmove "));
}

TEST_CASE("engine: a clock is shared out, and never overdrawn") {
  const auto time = [](const char* words, Seat seat) {
    return protocol::read_go(split(words), Trial("othello").play(seat == 0 ? "" : "f5").position())
        .limits->movetime.count();
  };
  CHECK(time("p1time 30000 p2time 3000", 0) == 1000);
  CHECK(time("p1time 30000 p2time 3000", 1) == 100);
  CHECK(time("p1time 100 p1inc 5000", 0) == 50);
  CHECK(time("wtime 30000 btime 3000 binc 400 movestogo 0", 0) == 400);
  CHECK(time("wtime 30000 btime 3000 movestogo 2", 1) == 10000);
}

TEST_CASE("engine: a bad command gets one error line, and changes nothing") {
  const std::string before = answers("othello", "play f5\nquery fen").at(0);
  for (const std::string& command :
       Words{"nonsense", "play", "play a1", "play d6 c3", "position",
             "position startpos moves d3 d3", "position fen junk", "position moves f5", "query",
             "query what", "setoption name Hash value 0", "setoption name Nothing value 1",
             "setoption name Weights value absent", "\x1b[2J\xff", std::string(5'000'000, 'x')}) {
    CAPTURE(command.substr(0, 40));
    const Words lines = answers("othello", "play f5\n" + command + "\nquery fen\n");
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].starts_with("info string error: "));
    CHECK(lines[1] == before);
  }
}

TEST_CASE("engine: an error quotes no control character, even of a name that it understood") {
  CHECK(answers("othello",
                "setoption name H\x1b"
                "ash value 0\n") ==
        Words{"info string error: H?ash takes a whole number from 1 to 65536, not '0'"});
}

TEST_CASE("engine: a position comes back from its text") {
  const Words first = answers("tablut", "play e3-h3\nplay d1-d3\nquery fen\nquery moves\n");
  CHECK(answers("tablut", "position fen " + first.at(0).substr(9) + "\nquery fen\nquery moves\n") ==
        first);
}

TEST_CASE("engine: after the end there is a result, and no turn, move or search") {
  CHECK(answers("othello",
                "position startpos moves e6 f4 e3 f6 g5 d6 e7 f5 c5\nquery gameover\n"
                "query result\nquery turn\nquery moves\ngo\n") ==
        Words{"response true", "response p1win", "response none", "response",
              "info string error: the game is over"});
}

TEST_CASE("engine: at a chance node there are odds, and no search") {
  const Words lines = answers("senet", "query turn\nquery odds\ngo\n");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0] == "response chance");
  CHECK(mentions(lines[1], "@1:4 @2:6 "));
  CHECK(lines[2].starts_with("info string error: "));
}

TEST_CASE("engine: a hidden history gets the answer that the true one does") {
  const Trial toc("toc");
  Position& position = toc.position();
  while (position.history().size() < 40 || position.actor() == chance_seat ||
         position.actions().size() < 2) {
    position.play(position.actions()[position.history().size() % position.actions().size()]);
  }
  const auto answer = [&](Seat viewer) {
    std::string line = "position startpos moves";
    for (const Action action : position.history_seen_by(viewer))
      line += " " + toc.game().token(action);
    return answers("toc", line + "\ngo nodes 300\n");
  };
  CHECK(answer(every_seat).at(0).starts_with("bestmove "));
  CHECK(answer(position.actor()) == answer(every_seat));
}

}  // namespace jeux::testing
