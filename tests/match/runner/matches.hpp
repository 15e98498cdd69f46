#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "src/record/game_line.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

/// The games of a result file, by index.
inline std::vector<record::GameLine> games_in(const Sandbox& sandbox, std::string_view file) {
  std::vector<record::GameLine> games;
  for (const std::string& line : split(sandbox.read(file), "\n"))
    games.push_back(record::parse_json_line(line));
  std::ranges::sort(games, {}, &record::GameLine::index);
  return games;
}

/// Of a command that must succeed.
inline std::string output_of(const Sandbox& sandbox, const std::string& command) {
  const Ran ran = sandbox.run(command);
  INFO(command, "\n", ran.err);
  REQUIRE(ran.status == 0);
  return ran.out;
}

/// Shell that waits, for a minute at most, until a condition holds.
inline std::string until(const std::string& condition) {
  return "for _ in $(seq 6000); do " + condition + " && break; sleep 0.01; done; ";
}

}  // namespace jeux::testing
