#include "src/server/kiosk/kiosk_storage.hpp"

#include <doctest/doctest.h>

#include <future>

#include "base/files.hpp"
#include "src/server/kiosk/slots.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

TEST_CASE("kiosk: a place is free again once its holder lets go") {
  const Sandbox sandbox;
  const server::kiosk::Slots slots(sandbox.path() / "lock", 2);
  Descriptor first = slots.take();
  const Descriptor second = slots.wait({});
  CHECK((first && second));
  CHECK_FALSE(slots.take());

  std::stop_source source;
  auto stopped = std::async([&] { return slots.wait(source.get_token()); });
  auto patient = std::async([&] { return slots.wait({}); });
  source.request_stop();
  CHECK_FALSE(stopped.get());
  first = Descriptor();
  CHECK(patient.get());
}

TEST_CASE("kiosk: a visitor's oldest finished games give way, and unfinished ones never") {
  const Sandbox sandbox;
  const server::kiosk::KioskStorage files(sandbox.path(), {.disk_kilobytes = 32});
  const std::filesystem::path home = files.user_home("zoe");
  for (const char* file :
       {"finished/old", "finished/new", "unfinished/a", "unfinished/b", "unfinished/c"}) {
    sandbox.write(std::string("users/zoe/") + file, "x");
  }
  sandbox.run("touch -d yesterday users/zoe/finished/old");
  files.make_room(home, home / "unfinished/d", 100);
  CHECK(sandbox.run("ls users/zoe/finished").out == "new\n");
  CHECK_THROWS_AS(files.make_room(home, home / "unfinished/d", 20'000), std::system_error);
  CHECK(paths_in(home / "unfinished").size() == 3);
  CHECK_NOTHROW(files.make_room(home, home / "unfinished/a", 4000));
}

TEST_CASE("kiosk: the cap on all the disk space holds until files go") {
  const Sandbox sandbox;
  const server::kiosk::KioskStorage files(sandbox.path(), {.total_disk_megabytes = 1});
  const std::filesystem::path home = files.user_home("zoe");
  const std::filesystem::path other = files.user_home("bob");
  files.make_room(other, other / "game", 900'000);
  sandbox.write("users/bob/game", std::string(900'000, 'x'));
  CHECK_THROWS_AS(files.make_room(home, home / "game", 200'000), std::system_error);
  CHECK_THROWS_AS(files.directory(home).make_room(sandbox.path() / "tables/t.pgn", 200'000),
                  std::system_error);
  sandbox.run("rm users/bob/game; touch -d yesterday counted");
  CHECK_NOTHROW(files.make_room(home, home / "game", 200'000));
}

TEST_CASE("kiosk: absent guests and their tables expire, and users do not") {
  const Sandbox sandbox;
  const server::kiosk::KioskStorage files(sandbox.path(), {.guest_days = 7});
  for (const char* file : {"guests/gone/unfinished/a", "guests/playing/unfinished/a",
                           "users/zoe/unfinished/a", "tables/old.pgn", "tables/new.pgn"}) {
    sandbox.write(file, "x");
  }
  sandbox.run(
      "find . -exec touch -d '8 days ago' {} +; touch -d '6 days ago' guests/playing/unfinished "
      "tables/new.pgn");
  files.sweep();
  CHECK(sandbox.run("echo guests/* users/* tables/*").out ==
        "guests/playing users/zoe tables/new.pgn\n");
}

}  // namespace jeux::testing
