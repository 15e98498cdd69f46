#pragma once

#include <cstdint>
#include <vector>

#include "ai/tablebase/tablebase.hpp"

namespace jeux::ai::tablebase {

/// Value iteration over one slice of a game of dice. The rules are played once, to list where each
/// action leads; the many passes that follow only read that list.
class OddsGraph {
 public:
  /// The odds are the thrower's, for the whole table; those before `first` are known.
  OddsGraph(float* odds, Number first, Number end);

  /// Each position in order: for each throw its actions, then `end_throw`; then `end_position`.
  void add_action(Number next, bool hands_over);
  /// An action that ends the game.
  void add_end(bool won);
  void end_throw(int weight);
  void end_position();

  /// Goes over the slice until no value moves any more.
  void solve(Headway& headway, float share_done);

 private:
  /// An action, in four bytes.
  struct Link {
    std::uint32_t next : 26;
    std::uint32_t hands_over : 1;
    /// Of the throw, on its last action; 0 on the others.
    std::uint32_t weight : 5;
  };

  /// Returns the greatest change.
  float pass(const Headway& headway);

  float* odds_;
  Number first_;
  Number end_;
  /// The odds that links refer to: a copy of the table so far, then a sure win.
  std::vector<float> values_;
  std::vector<Link> links_;
  std::vector<std::uint8_t> link_counts_;
  std::size_t links_closed_ = 0;
};

}  // namespace jeux::ai::tablebase
