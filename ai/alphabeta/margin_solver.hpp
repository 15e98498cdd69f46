#pragma once

// The exact end of a game in which each action fills a square and the margin counts. It tries first
// the actions that are likely to refute, and that leave the opponent least choice.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "ai/alphabeta/alpha_beta.hpp"
#include "ai/alphabeta/last_squares.hpp"

namespace jeux::ai::alphabeta {

/// What the solver keeps from one solution to the next.
struct SolverMemory {
  void prepare(std::uint64_t bytes) {
    margins.prepare(bytes);
    estimates.prepare(bytes / 16 + 4096);
  }

  void clear() {
    margins.clear();
    estimates.clear();
    thread.history = {};
  }

  TranspositionTable margins;
  /// For the shallow searches that rank the actions.
  TranspositionTable estimates;
  ThreadMemory thread;
};

template <FillsBoard R>
class MarginSolver {
 public:
  using Ending = typename R::Ending;

  MarginSolver(const R& rules, const eval::Network* network, SolverMemory& memory, Budget& budget)
      : table_(memory.margins),
        scout_(Referee<R>(rules), {rules, network}, {}, memory.estimates, memory.thread, budget),
        meter_(budget) {}

  /// The margin is exact within ±`width`, and else a bound. Nothing if the budget runs out.
  std::optional<Margin> solve(const Ending& root, std::span<const Action> actions, int width) {
    const bool passes = root.legal() == 0;
    const int empties = count(root.empty());
    Bits64 candidates = 0;
    for (const Action action : actions) candidates |= passes ? 0 : bit<Bits64>(action.to());
    Margin best{actions.front(), -width};
    Point hint = no_point;
    // Each null window moves one of the bounds, and the table makes the next one cheap (Plaat's
    // MTD).
    for (int highest = width, guess = width > 1 ? guess_of(root, empties) : 0;
         best.margin < highest && !aborted_;) {
      const int alpha = std::clamp(guess - 1, best.margin, highest - 1);
      const Found found = passes ? Found{-search(root.after_pass(), -alpha - 1, empties)}
                                 : best_of(root, candidates, alpha, empties, hint);
      if (found.margin > alpha) {
        best = {passes ? best.action : Action::place(found.square), found.margin};
        hint = found.square;
        guess = found.margin + 1;
      } else {
        guess = highest = found.margin;
      }
    }
    count_nodes();
    meter_.flush();
    return aborted_ ? std::nullopt : std::optional(best);
  }

 private:
  /// Up to this many empty squares, neither the table nor ranking pays for itself.
  static constexpr int few = 6;
  /// From this many on, the evaluation does; and a search for each action from the next.
  static constexpr int evaluated = 12;
  static constexpr int looked_ahead = 15;

  /// As the table counts it, so that the smallest endings go to the part that stays in the cache.
  static int depth_of(int empties) { return std::max(empties - few, 0); }

  struct Found {
    int margin;
    Point square = no_point;
  };

  struct Child {
    Ending ending;
    int burden;
    Point square;
  };

  /// A selective search, which costs a small part of what a wrong guess would.
  int guess_of(const Ending& root, int empties) {
    Value value = 0;
    for (int depth = 0; depth <= empties - 8 && scout_.scores_margins(); ++depth)
      value = scout_.estimate(R::state_of(root), -max_evaluation, max_evaluation, depth);
    return (value + (value < 0 ? -1 : 1) * eval::value_per_point / 2) / eval::value_per_point;
  }

  void count_nodes() {
    if (meter_.count(1 + std::exchange(children_, 0) + last_squares_.take_count()))
      aborted_ = meter_.budget().spent();
  }

