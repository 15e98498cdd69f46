#pragma once

// Choosing actions so that a strategy reaches few spots is the problem of covering a circuit with
// few gates within a delay. The two heuristics are those of Mishchenko, Chatterjee and Brayton,
// "Improvements to technology mapping for LUT-based FPGAs" (2007); the quiet limit is the delay.

#include <vector>

#include "ai/proof/condenser/win_graph.hpp"

namespace jeux::ai::proof {

/// The spots that a graph's strategy reaches. It changes the graph's choices to make them fewer.
class Cover {
 public:
  Cover(const Arena& arena, WinGraph& graph);

  std::size_t size() const { return size_; }
  /// Area flow: a spot's cost is shared among the links that have lately led to it.
  void choose_by_flow();
  /// Exact area: an action costs the spots that nothing else in the cover needs.
  void choose_by_area();

 private:
  using Id = WinGraph::Id;
  using Link = WinGraph::Link;

  /// Finds the cover again, from the root.
  void recount();
  int need_by(const Link& link) const;
  void settle_need(Id id);
  /// Whether it keeps clear of circles and of the quiet limit.
  bool allows(Id id, const Link& link) const;

  void release(Id id);
  /// Counts an arrival, and so on from each spot that is new to the cover, until there have been
  /// more of those than `room`. It says how much room is left, and notes each in `claimed_`.
  int claim(Id id, int room);
  const Link& cheapest_by_area(Id id);

  const Arena& arena_;
  WinGraph& graph_;
  std::vector<Id> order_;
  std::size_t size_ = 0;
  std::vector<Id> claimed_;

  // By id.
  std::vector<Id> ranks_;
  std::vector<std::uint32_t> arrivals_;
  std::vector<float> usual_arrivals_;
  std::vector<float> flows_;
  /// The quiet turns that the win needs, and the fewest that any line of the cover leaves it.
  std::vector<int> needs_;
  std::vector<int> lefts_;
};

}  // namespace jeux::ai::proof
