#include <set>

#include "games/catalogue.hpp"
#include "src/match/runner/entrant.hpp"
#include "tests/match/runner/matches.hpp"

namespace jeux::testing {
namespace {

const std::string two_randoms = " --player random:name=a --player random:name=b --seed 1 ";

Words first_actions(const record::GameLine& game, std::ptrdiff_t count) {
  return {game.actions.begin(), game.actions.begin() + count};
}

}  // namespace

TEST_CASE("match: a player's text gives its settings and its name") {
  const match::runner::Entrant search =
      match::runner::read_entrant("mcts:nodes=0100,name=one, two,hash=2,weights=none,tables=on");
  CHECK(search.name == "one, two");
  CHECK(search.options.method == ai::Method::Mcts);
  CHECK(search.options.limits.nodes == 100);
  CHECK(search.options.hash_megabytes == 2);
  CHECK(search.options.weights == "none");
  CHECK(search.options.tables == true);
  CHECK(match::runner::read_entrant("gtp:movetime=5,cmd=run -a b,name=c").engine->command ==
        "run -a b,name=c");
  CHECK(match::runner::read_entrants({"random", "random", "ai:name=random"}).back().name ==
        "random#3");
}

TEST_CASE("match: with no player, it gives an example that runs") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux match mu-torere");
  CHECK(ran.status == 2);
  CHECK(sandbox.run("jeux match mu-torere " + ran.err.substr(ran.err.rfind("as in ") + 6)).status ==
        0);
}

TEST_CASE("match: wrong usage exits 2 with the cause, and makes no file") {
  const Sandbox sandbox;
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "it needs 2 players"},
           {"--player alpabeta", "did you mean 'alphabeta'?"},
           {"--player ai:levle=3", "did you mean 'level'?"},
           {"--player ai:level=11", "from 1 to 10"},
           {"--player ai:level=3,nodes=5", "level excludes"},
           {"--player ai:nodes=5,nodes=6", "given twice"},
           {"--player uct:depth=3", "uct has no key 'depth'"},
           {"--player ai:name", "needs a value"},
           {"--player ugi", "cmd="},
           {"--player gtp:cmd=true", "GTP is for"},
           {"--player ai --tc 1+x", "is no clock"},
           {"--player ai:tc=0", "is no clock"},
           {"--player ai --anchor nobody", "no player 'nobody'"},
           {"--player ai --log out", "the same file"},
           {"--player ai --theme light", "--theme needs --watch"},
           {"--player ai --shard 3/2", "--shard takes"},
           {"--player ai --sprt 5,0", "the smaller first"},
           {"--player ai --sprt 0,nan", "--sprt takes"},
           {"--player ai --player ai --sprt 0,5", "exactly two"},
           {"--player ai --openings -1", "--openings takes"},
           {"--player ai --records ./out", "the same file"}}) {
    const Ran ran =
        sandbox.run("jeux match --game tablut --games 2 --out out --player ai " + options);
    INFO(options, ": ", ran.err);
    CHECK(ran.status == 2);
    CHECK(mentions(ran.err, cause));
    CHECK(!std::filesystem::exists(sandbox.path() / "out"));
  }
}

TEST_CASE("match: a set turns the seats over one opening") {
  const Sandbox sandbox;
  output_of(sandbox, "jeux match --game othello --games 5 --openings 6 --out out" + two_randoms);
  const auto games = games_in(sandbox, "out");
  REQUIRE(games.size() == 5);
  CHECK(games[0].players == Words{"a", "b"});
  CHECK(games[1].players == Words{"b", "a"});
  CHECK(first_actions(games[0], 6) == first_actions(games[1], 6));
  CHECK(first_actions(games[0], 6) != first_actions(games[2], 6));
  CHECK(games[0].actions != games[1].actions);
}

TEST_CASE("match: a set shares its dice") {
  const Sandbox sandbox;
  output_of(sandbox, "jeux match --game senet --games 3 --out out" + two_randoms);
  std::vector<Words> throws;
  for (record::GameLine& game : games_in(sandbox, "out")) {
    std::erase_if(game.actions, [](const std::string& token) { return !token.starts_with('@'); });
    throws.push_back(first_actions(game, 40));
  }
  CHECK(throws.at(0) == throws.at(1));
  CHECK(throws.at(0) != throws.at(2));
}

TEST_CASE("match: a round robin plays every pairing, and a gauntlet those of the first player") {
  const auto pairings = [](const std::string& options) {
    const Sandbox sandbox;
    output_of(sandbox, "jeux match --game othello --games 2 --out out" + two_randoms +
                           "--player random:name=c " + options);
    Words seated;
    for (const record::GameLine& game : games_in(sandbox, "out"))
      seated.push_back(join(game.players, ""));
    return join(seated, " ");
  };
  CHECK(pairings("") == "ab ac bc ba ca cb");
  CHECK(pairings("--gauntlet") == "ab ac ba ca");
}

