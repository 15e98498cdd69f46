#include <doctest/doctest.h>

#include <string>

#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

/// One short run, in which this script stands for the game's screen. The real program is `$jeux`.
Ran soak_with(const std::string& script, const std::string& options = "--events 0") {
  const Sandbox sandbox;
  sandbox.write("stand-in", "#!/bin/sh\njeux=" + shell_quoted(program_path()) +
                                "\n[ \"$1\" = --game ] || exec \"$jeux\" \"$@\"\n" + script + "\n");
  return sandbox.run("chmod +x stand-in && TMPDIR=$PWD python3 -B " + shell_quoted(source_path()) +
                     "/tools/soak ./stand-in --jobs 1 --only ^play/ascii/en " + options);
}

constexpr const char* real_play = R"("$jeux" "$@"; )";

TEST_CASE("soak passes the program, and plays its game") {
  const Ran ran = soak_with(R"(exec "$jeux" "$@")", "--events 20");
  CHECK(ran.status == 0);
  CHECK(ran.out.starts_with("1 runs, 0 rule sets, 1 screens×modes, 20 events"));
  CHECK_FALSE(mentions(ran.out, " 0 moves"));
}

TEST_CASE("soak sees a crash, also of a detached process, and says how to repeat it") {
  const Ran ran = soak_with("kill -TERM $$");
  CHECK(ran.status == 1);
  CHECK(ran.out.starts_with("crash: status -15"));
  CHECK(mentions(ran.out, "./stand-in --seed=1 --events=0 --only '^play/ascii/en$'\n"));
  CHECK(soak_with(R"((sh -c 'sleep 0.1; exit 3' &) | cat; exec "$jeux" "$@")")
            .out.starts_with("crash: sh ended with status 3"));
}

TEST_CASE("soak reads the sanitizers' reports") {
  const auto reporting = [](const std::string& variable, const std::string& report) {
    return soak_with("log=${" + variable + "#log_path=}; echo '" + report + "' >${log%%:*}.$$").out;
  };
  CHECK(reporting("UBSAN_OPTIONS", "a.cpp:1:2: runtime error: x").starts_with("sanitizer: a.cpp"));
  CHECK(reporting("ASAN_OPTIONS", "ERROR: LeakSanitizer: 8 bytes").starts_with("leak: "));
}

TEST_CASE("soak sees a program that stops reading its keys") {
  CHECK(soak_with("echo Ready; exec sleep 600", "--patience 1").out.starts_with("hang: "));
}

TEST_CASE("soak sees a save that is gone, damaged or never written") {
  const std::string saves = "~/.local/state/jeux/*/*.pgn";
  CHECK(soak_with(real_play + ("rm " + saves)).out.starts_with("lost game: no file"));
  CHECK(soak_with(real_play + ("sed -i 's/^1[.]/1. z9/' " + saves))
            .out.starts_with("lost game: a save does not replay"));
  CHECK(soak_with("echo Ready; exec cat", "--patience 2").out.starts_with("lost game: no move"));
}

}  // namespace
}  // namespace jeux::testing
