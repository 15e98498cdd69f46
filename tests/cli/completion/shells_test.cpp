#include <doctest/doctest.h>
#include <fmt/core.h>

#include <array>

#include "base/spelling.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

struct Completed {
  std::string_view typed;
  std::string_view last_word;
};

constexpr std::array<Completed, 9> completed_lines{{
    {"jeux ru", "rules"},
    {"jeux print --pap", "--paper"},
    {"jeux --game tabl", "tablut"},
    {"jeux --game=tablut+li", "--game=tablut+linnaeus"},
    {"jeux --game tablut --ai white,b", "white,black"},
    {"jeux list --lang f", "fr"},
    {"jeux replay sav", "saved.pgn"},
    {"jeux --load=sav", "--load=saved.pgn"},
    {"jeux --seed sav", "sav"},
}};

std::string scripts_folder() {
  return shell_quoted(fmt::format("{}/tools/completion", source_path()));
}

/// On a terminal, types each line and Tab, then has the shell write down the line that it made.
void check_typing(const char* shell, const std::string& set_up) {
  const Sandbox sandbox;
  sandbox.write("saved.pgn", "");
  std::string keys = set_up + "\n";
  for (const Completed& line : completed_lines)
    keys += fmt::format(
        "{}\t\x01"
        "echo >>lines \n",
        line.typed);
  sandbox.run(fmt::format("TERM=xterm timeout 120 script --quiet --command '{}' /dev/null", shell),
              keys + "exit\n");
  const Words lines = split(sandbox.read("lines"), "\n");
  REQUIRE(lines.size() == completed_lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index)
    CHECK(split(lines[index]).back() == completed_lines[index].last_word);
}

TEST_CASE("completion: Tab in bash") {
  check_typing("bash --norc -i", fmt::format("source {}/jeux.bash", scripts_folder()));
}

TEST_CASE("completion: Tab in zsh") {
  check_typing("zsh -f -i",
               fmt::format("bindkey -e; fpath=({} $fpath); autoload compinit; compinit -u -D",
                           scripts_folder()));
}

TEST_CASE("completion: in fish") {
  const Sandbox sandbox;
  sandbox.write("saved.pgn", "");
  for (const Completed& line : completed_lines) {
    CAPTURE(line.typed);
    const std::string script = fmt::format("source {}/jeux.fish; complete --do-complete '{}'",
                                           scripts_folder(), line.typed);
    const Ran ran = sandbox.run("fish --no-config | cut -f1", script);
    CHECK(ran.err == "");
    const bool unchanged = split(line.typed).back() == line.last_word;
    CHECK(ran.out == (unchanged ? "" : fmt::format("{}\n", line.last_word)));
  }
}

}  // namespace
}  // namespace jeux::testing