TEST_CASE("match: each of three players sits in each seat, and two take a team each") {
  const Sandbox sandbox;
  output_of(sandbox, "jeux match --game linotte+3-players --games 6 --out three" + two_randoms +
                         "--player random:name=c");
  std::set<Words> orders;
  for (const record::GameLine& game : games_in(sandbox, "three")) orders.insert(game.players);
  CHECK(orders.size() == 6);
  output_of(sandbox, "jeux match --game toc --games 2 --out teams" + two_randoms);
  CHECK(games_in(sandbox, "teams").at(1).players == Words{"b", "a", "b", "a"});
}

TEST_CASE("match: every game is played or skipped by name, and its records replay") {
  const Sandbox sandbox;
  const Ran ran =
      sandbox.run("jeux match --game all --games 2 --out out --records records" + two_randoms);
  REQUIRE(ran.status == 0);
  CHECK(mentions(ran.err, "lam-turki is skipped"));
  std::set<std::uint64_t> played;
  std::set<std::string> games;
  for (const record::GameLine& game : games_in(sandbox, "out")) {
    played.insert(record::hash_text(game.content_hash(), game.result));
    games.insert(game.game);
  }
  for (const Entry& entry : catalogue()) {
    const std::string id(entry.id);
    CHECK(games.contains(id) != mentions(ran.err, " " + id + " is skipped"));
  }
  CHECK(sandbox.run("jeux replay --json records > replayed").err == "");
  std::set<std::uint64_t> replayed;
  for (const record::GameLine& game : games_in(sandbox, "replayed")) {
    replayed.insert(record::hash_text(game.content_hash(), game.result));
  }
  CHECK(replayed == played);
}

TEST_CASE("match: openings come from a file in turn") {
  const Sandbox sandbox;
  const std::string match = "jeux match --game othello --games 6 --openings book" + two_randoms;
  sandbox.write("book", "f5d6\ne6f4e3f6g5d6e7f5c5\n");
  CHECK(mentions(sandbox.run(match).err, "book: game 2: it is over"));
  output_of(sandbox, match + "--plies 2 --out out");
  Words begun;
  for (const record::GameLine& game : games_in(sandbox, "out"))
    begun.push_back(join(first_actions(game, 2), ""));
  CHECK(join(begun, " ") == "f5d6 f5d6 e6f4 e6f4 f5d6 f5d6");
  sandbox.write("book", "f5a1\n");
  CHECK(sandbox.run(match).status == 1);
}

TEST_CASE("match: --details keeps what each searched action cost") {
  const Sandbox sandbox;
  output_of(sandbox,
            "jeux match --game othello --games 1 --openings 2 --details --out out "
            "--records records --player ai:nodes=200 --player random");
  const record::GameLine game = games_in(sandbox, "out").at(0);
  REQUIRE(game.thoughts.size() == game.actions.size());
  CHECK(!game.thoughts[1]);
  CHECK(game.thoughts[2]->nodes > 100);
  CHECK(mentions(sandbox.read("records"), " nodes, "));
}

TEST_CASE("match: a sweep prints a bound, and games that repeat draw a warning") {
  const Sandbox sandbox;
  const std::string sweep =
      "jeux match --game othello --games 8 --seed 1 --player ai:nodes=3000 --player random";
  CHECK(mentions(output_of(sandbox, sweep), " above "));
  CHECK(mentions(output_of(sandbox, sweep + " --json"), R"("elo_high":null)"));
  sandbox.write("book", "e6f4e3f6g5d6e7f5");
  CHECK(mentions(
      sandbox.run("jeux match --game othello --games 8 --openings book --player ai --player ai")
          .err,
      "6 games repeat another"));
}

TEST_CASE("match: the sequential test stops early, at the same game for any jobs") {
  const Sandbox sandbox;
  const std::string test = "jeux match --game othello --seed 1 --sprt 0,50 --json ";
  const std::string stronger = test + "--player ai:nodes=100 --player random ";
  const std::string alone = output_of(sandbox, stronger + "--out one");
  CHECK(mentions(alone, R"("accepted":"H1")"));
  CHECK(games_in(sandbox, "one").size() < 200);
  CHECK(output_of(sandbox, stronger + "--out four --jobs 4") == alone);
  CHECK(output_of(sandbox, stronger + "--out four") == alone);
  CHECK(sandbox.read("four") == sandbox.read("one"));
  CHECK(output_of(sandbox, "jeux report --sprt 0,50 --json one") == alone);
  CHECK(mentions(output_of(sandbox, test + "--player random --player ai:nodes=100"),
                 R"("accepted":"H0")"));
}

TEST_CASE("match: a terminal gets a bar, and a log none" *
          doctest::skip(!std::filesystem::exists("/usr/bin/script"))) {
  const Sandbox sandbox;
  const std::string match =
      "jeux match --game othello --games 4 --player ai:movetime=10 --player random";
  const std::string screen = output_of(sandbox, "TERM=xterm script -qec '" + match + "' /dev/null");
  CHECK(mentions(screen, "[####"));
  CHECK(mentions(screen, " left  "));
  CHECK(!mentions(sandbox.run("TERM=xterm " + match).err, "\r"));
}

}  // namespace jeux::testing
