#pragma once

// The tree of the Monte Carlo search, which knows no rules. A leaf is expanded by evaluating all
// its children, and a node's value is worked out afresh from its children's: their exact mean at a
// chance node, and at a decision a blend of the best and the mean by visits, after Lanctot and
// others' implicit minimax backups. Wins and losses are proven as in Winands's MCTS-Solver.

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/eval/expectation.hpp"
#include "ai/player.hpp"
#include "ai/zeroed_array.hpp"

namespace jeux::ai::mcts {

/// A field that threads share without locks. A lost update only costs a little accuracy.
template <class T>
class Shared {
 public:
  T get(std::memory_order order = std::memory_order_relaxed) const { return value_.load(order); }
  void set(T value, std::memory_order order = std::memory_order_relaxed) {
    value_.store(value, order);
  }
  bool replace(T expected, T value) { return value_.compare_exchange_strong(expected, value); }

 private:
  std::atomic<T> value_;
};

/// Any number of threads may `descend`, `expand` and `back_up` at once; the rest is for one alone.
class MctsTree {
 public:
  using Index = std::uint32_t;
  using Path = std::vector<Index>;

  /// A child, as the search has evaluated it.
  struct Leaf {
    Action action;
    eval::Expectations values;
    /// Of an outcome of chance.
    float weight;
    bool ends_game;
  };

  /// Makes a tree of a root alone, with room for a search of so many nodes, or of any if that is 0.
  void reset(std::uint64_t nodes, int most_megabytes);
  /// Keeps what lies below these actions as the new tree. False if nothing does.
  bool advance(std::span<const Played> actions);
  /// Frees at least half of the room, by dropping the branches that were visited least.
  void thin_out();

  /// The way from the root to the leaf that is most worth expanding.
  void descend(Path& path);
  Action action(Index index) const { return nodes_[index].action; }
  /// False if there is no room left.
  bool expand(Index index, Seat actor, std::span<const Leaf> leaves);
  /// For a leaf that turns out to be the end of the game.
  void settle(Index index, const eval::Expectations& values);
  void back_up(const Path& path);

  bool is_proven() const { return nodes_[0].end_in.get() != unproven; }
  Choice best() const;

 private:
  static constexpr std::uint16_t unproven = UINT16_MAX;
  static constexpr Index being_expanded = UINT32_MAX;

  struct Node {
    Action action;
    float weight;
    std::array<Shared<float>, max_seats> values;
    Shared<std::uint32_t> visits;
    /// 0 for a leaf. Setting it publishes `child_count`, `actor` and the children.
    Shared<Index> first_child;
    std::uint16_t child_count;
    /// The actions until the end of the game, once the values are proven.
    Shared<std::uint16_t> end_in;
    Seat actor;
  };

  std::span<Node> children_of(const Node& node) const;
  static Node* select(const Node& node, std::span<Node> children);
  static const Node& preferred(std::span<const Node> children, Seat actor, bool by_visits);
  static void back_up_chance(Node& node, std::span<const Node> children);
  static void back_up_decision(Node& node, std::span<const Node> children);
  void keep(Index root, std::uint32_t least_visits);

  ZeroedArray<Node> nodes_;
  /// Where `keep` copies to.
  ZeroedArray<Node> spare_;
  std::atomic<std::size_t> used_ = 0;
};

}  // namespace jeux::ai::mcts
