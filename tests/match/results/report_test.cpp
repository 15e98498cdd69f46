#include <fmt/core.h>

#include "base/error.hpp"
#include "src/match/results/summary.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

std::string result_sample() {
  return shell_quoted(std::string(source_path()) + "/tests/samples/results-v1.jsonl");
}

record::GameLine played(std::uint64_t index, const Words& players, const char* result,
                        int set_size) {
  return {.index = index,
          .game = "any",
          .players = players,
          .result = result,
          .match = record::Provenance{
              .fingerprint = "f", .set = index / set_size, .set_size = set_size}};
}

}  // namespace

TEST_CASE("report: a file of format 1 is still read, and what it lacks is named") {
  const Ran ran = Sandbox().run("jeux report --json " + result_sample());
  CHECK(ran.status == 0);
  CHECK(
      ran.out.starts_with(R"({"games":3,"players":[{"name":"old","wins":1,"draws":0,"losses":2,)"));
  CHECK(mentions(ran.out, R"("elo":-120.41,)"));
  CHECK(mentions(ran.out, R"("pairs":[1,0,0,0,0])"));
  CHECK(mentions(ran.out, R"("length":{"mean":2.0,"min":1,"max":3})"));
  CHECK(mentions(ran.out, R"("missing":[[3,3]],"seed":7)"));
  CHECK(ran.err == "jeux: 1 game is missing from match 00000000000000ab: index 3\n");
}

TEST_CASE("report: the tables give seats, lengths and ends") {
  const Ran ran = Sandbox().run("jeux report " + result_sample() + " | tr -s ' '");
  CHECK(mentions(ran.out, "tablut+linnaeus: 3 games, of 2.0 actions on average (1 to 3)\n"));
  CHECK(mentions(ran.out, "old +1 =0 -1 +0 =0 -1\n"));
  CHECK(mentions(ran.out, "Ends: engine crashed 1, illegal move 1, resignation 1\n"));
  CHECK(mentions(ran.out, "Zoé 2 0 1 66.7% +120 "));
}

TEST_CASE("report: French tables have a decimal comma, and data keeps its point") {
  const Sandbox sandbox;
  const std::string report = "jeux report --sprt 0,2.5 --anchor old=10.5 " + result_sample();
  const std::string tables = sandbox.run(report + " --lang fr").out;
  for (const char* figure : {" 2,0 actions", " 66,7 %", " 10,5\n", "-0,01", "2,94"})
    CHECK_MESSAGE(mentions(tables, figure), figure);
  for (const char* format : {" --json", " --csv"})
    CHECK(sandbox.run(report + format + " --lang fr").out == sandbox.run(report + format).out);
}

TEST_CASE("report: no game counts twice, however the file was saved or cut") {
  const Sandbox sandbox;
  const std::string whole = sandbox.run("cp " + result_sample() + " a; jeux report --json a").out;
  for (
      const char* command :
      {"jeux report --json a a", "tac a | jeux report --json -",
       "sed 1s/tablut/TABLUT/ a | jeux report --json -",
       "sed 's/$/\\r\\n/' a | iconv -t UTF-16 | jeux report --json -",
       R"(sed -E 's/("planned":4|"index":.)/\1.0/g; s/^./{"position":null,/' a | jeux report --json -)",
       "head -c 400 a > b; jeux report --json b a"}) {
    const Ran ran = sandbox.run(command);
    CAPTURE(command);
    CHECK(ran.status == 0);
    CHECK(ran.out == whole);
  }
  const Ran mixed = sandbox.run("sed s/00ab/00cd/ a | jeux report --json a -");
  CHECK(mixed.out.starts_with(R"({"games":6,)"));
  CHECK(mentions(mixed.err, "2 different matches"));
}

TEST_CASE("report: a damaged line is named and exits 1, and the others still count") {
  const Ran ran =
      Sandbox().run("sed '2s/p2win/p3win/' " + result_sample() + " > a; jeux report --json a");
  CHECK(ran.status == 1);
  CHECK(mentions(ran.err, "a:2: 'result' is missing or is not"));
  CHECK(ran.out.starts_with(R"({"games":2,)"));
  CHECK(Sandbox().run("jeux report -").status == 1);
}

