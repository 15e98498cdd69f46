#include "src/analysis/best_lines.hpp"

#include <algorithm>

#include "src/analysis/valuation.hpp"

namespace jeux::analysis {
namespace {

/// Once it is stopped, only those that were finished, or else the first.
std::vector<ai::Choice> one_round(ai::Player& player, const Position& position, ai::Request request,
                                  std::size_t count) {
  std::vector<ai::Choice> lines;
  while (lines.size() < count) {
    const ai::Choice choice = player.choose(position, request);
    if (request.stop.stop_requested() && !lines.empty()) break;
    std::erase(request.among, lines.emplace_back(choice).action);
  }
  std::ranges::stable_sort(lines, is_better);
  return lines;
}

}  // namespace

std::vector<ai::Choice> best_lines(
    ai::Player& player, const Position& position, const ai::Request& request, std::size_t count,
    const std::function<void(const std::vector<ai::Choice>&)>& report) {
  ai::Request each = request;
  each.among = request.candidates(position);
  count = std::min(count, each.among.size());
  if (!request.limits || request.limits->any()) {
    if (auto& limits = each.limits) {
      // Rounded up, since a limit of 0 is none.
      const auto share = [&](std::uint64_t whole) { return (whole + count - 1) / count; };
      limits->nodes = share(limits->nodes);
      limits->movetime = std::chrono::milliseconds(share(limits->movetime.count()));
    }
    std::vector<ai::Choice> lines = one_round(player, position, each, count);
    report(lines);
    return lines;
  }
  constexpr std::uint64_t most_nodes = std::uint64_t{1} << 40U;
  std::vector<ai::Choice> lines;
  for (each.limits->nodes = 1000; each.limits->nodes < most_nodes; each.limits->nodes *= 3) {
    std::vector<ai::Choice> round = one_round(player, position, each, count);
    if (request.stop.stop_requested() && !lines.empty()) break;
    report(lines = std::move(round));
    if (std::ranges::all_of(lines, &ai::Choice::exact)) break;
  }
  return lines;
}

}  // namespace jeux::analysis
