#pragma once

// The exact end of a game in which each action fills a square and the margin counts. It searches
// the replies that leave the opponent least choice first, and the last few squares by parity alone.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "ai/alphabeta/hash_table.hpp"
#include "ai/budget.hpp"
#include "ai/eval/evaluator.hpp"
#include "games/board/bits.hpp"

namespace jeux::ai::alphabeta {

/// An `Ending` is a position as its mover sees it; see the one family that has it for the details.
template <class R>
concept FillsBoard = requires(const typename R::State& state, const typename R::Ending& ending) {
  { R::ending_of(state) } -> std::same_as<typename R::Ending>;
  { R::state_of(ending) } -> std::same_as<typename R::State>;
};

template <FillsBoard R>
class MarginSolver {
 public:
  using Ending = typename R::Ending;

  MarginSolver(const eval::Evaluator<R>& evaluator, HashTable& table, Budget& budget)
      : evaluator_(evaluator), table_(table), meter_(budget) {}

  /// The margin is exact within ±`width`, and else a bound. Nothing if the budget runs out.
  std::optional<Margin> solve(const Ending& root, std::span<const Action> actions, int width) {
    const bool passes = root.legal() == 0;
    Bits64 candidates = 0;
    for (const Action action : actions) candidates |= passes ? 0 : bit<Bits64>(action.to());
    Margin best{actions.front(), -width};
    // Each null window moves one of the bounds, and the table makes the next one cheap (Plaat's
    // MTD).
    for (int highest = width, guess = 0; best.margin < highest && !aborted_;) {
      const int alpha = std::clamp(guess - 1, best.margin, highest - 1);
      const Found found =
          passes ? Found{-search(root.after_pass(), -alpha - 1, count(root.empty()))}
                 : best_of(root, candidates, alpha, count(root.empty()), best.action.to());
      if (found.margin > alpha) {
        best = {passes ? best.action : Action::place(found.square), found.margin};
        guess = found.margin + 1;
      } else {
        guess = highest = found.margin;
      }
    }
    meter_.flush();
    return aborted_ ? std::nullopt : std::optional(best);
  }

 private:
  /// Up to this many empty squares, neither the table nor ranking pays for itself.
  static constexpr int few = 6;
  /// From this many on, the evaluation does; and a look one reply deeper from the next.
  static constexpr int evaluated = 12;
  static constexpr int looked_ahead = 16;

  struct Found {
    int margin;
    Point square = no_point;
  };

  struct Child {
    Ending ending;
    int burden;
    Point square;
  };

  /// All searches have a null window: the result is a lower bound if above `alpha`, else an upper.
  int search(const Ending& ending, int alpha, int empties) {
    if (empties <= few) return search_few<few>(ending, alpha, empties);
    if (meter_.count(1 + std::exchange(leaves_, 0))) aborted_ = meter_.budget().spent();
    if (aborted_) return 0;
    const std::uint64_t key = hash_of(ending);
    table_.prefetch(key);
    if (ending.cannot_exceed(alpha)) return alpha;
    const Bits64 legal = ending.legal();
    if (legal == 0) {
      const Ending passed = ending.after_pass();
      return passed.legal() == 0 ? ending.margin() : -search(passed, -alpha - 1, empties);
    }
    const auto known = table_.find(key);
    if (known && known.settles(known.value(), alpha, alpha + 1)) return known.value();
    const Found found =
        best_of(ending, legal, alpha, empties, known ? known.action().to() : no_point);
    if (!aborted_) {
      table_.store(key, Action::place(found.square), found.margin, empties,
                   bound_of(found.margin, alpha, alpha + 1));
    }
    return found.margin;
  }

  Found best_of(const Ending& ending, Bits64 squares, int alpha, int empties, Point hint) {
    std::array<Child, 64> children;
    auto last = children.begin();
    const Bits64 odd = ending.odd_squares();
    for (const Point square : Points(squares)) {
      const Ending next = ending.after(square, ending.turned_by(square));
      if (empties >= evaluated) table_.prefetch(hash_of(next));
      const int burden =
          square == hint ? INT32_MIN : burden_of(next, empties) - (contains(odd, square) ? 2 : 0);
      *last++ = {next, burden, square};
    }
    leaves_ += count(squares);
    // A child that is already known to refute spares searching any.
    for (auto child = children.begin(); empties >= evaluated && child != last; ++child) {
      const auto known = table_.find(hash_of(child->ending));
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

  int burden_of(const Ending& next, int empties) {
    const int freedom = next.freedom(next.legal());
    if (empties < evaluated) return freedom;
    const int depth = empties < looked_ahead ? 0 : (empties - looked_ahead) / 3 + 1;
    return freedom + estimate(next, -max_evaluation, max_evaluation, depth) / 32;
  }

  Value estimate(const Ending& ending, Value alpha, Value beta, int depth) {
    const auto state = R::state_of(ending);
    const Bits64 legal = ending.legal();
    ++leaves_;
    if (depth == 0 || legal == 0) return evaluator_.value(state, R::actor(state));
    for (const Point square : Points(legal)) {
      alpha = std::max(alpha, -estimate(ending.after(square, ending.turned_by(square)), -beta,
                                        -alpha, depth - 1));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  /// Picks the code that was compiled for exactly so many empty squares.
  template <int Most>
  int search_few(const Ending& ending, int alpha, int empties) {
    if constexpr (Most == 0) {
      return ending.margin();
    } else {
      return empties == Most ? search_last<Most>(ending, alpha)
                             : search_few<Most - 1>(ending, alpha, empties);
    }
  }

  template <int Empties>
  int search_last(const Ending& ending, int alpha, bool after_pass = false) {
    ++leaves_;
    if constexpr (Empties == 1) {
      return ending.last_margin(lowest(ending.empty()), alpha);
    } else {
      if (Empties >= 5 && ending.cannot_exceed(alpha)) return alpha;
      const Bits64 squares = Empties >= 4 ? ending.legal() : ending.empty();
      const Bits64 odd = Empties >= 3 ? ending.odd_squares() : squares;
      constexpr int unmoved = -Ending::widest_margin - 1;
      int best = unmoved;
      for (Bits64 left = squares; left != 0;) {
        const Point square = lowest((left & odd) != 0 ? left & odd : left);
        left ^= bit<Bits64>(square);
        const Bits64 turned = ending.turned_by(square);
        if (turned == 0) continue;
        best = std::max(best, -search_last<Empties - 1>(ending.after(square, turned), -alpha - 1));
        if (best > alpha) return best;
      }
      if (best != unmoved) return best;
      return after_pass ? ending.margin()
                        : -search_last<Empties>(ending.after_pass(), -alpha - 1, true);
    }
  }

  eval::Evaluator<R> evaluator_;
  HashTable& table_;
  Meter meter_;
  /// The nodes that the meter has not been told of yet.
  std::int64_t leaves_ = 0;
  bool aborted_ = false;
};

template <FillsBoard R>
std::optional<Margin> solve_exactly(const eval::Evaluator<R>& evaluator,
                                    const typename R::State& state, std::span<const Action> actions,
                                    Budget& budget) {
  const auto ending = R::ending_of(state);
  HashTable table;
  // From 1 MB for 15 empty squares up to 256.
  table.prepare(std::uint64_t{1} << std::clamp(count(ending.empty()) + 5, 20, 28));
  return MarginSolver<R>(evaluator, table, budget)
      .solve(ending, actions, R::Ending::widest_margin + 1);
}

}  // namespace jeux::ai::alphabeta
