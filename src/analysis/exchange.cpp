#include "src/analysis/exchange.hpp"

#include <algorithm>
#include <span>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::analysis {
namespace {

bool begins_stint(const Game& game, const Played& previous, Seat actor) {
  return previous.actor != actor || (game.seat_count() == 1 && previous.ends_turn);
}

bool belongs_to_side(const Game& game, const Piece& piece, Seat seat) {
  for (int other = 0; other < game.seat_count(); ++other) {
    if (game.partners(seat, other) && game.seats()[other].colour == piece.colour) return true;
  }
  return false;
}

void count_seeds(Stint& stint, const Game& game, const Scene& before, const Scene& after) {
  const auto seeds = [](const std::vector<Piece>& pit) { return pit.empty() ? 0 : pit[0].count; };
  for (int point = 0; point < game.board().size(); ++point) {
    const Site& site = game.plan().sites[point];
    if (site.role != Role::Store) continue;
    // A new round empties the stores into the pits, which is no loss.
    const int stored = std::max(seeds(after.points[point]) - seeds(before.points[point]), 0);
    (site.owner == stint.seat ? stint.won : stint.given) += stored;
  }
}

void count_pieces(Stint& stint, const Game& game, const Scene& before, const Report& report) {
  for (const Point point : report.taken) {
    const std::vector<Piece>& pile = before.points[point];
    const bool pit = game.plan().sites[point].form == Form::Pit;
    if (pit || (!pile.empty() && pile.back().figure == Figure::Disc)) continue;
    // What is taken on a point that was empty is the piece that went there.
    if (pile.empty() || belongs_to_side(game, pile.back(), stint.seat)) {
      ++stint.given;
      stint.setbacks.push_back(tr("lose a piece on {}", shown_point(game.board(), point)));
    } else {
      ++stint.won;
      stint.captures.push_back({point, pile.back()});
    }
  }
}

}  // namespace

std::vector<Stint> stints_of(const Position& position, const std::vector<Action>& line) {
  const Game& game = position.game();
  const Seat viewer = position.actor();
  const std::unique_ptr<Position> reached = position.recent(0);
  std::vector<Stint> stints;
  for (const Action action : line) {
    if (stints.empty() || begins_stint(game, reached->history().back(), reached->actor()))
      stints.push_back({reached->actor()});
    const Scene before = reached->scene(viewer);
    reached->play(action);
    const Report report = reached->report(viewer);
    Stint& stint = stints.back();
    stint.end = reached->history().size();
    if (has_stores(game)) count_seeds(stint, game, before, reached->scene(viewer));
    if (game.seat_count() > 1) count_pieces(stint, game, before, report);
    if (!report.feat.empty()) stint.feats.push_back(report.feat);
    if (!report.setback.empty()) stint.setbacks.push_back(report.setback);
  }
  return stints;
}

std::size_t count_stints(const Position& position, std::size_t actions) {
  const std::span<const Played> last = std::span(position.history()).last(actions);
  std::size_t stints = 0;
  for (std::size_t index = 0; index < last.size(); ++index)
    stints +=
        index == 0 || begins_stint(position.game(), last[index - 1], last[index].actor) ? 1 : 0;
  return stints;
}

bool has_stores(const Game& game) {
  return std::ranges::count(game.plan().sites, Role::Store, &Site::role) > 0;
}

}  // namespace jeux::analysis