TEST_CASE("report: a line that is not ours is refused") {
  const std::string fields = R"("game":"g","players":["a","b"],"result":"draw","actions":[])";
  CHECK(record::parse_json_line(R"({"format":1,"index":0,)" + fields + "}").result == "draw");
  for (const char* start : {R"({"format":1,"index":-1,)", R"({"format":1,"index":1e99,)",
                            R"({"format":1,"index":0.5,)", R"({"format":1,"index":null,)",
                            R"({"index":0,)", R"({"format":1,"index":0,"details":[1],)"}) {
    CHECK_THROWS_AS(record::parse_json_line(start + fields + "}"), Error);
  }
  CHECK_THROWS_WITH(record::parse_json_line(R"({"format":2})"),
                    "format 2 is that of a newer jeux; this one reads format 1");
  CHECK_THROWS_WITH(record::parse_json_line(std::string(100'000, '[')),
                    "JSON here is nested at most 16 deep, with at most 64 keys in an object");
}

TEST_CASE("report: the actions are read alike however the JSON spells them") {
  const auto actions = [](const std::string& members) {
    return record::parse_json_line(
               R"({"format":1,"index":0,"game":"g","players":["a","b"],"result":"draw",)" +
               members + "}")
        .actions;
  };
  for (const char* members :
       {R"("actions":["a1","@]"])", R"("actions": [ "a1", "@]" ])", R"("actions":["a\u0031","@]"])",
        R"("x":{"actions":["no"]},"actions":["a1","@]"])",
        R"("x\"actions":["no"],"actions":["a1","@]"])"}) {
    CHECK(actions(members) == Words{"a1", "@]"});
  }
  for (const char* members : {R"("actions":["a1",])", R"("actions":["a1" "b1"])",
                              R"("actions":["a1",2])", R"("my actions":["a1"])"})
    CHECK_THROWS_AS(actions(members), Error);
}

TEST_CASE("report: a spreadsheet takes every name as text") {
  match::results::Summary summary;
  summary.standings.add(played(0, {"=1+1", "a,\"b\"", "007"}, "p1win", 1));
  const std::string csv = match::results::summary_csv(summary, summary.ratings());
  CHECK(mentions(csv, "\n\"'=1+1\",\"any\",1,1,0,0,1.0000,"));
  CHECK(mentions(csv, "\n\"a,\"\"b\"\"\",\"any\","));
  CHECK(mentions(csv, "\n\"'007\","));
}

TEST_CASE("report: no form lets out a control or bidirectional character of a name") {
  for (const char32_t unfit : {0x1b, 0x0a, 0x7f, 0x9b, 0x61c, 0x200f, 0x202e, 0x2066}) {
    const std::string name = "a" + to_utf8(unfit) + "z";
    match::results::Summary summary;
    summary.standings.add(played(0, {name, "b"}, "p1win", 1));
    CHECK(mentions(match::results::summary_csv(summary, summary.ratings()), "\n\"a?z\","));
    CHECK(mentions(match::results::summary_tables(summary, summary.ratings()), "\na?z "));
    CHECK_FALSE(mentions(match::results::summary_json(summary, summary.ratings()), name));
  }
}

TEST_CASE("standings: a third of the wins at a table of three is level") {
  match::results::Standings standings;
  for (int game = 0; game < 3; ++game) {
    standings.add(played(game, {"a", "b", "c"}, fmt::format("p{}win", game + 1).c_str(), 3));
  }
  CHECK(standings.player("a").wins == 1);
  CHECK(standings.player("a").losses == 2);
  CHECK(standings.player("a").sample.rating().elo == 0);
  CHECK(standings.player("a").sample.rating().error > 0);
}

TEST_CASE("standings: a team's game counts once for its player") {
  match::results::Standings standings;
  standings.add(played(0, {"a", "b", "a", "b"}, "p1p3win", 2));
  standings.add(played(1, {"b", "a", "b", "a"}, "p2p4win", 2));
  CHECK(standings.player("a").wins == 2);
  CHECK(standings.duel("a", "b").pairs == match::stats::PairCounts{0, 0, 0, 0, 1});
}

TEST_CASE("standings: the interval respects the pairing") {
  const auto error = [](int set_size) {
    match::results::Standings standings;
    for (int game = 0; game < 200; ++game) {
      standings.add(
          played(game, game % 2 == 0 ? Words{"a", "b"} : Words{"b", "a"}, "p1win", set_size));
    }
    return standings.player("a").sample.rating().error;
  };
  CHECK(error(2) * 4 < error(1));
}

}  // namespace jeux::testing
