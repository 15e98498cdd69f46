#include "ai/mcts/mcts_tree.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <tuple>

namespace jeux::ai::mcts {
namespace {

/// Far below UCT's usual constant, since evaluations vary much less than random games do.
constexpr float exploration = 0.2F;
/// Room for the children of any one node, several times over.
constexpr std::size_t least_room = 8192;

}  // namespace

void MctsTree::reset(std::uint64_t nodes, int most_megabytes) {
  const std::size_t most = std::min<std::size_t>(
      (static_cast<std::size_t>(most_megabytes) << 20U) / sizeof(Node) / 2, being_expanded / 2);
  const std::size_t room = nodes == 0 ? most : std::min<std::size_t>(most, 3 * nodes + least_room);
  if (room != nodes_.size()) {
    nodes_ = ZeroedArray<Node>(room);
    spare_ = ZeroedArray<Node>(room);
  }
  nodes_[0].first_child.set(0);
  nodes_[0].visits.set(1);
  nodes_[0].end_in.set(unproven);
  used_ = 1;
}

std::span<MctsTree::Node> MctsTree::children_of(const Node& node) const {
  const Index first = node.first_child.get(std::memory_order_acquire);
  if (first == 0 || first == being_expanded) return {};
  return {&nodes_[first], node.child_count};
}

bool MctsTree::advance(std::span<const Played> actions) {
  const Node* node = &nodes_[0];
  for (const Played& played : actions) {
    const auto children = children_of(*node);
    const auto child = std::ranges::find(children, played.action, &Node::action);
    if (child == children.end()) return false;
    node = &*child;
  }
  if (children_of(*node).empty()) return false;
  keep(static_cast<Index>(node - &nodes_[0]), 0);
  return true;
}

void MctsTree::thin_out() {
  for (std::uint32_t least_visits = 2;; least_visits *= 2) {
    keep(0, least_visits);
    if (used_ <= nodes_.size() / 2) return;
  }
}

/// A breadth-first copy, in which the copy itself is the queue.
void MctsTree::keep(Index root, std::uint32_t least_visits) {
  std::size_t used = 0;
  const auto copy = [&](std::span<const Node> nodes) {
    std::memcpy(static_cast<void*>(&spare_[used]), nodes.data(), nodes.size_bytes());
    used += nodes.size();
  };
  copy({&nodes_[root], 1});
  for (std::size_t index = 0; index < used; ++index) {
    Node& node = spare_[index];
    const auto children = children_of(node);
    const bool kept = !children.empty() && (index == 0 || node.visits.get() >= least_visits);
    node.first_child.set(kept ? static_cast<Index>(used) : 0);
    if (kept) copy(children);
  }
  std::swap(nodes_, spare_);
  used_ = used;
}

MctsTree::Node* MctsTree::select(const Node& node, std::span<Node> children) {
  const float curiosity =
      exploration * std::sqrt(eval::portable_log(static_cast<float>(node.visits.get() + 1)));
  Node* chosen = nullptr;
  float highest = -1;
  for (Node& child : children) {
    if (child.end_in.get() != unproven) continue;
    const auto visits = static_cast<float>(child.visits.get());
    // Outcomes of chance are visited in turn, by their odds, which varies less than drawing them.
    const float urge = node.actor == chance_seat
                           ? child.weight / visits
                           : child.values[node.actor].get() + curiosity / std::sqrt(visits);
    if (urge > highest) std::tie(chosen, highest) = std::tuple(&child, urge);
  }
  return chosen;
}

void MctsTree::descend(Path& path) {
  path.clear();
  for (Node* node = &nodes_[0]; node != nullptr;) {
    path.push_back(static_cast<Index>(node - &nodes_[0]));
    // Counted on the way down, which turns the other threads towards other leaves.
    node->visits.set(std::min(node->visits.get(), UINT32_MAX - 2) + 1);
    const auto children = children_of(*node);
    node = children.empty() ? nullptr : select(*node, children);
  }
}

bool MctsTree::expand(Index index, Seat actor, std::span<const Leaf> leaves) {
  Node& node = nodes_[index];
  if (!node.first_child.replace(0, being_expanded)) return true;
  const std::size_t first = used_.fetch_add(leaves.size(), std::memory_order_relaxed);
  if (first + leaves.size() > nodes_.size()) {
    node.first_child.set(0);
    return false;
  }
  Node* child = &nodes_[first];
  for (const Leaf& leaf : leaves) {
    child->action = leaf.action;
    child->weight = leaf.weight;
    for (int seat = 0; seat < max_seats; ++seat) child->values[seat].set(leaf.values[seat]);
    child->visits.set(1);
    child->first_child.set(0);
    child->end_in.set(leaf.ends_game ? 0 : unproven);
    ++child;
  }
  node.actor = actor;
  node.child_count = static_cast<std::uint16_t>(leaves.size());
  node.first_child.set(static_cast<Index>(first), std::memory_order_release);
  return true;
}

void MctsTree::settle(Index index, const eval::Expectations& values) {
  for (int seat = 0; seat < max_seats; ++seat) nodes_[index].values[seat].set(values[seat]);
  nodes_[index].end_in.set(0);
}

void MctsTree::back_up(const Path& path) {
  for (std::size_t step = path.size(); step-- > 0;) {
    Node& node = nodes_[path[step]];
    const auto children = children_of(node);
    if (children.empty()) continue;
    node.actor == chance_seat ? back_up_chance(node, children) : back_up_decision(node, children);
  }
}

void MctsTree::back_up_chance(Node& node, std::span<const Node> children) {
  eval::Expectations sums{};
  float total = 0;
  int longest = 0;
  for (const Node& child : children) {
    for (int seat = 0; seat < max_seats; ++seat)
      sums[seat] += child.weight * child.values[seat].get();
    total += child.weight;
    longest = std::max<int>(longest, child.end_in.get());
  }
  for (int seat = 0; seat < max_seats; ++seat) node.values[seat].set(sums[seat] / total);
  if (longest != unproven) node.end_in.set(longest + 1);
}

/// A proven win comes first, the quickest of them; a proven loss last, the slowest first.
const MctsTree::Node& MctsTree::preferred(std::span<const Node> children, Seat actor,
                                          bool by_visits) {
  const Node* chosen = children.data();
  float highest = -1e9;
  for (const Node& child : children) {
    float merit = child.values[actor].get();
    const auto end_in = static_cast<float>(child.end_in.get());
    if (end_in == unproven) {
      // A value that few visits stand behind is trusted less.
      if (by_visits) merit -= exploration / std::sqrt(static_cast<float>(child.visits.get()));
    } else if (merit == 1 || merit == 0) {
      merit = (2 * merit - 1) * (unproven + 2 - end_in);
    }
    if (merit > highest) std::tie(chosen, highest) = std::tuple(&child, merit);
  }
  return *chosen;
}

void MctsTree::back_up_decision(Node& node, std::span<const Node> children) {
  const Node& best = preferred(children, node.actor, false);
  eval::Expectations sums{};
  float total = 0;
  for (const Node& child : children) {
    if (child.end_in.get() != unproven) continue;
    const auto searched = static_cast<float>(child.visits.get() - 1);
    for (int seat = 0; seat < max_seats; ++seat) sums[seat] += searched * child.values[seat].get();
    total += searched + 1e-9F;
  }
  const bool best_proven = best.end_in.get() != unproven;
  const bool proven = best_proven && (total == 0 || best.values[node.actor].get() == 1);
  for (int seat = 0; seat < max_seats; ++seat) {
    const float top = best.values[seat].get();
    node.values[seat].set(best_proven || total < 1 ? top : (top + sums[seat] / total) / 2);
  }
  if (proven) node.end_in.set(best.end_in.get() + 1);
}

Choice MctsTree::best() const {
  const Node& root = nodes_[0];
  const Node& chosen = preferred(children_of(root), root.actor, true);
  const float expectation = chosen.values[root.actor].get();
  Choice choice{
      .action = chosen.action, .expectation = expectation, .score = eval::value_of(expectation)};
  std::ranges::transform(chosen.values, choice.outlooks.emplace().begin(),
                         [](const auto& value) { return value.get(); });
  if (chosen.end_in.get() != unproven && (expectation == 1 || expectation == 0)) {
    choice.end_in = (expectation == 1 ? 1 : -1) * (chosen.end_in.get() + 1);
  }
  for (const Node* node = &chosen; node != nullptr;) {
    choice.line.push_back(node->action);
    const auto children = children_of(*node);
    node = children.empty() || node->actor == chance_seat ? nullptr
                                                          : &preferred(children, node->actor, true);
  }
  choice.depth = static_cast<int>(choice.line.size());
  return choice;
}

}  // namespace jeux::ai::mcts