  /// All searches have a null window: the result is a lower bound if above `alpha`, else an upper.
  int search(const Ending& ending, int alpha, int empties) {
    if (empties <= few) return last_squares_.search(ending, alpha, empties);
    count_nodes();
    if (aborted_) return 0;
    const std::uint64_t key = hash_of(ending);
    const int depth = depth_of(empties);
    table_.prefetch(key, depth);
    if (ending.cannot_exceed(alpha)) return alpha;
    const Bits64 legal = ending.legal();
    if (legal == 0) {
      const Ending passed = ending.after_pass();
      return passed.legal() == 0 ? ending.margin() : -search(passed, -alpha - 1, empties);
    }
    const auto known = table_.find(key, depth);
    if (known && known.settles(known.value(), alpha, alpha + 1)) return known.value();
    const Found found =
        best_of(ending, legal, alpha, empties, known ? known.action().to() : no_point);
    if (!aborted_) {
      table_.store(key, Action::place(found.square), found.margin, depth,
                   bound_of(found.margin, alpha, alpha + 1));
    }
    return found.margin;
  }

  Found best_of(const Ending& ending, Bits64 squares, int alpha, int empties, Point hint) {
    std::array<Child, 64> children;
    auto last = children.begin();
    const Bits64 odd = ending.odd_squares();
    const int depth = depth_of(empties - 1);
    for (const Point square : Points(squares)) {
      const Ending next = ending.after(square, ending.turned_by(square));
      if (empties >= evaluated) table_.prefetch(hash_of(next), depth);
      const int burden = next.freedom(next.legal()) - (contains(odd, square) ? 2 : 0);
      *last++ = {next, square == hint ? -infinite_score : burden, square};
    }
    children_ += count(squares);
    if (empties >= evaluated && last - children.begin() > 1)
      weigh({children.begin(), last}, alpha, empties);
    // A child that is already known to refute spares searching any.
    for (auto child = children.begin(); empties >= evaluated && child != last; ++child) {
      const auto known = table_.find(hash_of(child->ending), depth);
      if (known && known.bound() == Bound::Upper && -known.value() > alpha)
        return {-known.value(), child->square};
    }
    Found best{-Ending::widest_margin - 1};
    for (auto child = children.begin(); child != last && best.margin <= alpha; ++child) {
      std::iter_swap(child, std::ranges::min_element(child, last, {}, &Child::burden));
      const int margin = -search(child->ending, -alpha - 1, empties - 1);
      if (margin > best.margin) best = {margin, child->square};
    }
    return best;
  }

  /// Adds to each burden for the chance that the child does not refute.
  [[gnu::noinline]] void weigh(std::span<Child> children, int alpha, int empties) {
    const int depth = empties < looked_ahead ? 0 : (empties - looked_ahead) / 2 + 1;
    const Value needed = scout_.scores_margins() ? -alpha * eval::value_per_point : 0;
    for (Child& child : children) {
      const Value value =
          scout_.estimate(R::state_of(child.ending), needed - 600, needed + 600, depth);
      // A child that is sure to refute is little better for doing so by more.
      const Value doubt = value - needed + 300;
      child.burden += doubt * (doubt > 0 ? 14 + 2 * depth : 6) / 256;
    }
  }

  TranspositionTable& table_;
  AlphaBeta<R> scout_;
  LastSquares<Ending> last_squares_;
  Meter meter_;
  /// Those that the meter has not been told of yet.
  std::int64_t children_ = 0;
  bool aborted_ = false;
};

template <FillsBoard R>
std::optional<Margin> solve_exactly(const R& rules, const eval::Network* network,
                                    const typename R::State& state, std::span<const Action> actions,
                                    Budget& budget) {
  const auto ending = R::ending_of(state);
  const auto memory = std::make_unique<SolverMemory>();
  // From 1 MB for 17 empty squares up to 256.
  memory->prepare(std::uint64_t{1} << std::clamp(count(ending.empty()) + 3, 20, 28));
  return MarginSolver<R>(rules, network, *memory, budget)
      .solve(ending, actions, R::Ending::widest_margin + 1);
}

}  // namespace jeux::ai::alphabeta
