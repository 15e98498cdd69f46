#pragma once

// The last few squares of a game in which each action fills a square and the margin counts. They
// are searched by parity alone, since neither a table nor ranking pays for itself there.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <utility>

#include "ai/eval/expectation.hpp"
#include "games/board/bits.hpp"

namespace jeux::ai::alphabeta {

/// An `Ending` is a position as its mover sees it; see the one family that has it for the details.
template <class R>
concept FillsBoard = requires(const typename R::State& state, const typename R::Ending& ending) {
  { R::ending_of(state) } -> std::same_as<typename R::Ending>;
  { R::state_of(ending) } -> std::same_as<typename R::State>;
};

template <class Ending>
class LastSquares {
 public:
  static constexpr int most = 7;

  /// With a null window: the result is a lower bound if above `alpha`, and else an upper one.
  [[gnu::noinline]] int search(const Ending& ending, int alpha, int empties) {
    return dispatch<most>(ending, alpha, empties);
  }

  /// The same for any window, on the scale of an evaluation: exact within it, and else a bound.
  Value value(const Ending& ending, Value alpha, Value beta, int empties) {
    constexpr int unit = eval::value_per_point;
    constexpr int lowest_margin = -Ending::widest_margin - 1;
    int least =
        lowest_margin + std::clamp((alpha - lowest_margin * unit) / unit, 0, -2 * lowest_margin);
    int margin = search(ending, least, empties);
    while (margin > least && margin * unit < beta) {
      least = margin;
      margin = std::max(least, search(ending, least, empties));
    }
    return margin * unit;
  }

  /// The positions seen since it was last asked.
  std::int64_t take_count() { return std::exchange(count_, 0); }

 private:
  /// Picks the code that was compiled for exactly so many empty squares.
  template <int Most>
  int dispatch(const Ending& ending, int alpha, int empties) {
    if constexpr (Most == 0) {
      return ending.margin();
    } else {
      return empties == Most ? search_last<Most>(ending, alpha)
                             : dispatch<Most - 1>(ending, alpha, empties);
    }
  }

  template <int Empties>
  int search_last(const Ending& ending, int alpha, bool after_pass = false) {
    ++count_;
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

  std::int64_t count_ = 0;
};

}  // namespace jeux::ai::alphabeta
