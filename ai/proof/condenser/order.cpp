#include "ai/proof/condenser/order.hpp"

#include <algorithm>

namespace jeux::ai::proof {
namespace {

using Id = WinGraph::Id;

/// The most actions that the strategy takes from a spot, plus one; 0 until it is known.
std::uint32_t length_from(const WinGraph& graph, Id id, std::vector<std::uint32_t>& lengths) {
  if (lengths[id] != 0) return lengths[id];
  std::uint32_t rest = 0;
  for (const WinGraph::Link& link : graph.followed(id))
    rest = std::max(rest, length_from(graph, link.target, lengths));
  return lengths[id] = rest + 1;
}

}  // namespace

// Tarjan's strongly connected components, with a stack of its own since paths are long. Within a
// component, the shorter wins come first.
std::vector<Id> from_the_end(const WinGraph& graph) {
  struct Visit {
    Id id;
    Id number;
    std::size_t links_done = 0;
  };
  constexpr Id placed = UINT32_MAX;
  std::vector<std::uint32_t> lengths(graph.size());
  std::vector<Id> lowest(graph.size());
  std::vector<Id> open;
  std::vector<Id> order;
  std::vector<Visit> path;
  const auto enter = [&](Id id) {
    open.push_back(id);
    path.push_back({id, lowest[id] = open.size()});
  };
  for (enter(WinGraph::root); !path.empty();) {
    Visit& visit = path.back();
    if (visit.links_done < graph.links(visit.id).size()) {
      const Id target = graph.links(visit.id)[visit.links_done].target;
      if (lowest[target] == 0) {
        enter(target);
      } else {
        lowest[visit.id] = std::min(lowest[visit.id], lowest[target]);
        ++visit.links_done;
      }
      continue;
    }
    if (lowest[visit.id] == visit.number) {
      const std::span component = std::span(open).subspan(visit.number - 1);
      std::ranges::sort(component, {},
                        [&](Id id) { return std::pair(length_from(graph, id, lengths), id); });
      for (const Id id : component) lowest[id] = placed;
      order.insert(order.end(), component.begin(), component.end());
      open.resize(visit.number - 1);
    }
    path.pop_back();
  }
  return order;
}

}  // namespace jeux::ai::proof
