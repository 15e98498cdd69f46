// The rules of a table, with no sockets, and with a time that the tests hold.

#include "src/server/tables/table_host.hpp"

#include "src/server/club/queries.hpp"
#include "tests/server/tables/hall.hpp"
#include "tests/support/manual_time.hpp"
#include "tests/support/paths.hpp"

namespace jeux::testing {
namespace {

using namespace std::chrono_literals;
namespace tables = server::tables;

/// A table that is full, whose people are named by their seats' numbers.
struct Hosted {
  explicit Hosted(const char* game, std::optional<controller::TimeControl> clock = {},
                  bool rated = false) {
    std::filesystem::create_directories(directory.files);
    tables::TableState state{
        storage::new_game({.game = game, .ai = "none", .level = 1, .clock = clock}),
        {.opener = person(0), .open = true, .rated = rated}};
    open(std::move(state));
    for (int seat = 0; seat < host->state().saved.game().seat_count(); ++seat)
      host->admit(person(seat), {});
    host->advance();
    attend(controller::all_seats(host->state().saved.game()));
  }

  static tables::Person person(Seat seat) {
    const std::string name = "p" + std::to_string(seat + 1);
    return tables::person_of(geteuid(), {.key = name, .name = name});
  }
  void open(tables::TableState state) {
    host.emplace(std::move(state), tables::TableFile(directory, "t"),
                 storage::PlayOptions{.hash_megabytes = 1}, "t", time);
  }
  /// As after a crash.
  void reopen() {
    host.reset();
    open(tables::read_table(directory, "t"));
  }
  void attend(controller::Seats present) {
    host->set_present(present);
    host->keep_time();
  }
  void pass(controller::Duration span) {
    time.pass(span);
    host->keep_time();
  }
  void move(const std::string& token) {
    const Position& position = host->state().saved.position();
    host->play({person(position.actor()), position.actor()}, position.history().size(), {token});
  }
  /// The refusal, if any.
  std::string order(Seat seat, std::string_view line) {
    tables::Member member{person(seat), seat};
    return refusal_of([&] { host->execute(member, *session::read_command(line)); });
  }
  std::string notice(Seat seat) {
    host->file_games();
    return host->view({person(seat), seat}, Language::English).notice;
  }
  std::string ending() const {
    const record::Record record = host->state().saved.controller.record();
    return record.result() + " " + record.reason();
  }
  controller::Duration left(Seat seat) const {
    return host->state().saved.controller.clocks().remaining(seat);
  }

