#include <doctest/doctest.h>

#include "base/translation.hpp"
#include "src/storage/settings_file.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

std::string settings_in(std::string_view text) {
  const Sandbox sandbox;
  sandbox.write("config.toml", text);
  std::string all;
  storage::read_settings_file(sandbox.path() / "config.toml", [&](const storage::Setting& setting) {
    all += fmt::format("{}=<{}>", setting.key, setting.value);
  });
  return all;
}

void set_user(const Sandbox& sandbox, std::string_view value) {
  sandbox.write("config/jeux/config.toml", fmt::format("board = false\nuser = {}\n", value));
}

void leave_a_game(const Sandbox& sandbox, std::string_view user, std::string_view move) {
  const std::string command = "jeux --game tablut --ai none --user " + shell_quoted(user);
  REQUIRE(sandbox.run(command, move).status == 0);
}

TEST_CASE("settings: a file is TOML, taken in the order of its lines") {
  CHECK(settings_in("user = \"Team #1\" # us\nhash = 1_024") == "user=<Team #1>hash=<1024>");
  CHECK(settings_in(R"(user = "Zo\u00e9")") == "user=<Zoé>");
  CHECK(settings_in("'auto_play' = false\nlog = '''\nC:\\a'''") ==
        R"(auto-play=<false>log=<C:\a>)");
  CHECK(settings_in("user = 'Zo\xe9'\r") == "user=<Zoé>");
  CHECK(settings_in("").empty());
  CHECK_THROWS_WITH(settings_in("hash = 1\n[play]\nlevel = 2"),
                    doctest::Contains("line 2: '[play]' is not of the form"));
}

TEST_CASE("settings: what release 1.0.0 took though it is not TOML is still taken") {
  CHECK(settings_in("; mine\nuser = zoé # me\nhash = 08") == "user=<zoé>hash=<08>");
  CHECK(settings_in("level = 2\nlevel = 3") == "level=<2>level=<3>");
  CHECK(settings_in("user = Jean  Paul\nmouse = off") == "user=<Jean Paul>mouse=<off>");
  CHECK(settings_in("user\u00a0= \"DOMAIN\\zoe\"") == R"(user=<DOMAIN\zoe>)");
  CHECK(settings_in("level = [3]\nuser = 1.50") == "level=<3>user=<1.50>");
  CHECK(settings_in("user = Éloïse") == "user=<Éloïse>");
  // One loose line does not spoil the others.
  CHECK(settings_in("lang = fr\nuser = \"Team #1\"") == "lang=<fr>user=<Team #1>");
}

TEST_CASE("settings: games saved under a name that release 1.0.0 misread are found") {
  struct Case {
    const char* typed;
    const char* misread;
    const char* shown;
  };
  for (const auto& [typed, misread, shown] :
       {Case{R"("Team #1")", R"("Team)", "Team #1"}, Case{R"("Zo\u00e9")", R"(Zo\u00e9)", "Zoé"},
        Case{R"("Les Bleus #2")", "Les Bleus", "Les Bleus #2"},
        Case{R"("CORP\nina")", R"(CORP\nina)", R"(CORP\nina)"}}) {
    CAPTURE(typed);
    const Sandbox sandbox;
    leave_a_game(sandbox, misread, "e3-h3\n");
    set_user(sandbox, typed);
    const Ran ran = sandbox.run("jeux --resume", "history\n");
    CHECK_MESSAGE(mentions(ran.out, "e3-h3"), ran.err);
    CHECK(mentions(sandbox.run("jeux --game tablut").out, fmt::format(": {}.", shown)));
  }
}

TEST_CASE(
    "settings: a misread name's games join the person's own, once, and stay where they were") {
  const Sandbox sandbox;
  leave_a_game(sandbox, "Team #1", "e3-g3\n");
  leave_a_game(sandbox, "\"Team", "e3-h3\n");
  sandbox.write("state/jeux/users/Team #1/results.txt", "a tablut 2 won\n");
  sandbox.write("state/jeux/users/\"Team/results.txt", "b tablut 2 lost\n");
  set_user(sandbox, R"("Team #1")");
  const std::string count = "jeux >/dev/null; ls state/jeux/users/Team*/unfinished | wc -l";
  CHECK(sandbox.run(count).out == "2\n");
  CHECK(sandbox.run("rm state/jeux/users/Team*/unfinished/*; " + count).out == "0\n");
  CHECK(sandbox.read("state/jeux/users/Team #1/results.txt") ==
        "a tablut 2 won\nb tablut 2 lost\n");
  CHECK(mentions(sandbox.run("jeux --resume --user team", "history\n").out, "e3-h3"));
}

}  // namespace
}  // namespace jeux::testing
