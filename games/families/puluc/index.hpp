#pragma once

#include <array>
#include <vector>

#include "games/families/puluc/rules.hpp"
#include "games/indexing/index.hpp"

namespace jeux::puluc {

/// Every position that can arise, seen from the thrower's base, with a slice for the pieces that
/// each side still has in the game. The track is read square by square, as a number whose digits
/// are piles; whatever is not on it is in the bases.
class Index {
 public:
  Index(const Rules& rules, const Board& board);

  const Slices& slices() const { return slices_; }

  Number number_of(const Rules::State& state) const {
    if (state.turn.thrown != 0) return no_number;
    const Seat seat = state.turn.seat;
    const auto& own = state.pieces[seat];
    const auto& enemy = state.pieces[opponent(seat)];
    // From the far end, so that the pieces met so far are those that the later digits may use.
    Force force{own[home_of(seat)], enemy[home_of(opponent(seat))]};
    Number rank = 0;
    for (int square = squares; square > 0; --square) {
      const int point = seat == 0 ? square : squares + 1 - square;
      const int digit =
          digits_[contains(state.piles[seat], point) ? 1 : 0][own[point]][enemy[point]];
      if (digit == no_digit) return no_number;
      force.own += own[point];
      force.enemy += enemy[point];
      rank += below_[square][force.own][force.enemy][digit];
    }
    return starts_[force.own][force.enemy] + rank;
  }

  Rules::State state_at(Number number) const;

 private:
  static constexpr int squares = point_count - 2;
  static constexpr int no_digit = 255;
  /// An empty square, a lone piece of either side, or any pile of both under either.
  static constexpr int digit_count = 3 + 2 * piece_count * piece_count;

  struct Force {
    int own = 0;
    int enemy = 0;
  };
  struct Pile {
    Force force;
    bool ours = false;
  };
  struct Block {
    Number start;
    Force force;
  };
  template <class T>
  using ByForce = std::array<std::array<T, piece_count + 1>, piece_count + 1>;

  void list_piles();
  void count_tracks(int square, Force force);
  Number tracks(int square, Force force) const;

  std::vector<Pile> piles_;
  /// By whether the thrower owns the pile, and by what it holds.
  std::array<ByForce<std::uint8_t>, 2> digits_{};
  /// For each square and the pieces left for it, the squares beyond and the bases: how many ways
  /// to fill those have a lower digit there.
  std::array<ByForce<std::array<Number, digit_count + 1>>, squares + 1> below_{};
  ByForce<Number> starts_{};
  std::vector<Block> blocks_;
  Slices slices_;
};

}  // namespace jeux::puluc
