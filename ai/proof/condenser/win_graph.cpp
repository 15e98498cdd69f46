#include "ai/proof/condenser/win_graph.hpp"

#include <algorithm>

namespace jeux::ai::proof {

WinGraph::WinGraph(const Arena& arena, Seat hunter, const Chooser& strategy)
    : arena_(arena), hunter_(hunter), spots_(arena) {
  follow(arena.root(), strategy);
}

WinGraph::Id WinGraph::find(const Spot& spot) const {
  if (spot.settled) return spot.winner == hunter_ ? won : unknown;
  const std::size_t number = spots_.find(spot);
  return number == SpotMap::absent ? unknown : number + 1;
}

WinGraph::Id WinGraph::add(const Spot& spot) {
  spots_.add(spot);
  nodes_.push_back({.hunter_acts = spot.actor == hunter_});
  return size() - 1;
}

void WinGraph::set_links(Id id, std::span<const Link> links) {
  nodes_[id].first_link = links_.size();
  nodes_[id].link_count = links.size();
  links_.insert(links_.end(), links.begin(), links.end());
}

std::vector<Spot> WinGraph::spots_after(const Spot& spot) const {
  std::vector<Action> actions;
  arena_.list(spot, actions);
  std::vector<Spot> nexts;
  nexts.reserve(actions.size());
  for (const Action action : actions)
    spots_.prefetch(nexts.emplace_back(arena_.after(spot, action)));
  return nexts;
}

std::vector<WinGraph::Link> WinGraph::links_to(std::span<const Spot> nexts) const {
  std::vector<Link> links;
  for (std::size_t action = 0; action < nexts.size(); ++action) {
    if (const Id target = find(nexts[action]); target != unknown)
      links.push_back({target, static_cast<std::uint16_t>(action), nexts[action].step});
  }
  return links;
}

// In the order of the checker, for which a script's answers were written.
WinGraph::Id WinGraph::follow(const Spot& spot, const Chooser& strategy) {
  if (const Id known = find(spot); known != unknown) return known;
  const Id id = add(spot);
  std::vector<Action> actions;
  arena_.list(spot, actions);
  const bool chooses = hunter_acts(id) && actions.size() > 1;
  const std::size_t first = chooses ? strategy(spot) : 0;
  std::vector<Link> links;
  for (std::size_t action = first; action < (chooses ? first + 1 : actions.size()); ++action) {
    const Spot next = arena_.after(spot, actions[action]);
    links.push_back({follow(next, strategy), static_cast<std::uint16_t>(action), next.step});
  }
  set_links(id, links);
  return id;
}

template <class Visit>
void WinGraph::walk(const Spot& spot, Id id, std::vector<bool>& seen, const Visit& visit) const {
  seen[id] = true;
  std::vector<Action> actions;
  arena_.list(spot, actions);
  // By copy, since a visit adds links.
  for (const Link link : std::vector(followed(id).begin(), followed(id).end())) {
    if (link.target != won && !seen[link.target])
      walk(arena_.after(spot, actions[link.action]), link.target, seen, visit);
  }
  if (hunter_acts(id)) visit(spot, id);
}

bool WinGraph::annex(const Spot& spot, int actions) {
  if (find(spot) != unknown) return true;
  if (spot.settled || actions == 0 || spot.left <= 0) return false;
  const std::vector<Spot> nexts = spots_after(spot);
  const bool hunts = spot.actor == hunter_;
  const auto is_won = [&](const Spot& next) { return annex(next, hunts ? actions - 1 : actions); };
  if (hunts ? std::ranges::none_of(nexts, is_won) : !std::ranges::all_of(nexts, is_won))
    return false;
  const std::vector<Link> links = links_to(nexts);
  if (find(spot) == unknown) set_links(add(spot), links);
  return true;
}

void WinGraph::widen() {
  std::vector<std::uint8_t> arrivals(size());
  for (const Link& link : links_) arrivals[link.target] += arrivals[link.target] < 2 ? 1 : 0;
  std::vector<bool> seen(size());
  walk(arena_.root(), root, seen, [&](const Spot& spot, Id id) {
    const Link chosen = followed(id).front();
    if (chosen.target == won) return;
    const std::vector<Spot> nexts = spots_after(spot);
    // Another action saves nothing while other lines need the spot that this one leads to.
    if (arrivals[chosen.target] == 1) {
      for (const Spot& next : nexts) annex(next, 1);
    }
    set_links(id, links_to(nexts));
    choose(id, *std::ranges::find(links(id), chosen.action, &Link::action));
  });
}

}  // namespace jeux::ai::proof
