#include <doctest/doctest.h>

#include "base/held_file.hpp"
#include "games/catalogue.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/seated.hpp"

namespace jeux::testing {

TEST_CASE("saving: every game comes back with its history, seats, level and dice") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    Seated game({.game = std::string(entry.id), .ai = "none", .level = 3, .seed = 77});
    game.play_on(2);
    const std::unique_ptr<Position> left = game.position().clone();
    game.session.reset();
    const session::GameStart back = session::open_latest({}, game.storage);
    CHECK(back.remarks.empty());
    CHECK(back.saved->position().text() == left->text());
    CHECK(back.saved->position().history().size() == left->history().size());
    CHECK(back.saved->people == controller::all_seats(left->game()));
    CHECK(back.saved->level == 3);
    CHECK(back.saved->controller.dice().seed == 77);
  }
}

TEST_CASE("saving: a game that is open elsewhere goes on as a copy") {
  const Seated game({.game = "tablut", .ai = "none"});
  game.enter("e3-b3");
  await_saves(game.storage.unfinished_folder());
  const std::filesystem::path first = game.storage.unfinished_games().front().path;
  const auto second =
      session::begin_session(session::open_latest({}, game.storage), {}, game.storage);
  CHECK(mentions(second->next()->text, "open elsewhere"));
  second->submit("a4-a3");
  second->next();
  CHECK(game.storage.unfinished_games().size() == 2);
  CHECK_FALSE(mentions(game.sandbox.read(first.string()), "a4-a3"));
}

TEST_CASE("saving: a held file stays held when it is replaced") {
  const Sandbox sandbox;
  std::optional<HeldFile> file = HeldFile::hold(sandbox.path() / "game");
  file->replace("one");
  file->replace("two");
  CHECK_FALSE(HeldFile::hold(sandbox.path() / "game"));
  file.reset();
  CHECK(HeldFile::hold(sandbox.path() / "game"));
  CHECK(sandbox.read("game") == "two");
}

TEST_CASE("saving: a damaged save is left as it is, and its sound beginning goes on") {
  Seated game({.game = "tablut", .ai = "none", .moves = "e3-b3 a4-a3 e4-b4"});
  game.session.reset();
  const std::string path = game.storage.unfinished_games().front().path;
  std::string damaged = game.sandbox.read(path);
  damaged.replace(damaged.find("e4-b4"), 5, "e4-z9");
  game.sandbox.write(path, damaged);
  game.session = session::begin_session(session::open_latest({}, game.storage), {}, game.storage);
  CHECK(mentions(game.settle(), "e4-z9"));
  CHECK(game.position().history().size() == 2);
  game.enter("resign");
  CHECK(game.sandbox.read(path) == damaged);
  CHECK(game.storage.unfinished_games().empty());
}

TEST_CASE("saving: a wiped save is named and set aside, and an unreadable one passed over") {
  Seated game({.game = "tablut", .ai = "none", .moves = "e3-b3"});
  game.session.reset();
  const std::string sound = game.storage.unfinished_games().front().path;
  std::filesystem::last_write_time(
      sound, std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
  game.sandbox.write("unfinished/tablut.empty.pgn", "");
  game.sandbox.write("unfinished/tablut.zeroed.pgn", std::string(300, '\0'));
  game.sandbox.write("unfinished/tablut.newer.pgn", "[Game \"tablut\"]\n[Format \"99\"]\n\n*\n");
  {
    const session::GameStart start = session::open_latest({.game = "tablut"}, game.storage);
    CHECK(start.saved->position().history().size() == 1);
    for (const char* name :
         {"tablut.empty.pgn.damaged", "tablut.zeroed.pgn.damaged", "tablut.newer.pgn"})
      CHECK(mentions(join(start.remarks, " "), name));
  }
  CHECK(game.sandbox.read("unfinished/tablut.zeroed.pgn.damaged").size() == 300);
  CHECK(game.storage.unfinished_games().size() == 2);
  std::filesystem::remove(sound);
  CHECK_THROWS_WITH(session::open_latest({}, game.storage), doctest::Contains("tablut.newer.pgn"));
}

TEST_CASE("saving: play goes on with a warning until a save succeeds") {
  const Seated game({.game = "tablut"});
  std::filesystem::remove_all(game.storage.unfinished_folder());
  game.sandbox.write("unfinished", "a file in the way");
  game.enter("e3-b3");
  CHECK(game.position().history().size() == 2);
  CHECK(mentions(game.session->status().warning, "Not saved"));
  std::filesystem::remove(game.storage.unfinished_folder());
  game.play_on(1);
  CHECK(game.session->status().warning.empty());
  await_saves(game.storage.unfinished_folder());
  CHECK(session::open_latest({}, game.storage).saved->position().history().size() == 4);
}

TEST_CASE("saving: a confined storage names no file and no other person") {
  const Seated game({.game = "tablut"});
  CHECK_THROWS_WITH(game.enter("save copy.pgn"), "no file can be named here");
  CHECK_THROWS_WITH(game.storage.as_user("other"), "the name cannot be changed here");
  game.settle();
  CHECK(game.enter("save") == "The game is saved.");
}

}  // namespace jeux::testing
