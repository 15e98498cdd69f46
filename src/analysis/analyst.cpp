#include "src/analysis/analyst.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "ai/factory/family.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/tablebase/shared_tablebase.hpp"
#include "src/analysis/exchange.hpp"

namespace jeux::analysis {
namespace {

constexpr std::size_t longest_line = 60;

ai::PlayerOptions for_analysis(const Game& game, ai::PlayerOptions options) {
  constexpr std::size_t small_table_bytes = std::size_t{1} << 20U;
  // The solver of an ending keeps half as much again as the search, and both must fit in the hash.
  if (ai::factory::family_of(game).empty_squares(*game.start()))
    options.hash_megabytes = std::max(options.hash_megabytes * 5 / 8, 1);
  const auto table = options.tables ? nullptr : ai::tablebase::SharedTablebase::of(game);
  if (!table) return options;
  const bool small = table->tablebase().bytes() <= small_table_bytes;
  if (small || table->is_cached()) options.tables = true;
  return options;
}

/// Whether the seat that began a line can foresee the next action of it.
bool is_foreseeable(const Position& reached, Seat seat) {
  return reached.game().has_secrets() ? reached.actor() == seat : reached.actor() < max_seats;
}

/// Plays as much of a line as is legal and can be foreseen, and gives that much.
std::vector<Action> follow(Position& reached, const std::vector<Action>& line, Seat seat) {
  std::vector<Action> followed;
  for (const Action action : line) {
    if (!is_foreseeable(reached, seat) || std::ranges::count(reached.actions(), action) == 0) break;
    reached.play(followed.emplace_back(action));
  }
  return followed;
}

/// An evaluation judges each seat apart, so that their chances do not add up to one.
void share_out(Valuation& valuation, const Game& game) {
  if (!valuation.outlooks || game.seat_count() <= 2 || game.seats().front().team >= 0) return;
  const std::span chances(valuation.outlooks->data(), game.seat_count());
  const float total = std::accumulate(chances.begin(), chances.end(), 0.F);
  if (total == 0 || valuation.end_in != 0) return;
  for (float& chance : chances) chance /= total;
  valuation.expectation = chances[valuation.seat];
}

}  // namespace

std::uint64_t nodes_of_level(int level) {
  return std::uint64_t{25} << (2U * static_cast<unsigned>(level - ai::lowest_level));
}

Analyst::Analyst(const Game& game, ai::PlayerOptions options)
    : game_(game.shared_from_this()),
      // Where cards are hidden, a node takes several times as long.
      nodes_(nodes_of_level(options.level) / (game.has_secrets() ? 6 : 1)),
      player_(ai::factory::make_player(game, for_analysis(game, std::move(options)))) {}

Valuation Analyst::best(const Position& position, const ai::Limits& limits,
                        const std::stop_token& stop) {
  return choose(position, position.actions(), limits, stop);
}

Valuation Analyst::value(const Position& position, Action action, const ai::Limits& limits,
                         const std::stop_token& stop) {
  return choose(position, {action}, limits, stop);
}

void Analyst::lengthen(const Position& position, Valuation& valuation,
                       const std::stop_token& stop) {
  const std::unique_ptr<Position> reached = position.clone();
  std::vector<Action> line = follow(*reached, valuation.line, valuation.seat);
  const auto forced = static_cast<std::size_t>(std::abs(valuation.end_in));
  // Only the solver keeps to an exact margin, and each ending is smaller than the one it solved.
  const bool solved = valuation.exact && valuation.margin;
  const auto is_short = [&] {
    return solved || line.size() < forced ||
           count_stints(*reached, line.size()) <= reason_horizon + 1;
  };
  const ai::Limits limits{
      .nodes = solved ? 0 : std::clamp<std::uint64_t>(valuation.nodes / 8, 200, 50'000)};
  while (is_foreseeable(*reached, valuation.seat) && line.size() < longest_line && is_short()) {
    const Valuation next = best(*reached, limits, stop);
    if (stop.stop_requested()) return;
    // A line that strays from the forced end would tell of another end, or of another length.
    if (forced != 0 && next.end_in == 0 && !next.exact) break;
    std::ranges::copy(follow(*reached, next.line, valuation.seat), std::back_inserter(line));
  }
  valuation.line = std::move(line);
}

Valuation Analyst::choose(const Position& position, std::vector<Action> among,
                          const ai::Limits& limits, const std::stop_token& stop) {
  ai::Request request{.limits = limits, .among = std::move(among), .stop = stop};
  Valuation valuation{player_->choose(position, request), position.actor()};
  // A small ending whose winner is proved needs only a little more for its margin.
  constexpr std::uint64_t small_search = 30'000;
  if (valuation.end_in != 0 && !valuation.margin && limits.nodes <= small_search &&
      counted_figure(position) == Figure::Disc) {
    request.limits->nodes *= 16;
    valuation = {player_->choose(position, request), position.actor()};
  }
  share_out(valuation, *game_);
  if (valuation.line.empty()) valuation.line = {valuation.action};
  valuation.line = follow(*position.recent(0), valuation.line, valuation.seat);
  valuation.exact = valuation.exact || (valuation.end_in != 0 && !valuation.margin);
  return valuation;
}

}  // namespace jeux::analysis
