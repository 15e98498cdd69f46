#include <fmt/core.h>
#include <unistd.h>

#include "base/random.hpp"
#include "src/server/tables/mirror.hpp"
#include "tests/server/tables/hall.hpp"
#include "tests/support/paths.hpp"

namespace jeux::testing {
namespace {

/// Every card that a seat is dealt or draws must reach this viewer as "@?", unless it is their own.
void check_cards_hidden(const Position& known, Seat viewer) {
  const std::unique_ptr<Position> earlier = known.clone();
  while (!earlier->history().empty()) {
    const Played played = earlier->history().back();
    earlier->undo();
    if (played.actor != chance_seat) continue;
    REQUIRE((known.game().token(played.action) == "@?") == (earlier->turn_seat() != viewer));
  }
}

/// As an account that needs no entry in /etc/passwd, with a home of its own.
std::string as_account(const Sandbox& sandbox, int user, std::string_view groups,
                       std::string_view command) {
  sandbox.run(fmt::format("install -d -m 755 -o {0} home{0}", user));
  return fmt::format(
      "setpriv --reuid {0} --regid {0} --groups {1} env XDG_STATE_HOME=$PWD/home{0} {2}", user,
      groups, command);
}

}  // namespace

TEST_CASE("table: four friends play a whole game of Toc, each knowing only their own cards") {
  const Hall hall;
  std::vector<Place> places;
  for (const char* name : {"Ana", "Bob", "Cid", "Dot", "Eve"})
    places.push_back(hall.enter(name, "--game toc --seed 5"));
  Place& watcher = places.back();
  watcher.hear("Ana chose the seed");
  Random random(1);
  for (int turn = 0; !watcher.table->status().outcome.over(); ++turn) {
    Place& player = places[watcher.table->position().actor()];
    player.reach(watcher.actions());
    if (turn % 100 == 7) {
      const server::tables::TableState truth = hall.state();
      for (Place& place : places) {
        place.reach(truth.saved.position().history().size());
        check_cards_hidden(place.table->position(), place.seat());
        CHECK(place.table->position().scene(place.seat()).hand ==
              truth.saved.position().scene(place.seat()).hand);
      }
    }
    const Words tokens = player.table->position().tokens();
    player.play(tokens[random.below(tokens.size())]);
    const Position& played = player.table->position();
    // The cards that follow a move come in a message of their own.
    player.until([&] { return played.actor() != chance_seat; });
    watcher.reach(player.actions());
  }
  CHECK(watcher.table->position().text() == hall.state().saved.position().text());
}

TEST_CASE("table: a socket carries no card that its reader has not seen") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game toc --ai north,east --seed 5");
  Wire bob = hall.wire();
  bob.join({.key = "bob"});
  ana.play(ana.table->position().tokens().front());
  CHECK(bob.ask(R"({"format":1,"ask":"play","after":17,"actions":["give-?"]})").refusal ==
        "'give-?' is not one of your moves");
  server::tables::Mirror mirror(bob.views.front());
  check_cards_hidden(mirror.position(), 1);
  CHECK(bob.views.back().actions == Words{"give-?"});
  CHECK(mentions(ana.refusal("save t.pgn"), "no file can be named"));
}

TEST_CASE("table: who may join is decided by account or group") {
  if (geteuid() != 0) {
    MESSAGE("skipped: only root can act as several accounts");
    return;
  }
  const TableSandbox sandbox;
  sandbox.run(fmt::format("chmod 1777 . && install -m 755 {} jeux", shell_quoted(program_path())));
  const auto run_as = [&](int user, std::string_view groups, std::string_view command) {
    return sandbox.run(as_account(sandbox, user, groups, command), "quit\n");
  };
  CHECK(run_as(61001, "61001", "./jeux --table own --game toc").status == 0);
  CHECK(run_as(61001, "61001", "./jeux --table club --game toc --allow 61002,@61100").status == 0);

  for (const char* name : {"own", "club"}) {
    const Ran stranger = run_as(61003, "61003", fmt::format("./jeux --table {} --game toc", name));
    CHECK(stranger.status == 1);
    CHECK(mentions(stranger.err, "not open to your account"));
  }
  CHECK_FALSE(mentions(run_as(61003, "61003", "./jeux").out, "club"));
  CHECK(mentions(run_as(61002, "61002", "./jeux").out, "Open tables: club (toc, 3 seats free)."));

  Dialogue bob(sandbox, as_account(sandbox, 61002, "61002", "./jeux --table club --user Bob"));
  bob.expect("61002/Bob plays West");
  Dialogue(sandbox, as_account(sandbox, 61004, "61100", "./jeux --table club"))
      .expect("61004 plays North");
  CHECK(mentions(run_as(61004, "61100", "./jeux --table club --user Bob --side west").err,
                 "taken by 61002/Bob"));
  CHECK(mentions(run_as(61002, "61002", "cat home61001/jeux/tables/club.pgn").err,
                 "Permission denied"));

  sandbox.crash_tables();
  CHECK(mentions(run_as(61004, "61100", "./jeux --table club --game toc").err,
                 "only the account 61001"));
  bob.expect("waiting for it to reopen");
  CHECK(run_as(61001, "61001", "./jeux --table club").status == 0);
  bob.expect("61002/Bob plays West");
}

}  // namespace jeux::testing
