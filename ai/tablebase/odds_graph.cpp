#include "ai/tablebase/odds_graph.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "ai/eval/portable_math.hpp"

namespace jeux::ai::tablebase {
namespace {

/// A few units in the last place of a float.
constexpr float settled_change = 3e-7F;
constexpr int most_passes = 10'000;

}  // namespace

OddsGraph::OddsGraph(float* odds, Number first, Number end)
    : odds_(odds), first_(first), end_(end), values_(odds, odds + first) {
  if (end >= 1U << 26U) throw std::logic_error("too many positions for an OddsGraph");
  values_.resize(end, 0.5F);
  values_.push_back(1);
  // Room that is never written to takes no memory, whereas growing would for a while double it.
  links_.reserve(std::size_t{20} * (end - first));
  link_counts_.reserve(end - first);
}

void OddsGraph::add_action(Number next, bool hands_over) {
  if (next >= end_) throw std::logic_error("a turn leads out of the slice");
  links_.push_back({next, hands_over ? 1U : 0U, 0});
}

void OddsGraph::add_end(bool won) {
  links_.push_back({end_, won ? 0U : 1U, 0});
}

void OddsGraph::end_throw(int weight) {
  if (weight >= 32) throw std::logic_error("too heavy a throw for an OddsGraph");
  links_.back().weight = weight;
}

void OddsGraph::end_position() {
  link_counts_.push_back(links_.size() - links_closed_);
  links_closed_ = links_.size();
}

void OddsGraph::solve(Headway& headway, float share_done) {
  for (int passes = 0; passes < most_passes; ++passes) {
    const float change = pass(headway);
    if (change <= settled_change) {
      std::copy(values_.begin() + first_, values_.begin() + end_, odds_ + first_);
      return;
    }
    // The change shrinks by about the same factor with each pass.
    headway.reach(share_done + (1 - share_done) * eval::portable_log(change) /
                                   eval::portable_log(settled_change));
  }
  throw std::logic_error("the odds do not settle");
}

float OddsGraph::pass(const Headway& headway) {
  float greatest_change = 0;
  const Link* link = links_.data();
  float* value = &values_[first_];
  for (const std::uint8_t links : link_counts_) {
    headway.heed_stop();
    float sum = 0;
    float total = 0;
    float best = 0;
    // By arithmetic, since the processor could not foresee these branches.
    for (const Link* const end = link + links; link != end; ++link) {
      const auto weight = static_cast<float>(link->weight);
      best = std::max(best, std::abs(static_cast<float>(link->hands_over) - values_[link->next]));
      sum += weight * best;
      total += weight;
      best -= weight;
    }
    const float fresh = links == 0 ? *value : sum / total;
    greatest_change = std::max(greatest_change, std::abs(fresh - *value));
    *value++ = fresh;
  }
  return greatest_change;
}

}  // namespace jeux::ai::tablebase
