#include "src/protocol/go_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "ai/time_left.hpp"
#include "base/spelling.hpp"

namespace jeux::protocol {
namespace {

using GoNumbers = std::map<std::string, std::uint64_t>;

const Words& go_keywords() {
  static const Words keywords = split(
      "movetime depth nodes movestogo mate p1time p2time p3time p4time p1inc p2inc p3inc p4inc "
      "wtime btime winc binc infinite ponder searchmoves");
  return keywords;
}

bool is_go_keyword(const std::string& word) {
  return std::ranges::count(go_keywords(), word) != 0;
}

/// Runners send fractions, and clocks that have gone below zero.
std::optional<std::uint64_t> go_number(std::string_view text) {
  const std::optional<double> number = parse_real(text);
  if (!number) return std::nullopt;
  return static_cast<std::uint64_t>(std::clamp(*number, 0.0, 1e12));
}

/// Takes in a keyword with the words that follow it, and gives how many of those it has used.
std::size_t read_clause(const std::string& key, std::span<const std::string> values,
                        const Position& position, GoNumbers& given, GoCommand& go) {
  if (key == "infinite" || key == "ponder") {
    given[key] = 1;
    return 0;
  }
  if (key == "searchmoves") {
    for (const std::string& token : values) {
      const std::optional<Action> action = position.find(token);
      if (!action || std::ranges::count(position.actions(), *action) == 0) {
        go.faults.push_back(fmt::format("'{}' is no legal action", printable(token)));
      } else if (std::ranges::count(go.among, *action) == 0) {
        go.among.push_back(*action);
      }
    }
    return values.size();
  }
  if (!is_go_keyword(key)) {
    go.faults.push_back(
        fmt::format("go has no limit '{}'{}", printable(key), suggestion(key, go_keywords())));
    return values.size();
  }
  if (const auto number = values.empty() ? std::nullopt : go_number(values.front())) {
    given[key] = *number;
  } else {
    go.faults.push_back(fmt::format("{} takes a number", key));
  }
  return std::min<std::size_t>(values.size(), 1);
}

/// UGI names a clock by its seat, and UCI by its colour.
std::optional<ai::TimeLeft> clock_of_actor(GoNumbers& given, const Position& position) {
  const Game& game = position.game();
  std::string prefix = fmt::format("p{}", position.actor() + 1);
  if (!given.contains(prefix + "time")) {
    const bool white = game.seat_count() == 2 ? game.find_seat("white") == position.actor()
                                              : position.actor() % 2 == 0;
    prefix = white ? "w" : "b";
  }
  if (!given.contains(prefix + "time")) return std::nullopt;
  return ai::TimeLeft{std::chrono::milliseconds(given[prefix + "time"]),
                      std::chrono::milliseconds(given[prefix + "inc"]), given["movestogo"]};
}

}  // namespace

GoCommand read_go(const Words& words, const Position& position) {
  GoCommand go;
  GoNumbers given;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::span values(word + 1, std::find_if(word + 1, words.end(), is_go_keyword));
    word += static_cast<std::ptrdiff_t>(read_clause(*word, values, position, given, go));
  }
  if (given.contains("infinite")) {
    go.limits.emplace();
    return go;
  }
  // To a search a limit of 0 is none, but to a runner it is the least.
  const auto limit = [&](const std::string& key) {
    return given.contains(key) ? std::max<std::uint64_t>(given[key], 1) : 0;
  };
  ai::Limits limits{limit("nodes"), static_cast<int>(std::min<std::uint64_t>(limit("depth"), 1000)),
                    std::chrono::milliseconds(limit("movetime"))};
  if (const auto left = clock_of_actor(given, position))
    limits = ai::limits_on_clock(limits, position, *left);
  if (limits.any()) go.limits = limits;
  return go;
}

}  // namespace jeux::protocol