  Sandbox sandbox;
  ManualTime time;
  tables::TableDirectory directory{.files = sandbox.path() / "tables",
                                   .archive = {sandbox.path(), 100}};
  std::optional<tables::TableHost> host;
};

constexpr controller::TimeControl five_minutes{5min, 0s};

TEST_CASE("host: a flag falls for the team, whether or not its player is there") {
  Hosted table("toc", controller::TimeControl{30s, 0s});
  const Seat late = table.host->state().saved.controller.actor();
  table.attend(~controller::only(late));
  CHECK(table.host->time_to_wait() == 30s);
  table.pass(30s);
  CHECK(table.ending() == (late % 2 == 0 ? "p2p4win time" : "p1p3win time"));
}

TEST_CASE("host: a crash costs nobody time, and the clocks wait for all to be back") {
  Hosted table("tablut", five_minutes);
  table.pass(10s);
  table.move("e3-d3");
  table.pass(20s);
  table.reopen();
  table.attend(0b01);
  table.pass(1h);
  CHECK(table.left(0) == 290s);
  CHECK(table.left(1) == 300s);
  CHECK(mentions(table.notice(0), "The clocks wait for p2"));
  CHECK(table.order(0, "claim") == "no opponent has been away for long enough");
  table.attend(0b11);
  table.pass(1s);
  CHECK(table.left(1) == 299s);
}

TEST_CASE("host: clocks that everyone has left stop after the stated absence") {
  Hosted table("tablut", five_minutes);
  table.attend({});
  CHECK(table.host->is_busy());
  table.pass(60s);
  CHECK_FALSE(table.host->is_busy());
  table.reopen();
  CHECK(table.left(0) == 240s);
}

TEST_CASE("host: after the stated absence the others may claim, or seat the computer") {
  Hosted table("tablut", five_minutes);
  table.move("e3-d3");
  table.attend(0b01);
  table.pass(59s);
  CHECK(table.notice(0) == "If p2 stays away for 60 s, the game may be claimed.");
  CHECK(table.order(0, "claim") == "no opponent has been away for long enough");
  CHECK(table.order(0, "ai black") == "the seat Black is taken by p2");
  table.pass(1s);
  CHECK(mentions(table.notice(0), "'claim' wins the game"));
  SUBCASE("claimed") {
    table.order(0, "claim");
    CHECK(table.ending() == "p1win abandonment");
    CHECK(mentions(table.notice(0), "p1 1662? (+162), p2 1338? (-162)"));
  }
  SUBCASE("too late") {
    table.attend(0b11);
    CHECK(table.order(0, "claim") == "no opponent has been away for long enough");
  }
  SUBCASE("the computer wins nothing for the absent player, nor plays on in their name") {
    CHECK(table.order(0, "ai all") == "no refusal");
    table.order(0, "resign");
    CHECK(mentions(table.notice(0), "Not rated"));
    table.order(0, "new");
    CHECK(table.host->state().policy.holders[1].id.empty());
  }
  SUBCASE("whoever comes back has their seat again") {
    table.order(0, "ai black");
    table.host->admit(Hosted::person(1), {});
    CHECK(table.host->state().saved.people[1]);
  }
}

TEST_CASE("host: with no clock, only a turn that has waited for days may be claimed") {
  Hosted table("tablut");
  table.attend(0b10);
  table.pass(1h);
  CHECK(table.order(1, "claim") == "no opponent has been away for long enough");
  table.host.reset();
  table.sandbox.run("sed -i 's/Since \"20/Since \"19/' tables/t.pgn");
  table.reopen();
  table.attend(0b01);
  CHECK(table.order(0, "claim") == "no opponent has been away for long enough");
  table.attend(0b10);
  CHECK(table.order(1, "claim") == "no refusal");
}

TEST_CASE("host: an offer of a draw outlasts its author's move and a crash, but not an answer") {
  Hosted table("tablut");
  table.order(0, "draw");
  table.move("e3-d3");
  table.reopen();
  CHECK(table.notice(1) == "White offers a draw. The command 'draw' agrees; a move declines.");
  SUBCASE("accepted") {
    table.order(1, "draw");
    CHECK(table.ending() == "draw agreement");
    CHECK(mentions(table.notice(0), "p1 1500? (+0)"));
  }
  SUBCASE("declined") {
    table.move("a4-b4");
    table.order(1, "draw");
    CHECK(table.ending() == "none ");
  }
}

TEST_CASE("host: a rated table refuses help while it lasts") {
  Hosted table("tablut", {}, true);
  table.move("e3-d3");
  table.reopen();
  for (const char* help : {"hint", "undo", "study", "ai black"})
    CHECK(mentions(table.order(1, help), "a rated game allows no"));
  CHECK(mentions(table.order(no_seat, "study"), "a rated game allows no"));
  table.order(1, "resign");
  CHECK(table.order(1, "study") == "no refusal");
  CHECK(mentions(table.notice(0), "Ratings: "));
}

TEST_CASE("host: any other game is rated unless help went to a player who did not lose") {
  for (const char* help : {"hint", "study", "undo"}) {
    for (const char* end : {"wins", "loses", "draws"}) {
      CAPTURE(help);
      CAPTURE(end);
      Hosted table("tablut");
      if (help == std::string_view("undo")) table.move("e3-d3");
      CHECK(table.order(0, help) == "no refusal");
      if (help == std::string_view("undo")) table.order(1, help);
      table.reopen();
      const bool loses = end == std::string_view("loses");
      if (end == std::string_view("draws")) table.order(0, "draw");
      table.order(loses ? 0 : 1, end == std::string_view("draws") ? "draw" : "resign");
      CHECK(table.notice(0).starts_with(
          loses ? "Ratings: " : "Not rated, because of the help given to White. Kept as"));
    }
  }
}

TEST_CASE("host: a game that ends in a crash is filed by whoever finds it, once") {
  Hosted table("tablut");
  table.order(0, "resign");
  SUBCASE("before the store has it") {}
  SUBCASE("after") {
    table.host->file_games();
  }
  table.host.reset();
  tables::close_abandoned(table.directory);
  CHECK(table.directory.table_names().empty());
  const server::club::Store store = table.directory.archive.open();
  CHECK(server::club::totals(store).games == 1);
  CHECK(server::club::ranking(store, "tablut", 1).front().score.wins == 1);
}

TEST_CASE("host: a game that is given up for a new one is kept, but not by the club") {
  Hosted table("tablut");
  table.directory.finished = table.sandbox.path() / "finished";
  for (const Words& moves : {Words{}, Words{"e3-d3"}}) {
    for (const std::string& token : moves) table.move(token);
    table.order(0, "new");
    table.order(1, "new");
  }
  CHECK(split(table.sandbox.run("ls finished").out).size() == 1);
  CHECK(mentions(table.sandbox.run("cat finished/*").out, "1. e3-d3\n*"));
  CHECK(server::club::totals(table.directory.archive.open()).games == 0);
}

TEST_CASE("host: a game that can be written nowhere is held until it can") {
  Hosted table("tablut");
  table.directory.make_room = [](const std::filesystem::path&, std::size_t) {
    throw std::system_error(ENOSPC, std::generic_category());
  };
  table.sandbox.run("mkdir club.db; touch waiting");
  table.order(0, "resign");
  table.host->file_games();
  CHECK(mentions(table.host->view({}, Language::English).warning, "Not saved"));
  table.order(0, "new");
  table.order(1, "new");
  table.move("e3-d3");
  CHECK(table.host->is_busy());
  table.sandbox.run("rm -r club.db waiting");
  table.pass(5s);
  table.host->file_games();
  CHECK_FALSE(table.host->is_busy());
  CHECK(server::club::totals(table.directory.archive.open()).games == 1);
}

TEST_CASE("host: talk keeps to its limits, and where cards are hidden all hear it or none") {
  Hosted table("toc");
  CHECK(mentions(table.order(no_seat, "say he has an ace"), "watchers cannot speak"));
  CHECK(mentions(table.order(0, "say " + std::string(201, 'a')), "up to 200 characters"));
  for (int line = 0; line < 5; ++line) CHECK(table.order(0, "say hello") == "no refusal");
  CHECK(mentions(table.order(0, "say hello"), "not so fast"));
  CHECK(table.order(1, "say hello") == "no refusal");
  table.pass(3s);
  CHECK(table.order(0, "say hello") == "no refusal");
  table.attend(0b0101);
  CHECK(mentions(table.order(2, "say lead a king"), "p2 is away"));
  table.order(0, "resign");
  CHECK(table.order(no_seat, "say well played") == "no refusal");
}

TEST_CASE("host: whoever withdraws has seen none of the cards that are then played") {
  Hosted table("toc");
  const std::uint64_t seed = table.host->state().saved.controller.dice().seed;
  CHECK(table.host->withdraw(Hosted::person(1)));
  CHECK(table.host->state().free_seats() == controller::only(1));
  CHECK(table.host->state().saved.controller.dice().seed != seed);
  Hosted begun("tablut");
  begun.move("e3-d3");
  begun.move("a4-b4");
  CHECK_THROWS_WITH(begun.host->withdraw(Hosted::person(1)),
                    doctest::Contains("the game has begun"));
}

TEST_CASE("host: tables of format 1 are listed, with or without the tags of the club") {
  const Hosted table("tablut");
  table.sandbox.run(
      fmt::format("cp {}/tests/samples/table-*.pgn tables", shell_quoted(source_path())));
  const auto listed = [&](const std::string& name, const tables::Person& reader) {
    return *tables::listing_of(name, tables::read_heading(table.directory, name), reader);
  };
  CHECK(listed("table-v1", {"0/guest:vdty-z8h3-rky6-qy5n"}).kind ==
        session::OpenTable::Kind::YourTurn);
  const session::OpenTable rated = listed("table-clock-v1", {"0/user:bob"});
  CHECK(rated.rated);
  CHECK(rated.clock == controller::TimeControl{5min, 3s});
  CHECK(rated.players == Words{"guest Ana 1662?", "zoe 1338?"});
  CHECK(tables::read_table(table.directory, "table-clock-v1").conduct.draw == controller::only(0));
}

}  // namespace
}  // namespace jeux::testing
