#include "ai/proof/condenser/cover.hpp"

#include <algorithm>
#include <climits>
#include <limits>

#include "ai/proof/condenser/order.hpp"

namespace jeux::ai::proof {
namespace {

constexpr int never = INT_MAX / 2;
/// For a spot outside the cover, a dearer action is not worth measuring.
constexpr int largest_detour = 200;

}  // namespace

Cover::Cover(const Arena& arena, WinGraph& graph)
    : arena_(arena),
      graph_(graph),
      order_(from_the_end(graph)),
      ranks_(graph.size()),
      flows_(graph.size()),
      needs_(graph.size()) {
  for (Id rank = 0; rank < order_.size(); ++rank) ranks_[order_[rank]] = rank;
  std::erase(order_, WinGraph::won);
  recount();
  usual_arrivals_.assign(arrivals_.begin(), arrivals_.end());
}

void Cover::recount() {
  arrivals_.assign(graph_.size(), 0);
  lefts_.assign(graph_.size(), arena_.quiet_limit() + 1);
  arrivals_[WinGraph::won] = arrivals_[WinGraph::root] = 1;
  lefts_[WinGraph::root] = arena_.root().left;
  size_ = 0;
  for (std::size_t rank = order_.size(); rank-- > 0;) {
    const Id id = order_[rank];
    if (arrivals_[id] == 0) continue;
    ++size_;
    for (const Link& link : graph_.followed(id)) {
      ++arrivals_[link.target];
      lefts_[link.target] = std::min(lefts_[link.target], arena_.left_after(lefts_[id], link.step));
    }
  }
}

int Cover::need_by(const Link& link) const {
  const int rest = needs_[link.target];
  if (link.step.progress) return rest <= arena_.left_after(0, link.step) ? 1 : never;
  return std::clamp(rest + (link.step.ends_turn ? 1 : 0), 1, never);
}

void Cover::settle_need(Id id) {
  int need = 1;
  for (const Link& link : graph_.followed(id)) need = std::max(need, need_by(link));
  needs_[id] = need;
}

bool Cover::allows(Id id, const Link& link) const {
  return ranks_[link.target] < ranks_[id] && need_by(link) <= lefts_[id];
}

void Cover::choose_by_flow() {
  for (const Id id : order_) {
    if (graph_.hunter_acts(id)) {
      float least = std::numeric_limits<float>::infinity();
      for (const Link& link : graph_.links(id)) {
        if (flows_[link.target] >= least || !allows(id, link)) continue;
        least = flows_[link.target];
        graph_.choose(id, link);
      }
    }
    float flow = 1;
    for (const Link& link : graph_.followed(id)) flow += flows_[link.target];
    usual_arrivals_[id] =
        std::max(1.0F, (usual_arrivals_[id] + static_cast<float>(arrivals_[id])) / 2);
    flows_[id] = flow / usual_arrivals_[id];
    settle_need(id);
  }
  recount();
}

void Cover::release(Id id) {
  if (--arrivals_[id] != 0) return;
  for (const Link& link : graph_.followed(id)) release(link.target);
}

int Cover::claim(Id id, int room) {
  claimed_.push_back(id);
  if (arrivals_[id]++ != 0) return room;
  --room;
  for (const Link& link : graph_.followed(id)) {
    if (room >= 0) room = claim(link.target, room);
  }
  return room;
}

// Among equals, the spot that most lines lead to, since it is the likeliest to stay.
const WinGraph::Link& Cover::cheapest_by_area(Id id) {
  const Link& present = graph_.followed(id).front();
  const Link* best = &present;
  int least = arrivals_[id] != 0 ? never : largest_detour;
  const auto weigh = [&](const Link& link) {
    if (!allows(id, link)) return;
    claimed_.clear();
    const int spare = claim(link.target, least);
    for (const Id each : claimed_) --arrivals_[each];
    if (spare < 0 || (spare == 0 && arrivals_[link.target] < arrivals_[best->target])) return;
    least -= spare;
    best = &link;
  };
  weigh(present);
  for (const Link& link : graph_.links(id)) {
    if (&link != &present) weigh(link);
  }
  return *best;
}

void Cover::choose_by_area() {
  for (const Id id : order_) {
    if (graph_.hunter_acts(id) && graph_.links(id).size() > 1) {
      const bool covered = arrivals_[id] != 0;
      if (covered) release(graph_.followed(id).front().target);
      const Link& best = cheapest_by_area(id);
      graph_.choose(id, best);
      if (covered) claim(best.target, never);
    }
    settle_need(id);
  }
  recount();
}

}  // namespace jeux::ai::proof
