#include "src/cli/commands/kiosk_request.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <set>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/kiosk_options.hpp"
#include "src/server/kiosk/visit_log.hpp"
#include "src/server/tables/secret_code.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

cli::parser::Arguments request_of(std::string_view line) {
  return cli::commands::read_request(line, {});
}

std::string logged(std::string_view line) {
  return cli::commands::describe_request(line, {});
}

}  // namespace

TEST_CASE("kiosk: a command is split at spaces, outside quotes") {
  CHECK(cli::commands::split_command(R"(  a "b c" --d='e f' l'ami $(g) )") ==
        Words{"a", "b c", "--d=e f", "l'ami", "$(g)"});
}

TEST_CASE("kiosk: a word alone is a game or a code") {
  CHECK(request_of("jeux tablut --difficulty hard").text("game") == "tablut");
  CHECK(request_of("--resume 7k2m-q9xd-04hv-tz6c").has("code"));
  for (const Entry& entry : catalogue()) CHECK(request_of(entry.id).has("game"));
}

TEST_CASE("kiosk: anything that is not on the list is refused") {
  for (const std::string& line : Words{"sh",
                                       "sh -c id",
                                       "match --game tablut",
                                       "engine",
                                       "tablut; id",
                                       "tablut && id",
                                       "`id`",
                                       "--load x",
                                       "--save=x",
                                       "--user zoe",
                                       "--kiosk",
                                       "--max-level 10",
                                       "--log x",
                                       "--version",
                                       "--table t --allow root",
                                       "--table ../t",
                                       "--table t --game toc --seed 1",
                                       "--open",
                                       "--level 8",
                                       "--level expert",
                                       "--threads 2",
                                       "--hash 17",
                                       "--game ../x",
                                       "--game 'tablut",
                                       "tablut\nid",
                                       "--name \x1b[2J",
                                       "scp -t .",
                                       "internal-sftp",
                                       std::string(3000, ' ')}) {
    CAPTURE(line);
    CHECK_THROWS_AS(request_of(line), UsageError);
  }
}

TEST_CASE("kiosk: codes differ, and are read as people copy them") {
  std::set<std::string> codes;
  while (codes.size() < 1000) REQUIRE(codes.insert(server::tables::fresh_code()).second);
  CHECK(server::tables::read_code("7K2M Q9XD O4HV TZ6L") == "7k2m-q9xd-04hv-tz61");
  CHECK_FALSE(server::tables::read_code("7k2m-q9xd-04hv-tz6"));
}

TEST_CASE("kiosk: the caps come from the file, and then the command line") {
  const std::string sample = std::string(source_path()) + "/tests/samples/kiosk-v1.toml";
  cli::parser::Arguments host;
  host.add("max-level", "3");
  const server::kiosk::Caps caps = cli::commands::read_caps(host, sample);
  CHECK(std::vector{caps.level, caps.threads, caps.memory_megabytes, caps.idle_seconds,
                    caps.disk_kilobytes, caps.visitors, caps.searches, caps.total_disk_megabytes,
                    caps.guest_days} == std::vector{3, 2, 64, 300, 256, 20, 3, 100, 7});
  CHECK(caps.log == "/var/log/jeux/visits.log");

  const Sandbox sandbox;
  sandbox.write("kiosk.toml", "\nmax-levl = 3\n");
  CHECK_THROWS_WITH(cli::commands::read_caps({}, sandbox.path() / "kiosk.toml"),
                    doctest::Contains("line 2: no setting 'max-levl'; did you mean 'max-level'?"));
}

TEST_CASE("kiosk: a line of the log holds no code and no control character") {
  std::string sample;
  std::getline(std::ifstream(std::string(source_path()) + "/tests/samples/visits-v1.log"), sample);
  CHECK(server::kiosk::log_line({"192.0.2.7", "guest:7k2m", "admitted",
                                 logged("--code=7k2m-q9xd-04hv-tz6c --resume")}) ==
        sample.substr(sample.find(' ') + 1));
  CHECK(mentions(server::kiosk::log_line({.visitor = "a\"\n\x1b"}), R"(visitor="a'??")"));
}

TEST_CASE("kiosk: the log has what was understood, and none of the visitor's own text") {
  CHECK(logged("luk-tsut-qi+three-pieces --plain") == "--game luk-tsut-qi+three-pieces --plain");
  CHECK(logged("jeux TAFL --variant Linnaeus --level=3") == "--game tablut+linnaeus --level 3");
  CHECK(logged("7k2mq9xd04hvtz6c --invite typo") == "--code *** --invite ***");
  CHECK(logged("chess --seed 5") == "--game ? --seed ***");
  CHECK(logged("").empty());
  for (const char* line :
       {"7k2m q9xd 04hv tz6c", "--code 7k2m q9xd 04hv tz6c", "'7k2m q9xd 04hv tz6c'",
        "--code 7k2m q9xd", "--cod 7k2m-q9xd-04hv", "--game 7k2m.q9xd.04hv",
        "--name 7k2mq9xd04hvtz6c", "--table 7k2m-q9xd-04hv-tz6c", "--hash q9xd", "--q9xd"}) {
    CAPTURE(line);
    CHECK_FALSE(mentions(logged(line), "q9xd"));
  }
}

}  // namespace jeux::testing
