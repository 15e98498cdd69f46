#include <array>
#include <set>

#include "games/notation/typed_move.hpp"
#include "tests/match/runner/matches.hpp"

namespace jeux::testing {
namespace {

/// A UGI engine that answers `go` by running its argument. It leaves a child behind, and notes both
/// process numbers.
constexpr std::string_view scripted_engine = R"sh(
sleep 600 </dev/null >/dev/null 2>&1 &
echo $$ $! >> pids
while read -r command _; do
  case $command in
    ugi) echo ugiok ;;
    isready) echo readyok ;;
    go) touch asked; eval "$1" ;;
  esac
done
)sh";

/// A process that has ended may wait for ever to be reaped, in a container.
const std::string none_running = R"sh(! ps -o stat= -p "$(cat pids)" | grep -qv Z)sh";

std::string against_script(const std::string& answer, const std::string& keys = "") {
  return "jeux match --game othello --games 2 --out out --player random --player " +
         shell_quoted("ugi:name=it," + keys + "cmd=sh engine.sh " + shell_quoted(answer));
}

bool all_end(const Sandbox& sandbox) {
  return sandbox
             .run("xargs < pids | tr ' ' , > list; mv list pids; " + until(none_running) +
                  none_running)
             .status == 0;
}

void check_lawful_ends(const Sandbox& sandbox, std::size_t count) {
  const auto games = games_in(sandbox, "out");
  CHECK(games.size() == count);
  for (const record::GameLine& game : games) {
    CHECK(game.fault == "");
    CHECK(Trial(game.rules()).play(join(game.actions, " ")).result() == game.result);
  }
}

}  // namespace

TEST_CASE("engines: jeux plays its own engine over UGI, with dice and turns of several actions") {
  const Sandbox sandbox;
  output_of(
      sandbox,
      "jeux match --game othello,moulin+standard,senet --games 2 --jobs 2 --out out --details "
      "--player 'ugi:nodes=50,option.Hash=1,cmd=jeux engine --game {game}' --player random");
  check_lawful_ends(sandbox, 6);
  CHECK(std::ranges::any_of(games_in(sandbox, "out").at(0).thoughts,
                            [](const auto& thought) { return thought && thought->nodes > 0; }));
}

TEST_CASE("engines: GRhino plays over GTP, passes included" *
          doctest::skip(!std::filesystem::exists("/usr/games/gtp-rhino"))) {
  const Sandbox sandbox;
  output_of(sandbox,
            "jeux match --game othello --games 10 --seed 1 --out out --player random "
            "--player 'gtp:cmd=/usr/games/gtp-rhino -l 1'");
  check_lawful_ends(sandbox, 10);
  CHECK(mentions(sandbox.read("out"), "\"pass\""));
}

TEST_CASE(
    "engines: one that misbehaves loses that game, is restarted, and leaves nothing running") {
  for (const auto& [answer, reason, keys] : std::vector<std::array<std::string, 3>>{
           {"kill -KILL $$", "engine crashed"},
           {"sleep 600", "engine timed out", "timeout=200,"},
           {"yes oh >&2", "engine timed out", "timeout=200,"},
           {"yes 'info string this is more than anyone could want to know'",
            "engine flooded its output"},
           {"cat /dev/zero", "engine flooded its output"},
           {"echo bestmove a1", "illegal move"},
           {"echo bestmove", "illegal move"},
           {"echo bestmove resign", "resignation"}}) {
    INFO(std::string(answer));
    const Sandbox sandbox;
    sandbox.write("engine.sh", scripted_engine);
    output_of(sandbox, against_script(answer, keys));
    const auto games = games_in(sandbox, "out");
    REQUIRE(games.size() == 2);
    CHECK(games[0].result + games[1].result == "p1winp2win");
    CHECK(games[0].reason == reason);
    CHECK(games[1].reason == reason);
    CHECK(split(sandbox.read("pids"), "\n").size() == 2);
    CHECK(all_end(sandbox));
  }
}

TEST_CASE("engines: one that hangs ends with the match, however that ends, and has lost nothing") {
  for (const std::string signal : {"INT", "KILL"}) {
    const Sandbox sandbox;
    sandbox.write("engine.sh", scripted_engine);
    sandbox.run(against_script("sleep 600", "timeout=600000,") + " & " + until("[ -e asked ]") +
                "kill -s " + signal + " $!; wait");
    CHECK(sandbox.read("pids") != "");
    CHECK(all_end(sandbox));
    CHECK(sandbox.read("out") == "");
  }
}

TEST_CASE("engines: one that cannot start ends the match, with what it said") {
  for (const std::string kind : {"ugi", "gtp"}) {
    const Ran ran = Sandbox().run("jeux match --game othello --games 2 --player random --player " +
                                  kind + ":cmd=./absent");
    CHECK(ran.status == 1);
    CHECK(mentions(ran.err, "the engine './absent' does not start"));
    CHECK(mentions(ran.err, "not found"));
  }
}

TEST_CASE("engines: each seat's program is told only what that seat has seen") {
  const Sandbox sandbox;
  output_of(sandbox,
            "jeux match --game toc --games 1 --seed 1 --out out --player "
            "'ugi:nodes=1,cmd=tee told.$$ | jeux engine --game toc' --player random");
  check_lawful_ends(sandbox, 1);
  const Words actions = games_in(sandbox, "out").at(0).actions;
  const Words logs = split(output_of(sandbox, "ls told.*"));
  REQUIRE(logs.size() == 2);
  for (const std::string& log : logs) {
    const Trial truth("toc");
    std::set<Seat> asked;
    for (const std::string& line :
         split(output_of(sandbox, "grep ^position " + log + " | head -n 30"), "\n")) {
      const Words told = split(line.substr(std::string_view("position startpos moves").size()));
      Position& position = truth.position();
      while (position.history().size() < told.size()) {
        position.play(legal_action(position, actions.at(position.history().size())));
      }
      Words seen;
      for (const Action action : position.history_seen_by(position.actor())) {
        seen.push_back(truth.game().token(action));
      }
      CHECK(told == seen);
      CHECK(mentions(line, "@?"));
      asked.insert(position.actor());
    }
    CHECK(asked.size() == 1);
  }
}

}  // namespace jeux::testing
