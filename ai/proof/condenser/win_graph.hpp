#pragma once

#include <span>
#include <vector>

#include "ai/proof/checker/checker.hpp"

namespace jeux::ai::proof {

/// Spots that the hunter is known to win, and the actions that lead from one to another. Each of
/// the hunter's has a chosen action, and those make a strategy that never goes in a circle.
class WinGraph {
 public:
  using Id = std::uint32_t;
  /// Stands for every spot that is settled in the hunter's favour, and has no link.
  static constexpr Id won = 0;
  static constexpr Id root = 1;

  struct Link {
    Id target;
    /// The place of the action in its list.
    std::uint16_t action;
    Step step;
  };

  /// The spots of a strategy that the checker has passed.
  WinGraph(const Arena& arena, Seat hunter, const Chooser& strategy);

  /// Links each of the hunter's spots to all that it can reach, after adding those spots nearby
  /// from which it is sure to come back into the graph with its next action.
  void widen();

  Id size() const { return nodes_.size(); }
  bool hunter_acts(Id id) const { return nodes_[id].hunter_acts; }
  std::span<const Link> links(Id id) const {
    return std::span(links_).subspan(nodes_[id].first_link, nodes_[id].link_count);
  }
  /// The hunter's chosen link, or all of the other seat's.
  std::span<const Link> followed(Id id) const {
    return hunter_acts(id) ? links(id).subspan(nodes_[id].chosen, 1) : links(id);
  }
  void choose(Id id, const Link& link) { nodes_[id].chosen = &link - links(id).data(); }
  std::size_t chosen_action(const Spot& spot) const { return followed(find(spot)).front().action; }

 private:
  static constexpr Id unknown = UINT32_MAX;

  struct Node {
    std::uint32_t first_link = 0;
    std::uint16_t link_count = 0;
    std::uint16_t chosen : 15 = 0;
    bool hunter_acts : 1 = false;
  };

  Id find(const Spot& spot) const;
  Id add(const Spot& spot);
  void set_links(Id id, std::span<const Link> links);
  std::vector<Spot> spots_after(const Spot& spot) const;
  /// To those of them that are in the graph.
  std::vector<Link> links_to(std::span<const Spot> nexts) const;

  Id follow(const Spot& spot, const Chooser& strategy);
  /// Calls `visit` once for each of the hunter's spots that the strategy reaches.
  template <class Visit>
  void walk(const Spot& spot, Id id, std::vector<bool>& seen, const Visit& visit) const;
  /// Whether it is in the graph, or could be added since the hunter comes back into it within so
  /// many actions of its own.
  bool annex(const Spot& spot, int actions);

  const Arena& arena_;
  Seat hunter_;
  /// A spot's number there is one less than its id.
  SpotMap spots_;
  std::vector<Node> nodes_{1};
  std::vector<Link> links_;
};

}  // namespace jeux::ai::proof
