#pragma once

// What a family gives to have its games, or their endings, solved: a class `Index` in its
// index.hpp, which numbers the positions where a turn starts (with dice, where a throw is due).

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

#include "games/api/concepts.hpp"
#include "games/board/board.hpp"

namespace jeux {

using Number = std::uint32_t;
inline constexpr Number no_number = UINT32_MAX;

/// Where each run of numbers ends. A turn that makes progress leads to an earlier slice, and any
/// other stays in its own; with dice, a turn never leads to a later one.
using Slices = std::vector<Number>;

inline Number first_of(const Slices& slices, std::size_t slice) {
  return slice == 0 ? 0 : slices[slice - 1];
}

inline Number size_of(const Slices& slices) {
  return first_of(slices, slices.size());
}

inline std::size_t slice_of(const Slices& slices, Number number) {
  return std::ranges::upper_bound(slices, number) - slices.begin();
}

/// Positions share a number when they are worth the same to the seat whose turn it is: by a
/// symmetry of the board, or with the colours exchanged.
template <class I, class R>
concept IndexOf = std::constructible_from<I, const R&, const Board&> &&
                  requires(const I& index, const typename R::State& state) {
                    // None for a game of the family that has no table.
                    { index.slices() } -> std::convertible_to<Slices>;
                    // `no_number` within a turn, and for a position that the table leaves out.
                    { index.number_of(state) } -> std::same_as<Number>;
                    // A number is unused if it is not that of the position which it gives.
                    { index.state_at(Number{}) } -> std::same_as<typename R::State>;
                  };

// The rest is optional.

/// Calls back with every position of the slice from which a quiet turn leads to this one, and with
/// any others of the slice that are awkward to leave out: the rules have the last word. Without
/// it, the solver goes over the whole slice again for each turn of distance.
template <class I, class R>
concept TakesBack = requires(const I& index, const typename R::State& state) {
  index.predecessors(state, [](const typename R::State&) {});
};

/// The result of a game that must be played on, though nothing can change its winner any more.
template <class I, class R>
concept SeesForegoneEnds = requires(const I& index, const typename R::State& state) {
  { index.foregone(state) } -> std::same_as<Outcome>;
};

/// For a table of endings, how many pieces it goes up to.
template <class I>
concept CountsPieces = requires(const I& index) {
  { index.most_pieces() } -> std::convertible_to<int>;
};

}  // namespace jeux
