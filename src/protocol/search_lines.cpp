#include "src/protocol/search_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"

namespace jeux::protocol {
namespace {

/// A share of the clock that leaves enough for a long game and for the pipe's delay.
std::uint64_t time_for_action(std::uint64_t left, std::uint64_t increment, std::uint64_t moves) {
  const std::uint64_t share = left / (moves == 0 ? 30 : moves + 1) + increment * 3 / 4;
  return std::max<std::uint64_t>(std::min(share, left / 2), 1);
}

}  // namespace

std::optional<ai::Limits> read_go_limits(const Words& words, Seat seat) {
  const Words known{"movetime", "depth", "nodes", "movestogo", "p1time", "p2time",  "p3time",
                    "p4time",   "p1inc", "p2inc", "p3inc",     "p4inc",  "infinite"};
  std::map<std::string, std::uint64_t> given;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& key = words[index];
    if (std::ranges::find(known, key) == known.end()) {
      throw Error(fmt::format("go has no limit '{}'{}", printable(key), suggestion(key, known)));
    }
    if (key == "infinite") {
      given[key] = 1;
      continue;
    }
    std::string value = ++index < words.size() ? words[index] : "";
    const bool clock = key.starts_with('p');
    if (clock && value.starts_with('-') && parse_decimal(value.substr(1))) value = "0";
    given[key] = read_number(key, value, clock ? 0 : 1, key == "depth" ? 1000 : 1'000'000'000'000);
  }
  if (given.contains("infinite")) return ai::Limits{};
  std::uint64_t time = given["movetime"];
  if (const auto clock = given.find(fmt::format("p{}time", seat + 1)); clock != given.end()) {
    const std::uint64_t share =
        time_for_action(clock->second, given[fmt::format("p{}inc", seat + 1)], given["movestogo"]);
    time = time == 0 ? share : std::min(time, share);
  }
  const ai::Limits limits{given["nodes"], static_cast<int>(given["depth"]),
                          std::chrono::milliseconds(time)};
  return limits.any() ? std::optional(limits) : std::nullopt;
}

std::string info_line(const Game& game, const ai::Choice& choice, std::size_t rank) {
  const std::int64_t microseconds = std::max<std::int64_t>(choice.time.count(), 1);
  const int turns = (choice.end_in + (choice.end_in > 0 ? 1 : -1)) / 2;
  std::string line = fmt::format(
      "info depth {} score {} nodes {} time {} nps {:.0f}", choice.depth,
      choice.end_in != 0 ? fmt::format("mate {}", turns) : fmt::format("cp {}", choice.score),
      choice.nodes, microseconds / 1000,
      static_cast<double>(choice.nodes) * 1e6 / static_cast<double>(microseconds));
  if (rank != 0) line += fmt::format(" multipv {}", rank);
  if (rank != 0 && choice.margin) line += fmt::format(" margin {}", std::lround(*choice.margin));
  line += " pv";
  for (const Action action : choice.line) line += " " + game.token(action);
  return line;
}

}  // namespace jeux::protocol
