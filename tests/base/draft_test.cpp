#include "base/draft.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ostream>

#include "base/held_file.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

/// A process writes a draft of each text, and ends as if it were killed.
void leave_drafts(const std::filesystem::path& target, std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    const pid_t child = fork();
    if (child == 0) {
      const Draft draft(target, text);
      _exit(0);
    }
    waitpid(child, nullptr, 0);
  }
}

TEST_CASE("drafts: the newest whole one that a kill left takes its file's place") {
  const Sandbox sandbox;
  sandbox.write("game", "one");
  leave_drafts(sandbox.path() / "game", {"two", "three"});
  CHECK(sandbox.read("game") == "one");
  sweep_drafts(sandbox.path());
  CHECK(sandbox.read("game") == "three");
  CHECK(sandbox.run("ls -A").out.find(".jeux-") == std::string::npos);
}

TEST_CASE("drafts: one that is torn, stale, or of a file that is gone is only deleted") {
  for (const char* mishap : {"truncate -s 2 .jeux-*", "touch -d tomorrow game", "rm game"}) {
    CAPTURE(mishap);
    const Sandbox sandbox;
    sandbox.write("game", "one");
    leave_drafts(sandbox.path() / "game", {"two"});
    REQUIRE(sandbox.run(mishap).status == 0);
    sweep_drafts(sandbox.path());
    CHECK(sandbox.run("grep -l tw game .jeux-*").out.empty());
  }
}

TEST_CASE("drafts: those of 1.0.0 are swept, but not one in use, nor a person's file") {
  const Sandbox sandbox;
  sandbox.write(".jeux-9f3c0a1b2d4e5f60", "");
  sandbox.write(".jeux-notes", "mine");
  Draft draft(sandbox.path() / "game", "one");
  sweep_drafts(sandbox.path());
  draft.commit();
  CHECK(sandbox.read("game") == "one");
  CHECK(sandbox.run("ls -d .jeux-*").out == ".jeux-notes\n");
}

TEST_CASE("held file: it ends with the last of many texts, and a removed one stays away") {
  const Sandbox sandbox;
  std::optional<HeldFile> file = HeldFile::hold(sandbox.path() / "game");
  for (int text = 1; text <= 50; ++text) file->replace(std::to_string(text));
  file->settle();
  CHECK(sandbox.read("game") == "50");
  file->replace("last");
  file->remove();
  file.reset();
  CHECK(sandbox.run("ls -d game .jeux-*").out.empty());
}

TEST_CASE("held file: a failure behind the caller's back is not lost") {
  const Sandbox sandbox;
  std::optional<HeldFile> file = HeldFile::hold(sandbox.path() / "game");
  std::filesystem::create_directory(sandbox.path() / "game");
  const auto replace_and_settle = [&] {
    file->replace("one");
    file->settle();
  };
  CHECK_THROWS_AS(replace_and_settle(), std::system_error);
  CHECK(sandbox.run("ls -d .jeux-*").out.empty());
}

}  // namespace
}  // namespace jeux::testing
