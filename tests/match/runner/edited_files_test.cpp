// A match's files after a person or an editor has been at them.

#include "src/match/runner/torn_record.hpp"
#include "tests/match/runner/matches.hpp"

namespace jeux::testing {
namespace {

const std::string short_match =
    "jeux match --game othello --player random --player random --seed 1 ";

struct RecordsOfMatch {
  RecordsOfMatch() {
    output_of(sandbox,
              short_match + "--games 2 --records two; " + short_match + "--games 4 --records four");
    two = sandbox.read("two");
    four = sandbox.read("four");
  }

  std::string extended(const std::string& text) const {
    sandbox.write("records", text);
    output_of(sandbox, short_match + "--games 4 --records records");
    return sandbox.read("records");
  }

  Sandbox sandbox;
  std::string two;
  std::string four;
};

std::string with_crlf(std::string_view text) {
  std::string converted;
  for (const char letter : text) converted += letter == '\n' ? "\r\n" : std::string{letter};
  return converted;
}

TEST_CASE_FIXTURE(RecordsOfMatch, "match: a whole last game stays, whatever follows it") {
  const std::string trimmed = two.substr(0, two.size() - 2);
  const std::string later = "\n\n" + four.substr(two.size());
  CHECK(extended(trimmed) == four);
  CHECK(extended(trimmed + "\n") == four);
  for (const std::string& edited :
       {trimmed + " {a fine game}", trimmed + "\n; my note", two + "my note",
        two + "[Game \"tablut\"]", two + "[Game \"othello\"]\n[Variant \"\"]",
        "\ufeff" + with_crlf(trimmed)}) {
    CHECK(extended(edited) == edited + later);
  }
}

TEST_CASE_FIXTURE(RecordsOfMatch, "match: a torn game is cut only if no one has added to it") {
  const std::size_t second = two.rfind("[Game");
  const std::string torn = two.substr(0, two.find("\n5. ", second) + 1);
  CHECK(extended(torn) == four);
  CHECK(extended(torn + std::string(5000, '\0')) == four);
  for (const std::string& edited :
       {torn + "cut here", torn + "{why?}", torn + "5. a1 a1", torn + "\nok",
        two.substr(0, two.rfind("[Result")) + "[Annotator \"me\"]"}) {
    CHECK(extended(edited) == edited + "\n\n" + four.substr(second));
  }
}

TEST_CASE(
    "match: a game is known for torn at any byte, though it would not be played alike again") {
  const Sandbox sandbox;
  output_of(sandbox,
            "jeux match --game tablut+linnaeus --player ai:nodes=50 --player random --games 1 "
            "--seed 1 --details --records records");
  const std::string records = sandbox.read("records");
  const std::string game = records.substr(records.rfind("[Game"));
  const std::size_t end = std::min<std::size_t>(game.size() - 2, 500);
  for (std::size_t size = game.find("[Index"); size < end; ++size) {
    CAPTURE(size);
    CHECK(match::runner::is_torn_record(game.substr(0, size)));
  }
}

TEST_CASE("match: a last line of results is not dropped if it is damaged, or another match's") {
  const Sandbox sandbox;
  output_of(sandbox, short_match + "--games 2 --out whole");
  const std::string whole = sandbox.read("whole");
  std::string unquoted = whole;
  unquoted.erase(unquoted.rfind("random\"") + 6, 1);
  for (const std::string& edited : {unquoted, whole.substr(0, whole.size() - 2) + " checked by me",
                                    whole + R"({"format":"mine)",
                                    whole + R"({"format":1,"index":2,"fingerprint":"other","se)"}) {
    sandbox.write("out", edited);
    const Ran ran = sandbox.run(short_match + "--games 4 --out out");
    CHECK(ran.status == 1);
    CHECK(mentions(ran.err, "the file is left as it is"));
    CHECK(sandbox.read("out") == edited);
  }
}

}  // namespace
}  // namespace jeux::testing
