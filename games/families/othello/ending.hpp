#pragma once

#include "games/families/othello/flanking.hpp"

namespace jeux::othello {

/// A position cut down to what the last moves need. A margin is the mover's discs less the enemy's
/// at the end, with the empty squares going to the winner.
struct Ending {
  static constexpr int widest_margin = square_count;

  Squares own;
  Squares enemy;

  Squares empty() const { return ~(own | enemy); }
  Squares legal() const { return legal_squares(own, enemy); }
  /// None if the mover may not play there.
  Squares turned_by(Point square) const { return flips(own, enemy, square); }
  Ending after(Point square, Squares turned) const {
    return {enemy ^ turned, own | turned | bit<Squares>(square)};
  }
  Ending after_pass() const { return {enemy, own}; }

  int margin() const {
    const int lead = count(own) - count(enemy);
    if (lead == 0) return 0;
    return lead > 0 ? lead + count(empty()) : lead - count(empty());
  }

  /// With one square left. The enemy's reply is only looked at if the mover could exceed `alpha`.
  int last_margin(Point square, int alpha) const {
    const int lead = 2 * count(own) - (square_count - 1);
    if (const int turned = count(turned_by(square)); turned != 0) return lead + 1 + 2 * turned;
    const int unplayed = lead > 0 ? lead + 1 : lead - 1;
    if (unplayed <= alpha) return unplayed;
    const int lost = count(after_pass().turned_by(square));
    return lost != 0 ? lead - 1 - 2 * lost : unplayed;
  }

  /// Whether the enemy has so many discs that can never turn that the margin cannot exceed `alpha`.
  bool cannot_exceed(int alpha) const {
    const int needed = (square_count - alpha + 1) / 2;
    return count(enemy) >= needed + 4 && (enemy & corners) != 0 &&
           count(stable_enemies()) >= needed;
  }

  /// The empty squares of the quarters that have an odd number, where playing first is playing
  /// last.
  Squares odd_squares() const {
    Squares odd = 0;
    for (const unsigned first : {0, 4, 32, 36}) {
      const Squares left = empty() & Squares{0x0f0f0f0f} << first;
      odd |= count(left) % 2 != 0 ? left : 0;
    }
    return odd;
  }

  /// How much choice the mover has, now and soon. Leaving little of it keeps a proof small.
  int freedom(Squares legal_now) const {
    return 8 * (count(legal_now) + count(legal_now & corners)) + count(around(enemy) & empty()) -
           5 * count(enemy & corners);
  }

 private:
  /// The squares on a full line of this stride, or at its end, where nothing can flank them.
  template <unsigned Stride>
  Squares safe_along(Squares upward, Squares downward) const {
    Squares up = empty();
    Squares down = up;
    const Squares ends = ~(upward & downward);
    for (unsigned reach = Stride; reach <= 4 * Stride; reach *= 2) {
      up |= upward & up << reach;
      down |= downward & down >> reach;
      upward &= upward << reach;
      downward &= downward >> reach;
    }
    return ~(up | down) | ends;
  }

  /// A disc is stable if each of its four lines is safe, or has a stable disc of its colour next.
  Squares stable_enemies() const {
    constexpr Squares all = ~Squares{0};
    const Squares row = safe_along<1>(~first_column, ~last_column);
    const Squares file = safe_along<8>(all << 8U, all >> 8U);
    const Squares falling = safe_along<9>(~first_column & all << 8U, ~last_column & all >> 8U);
    const Squares rising = safe_along<7>(~last_column & all << 8U, ~first_column & all >> 8U);
    for (Squares stable = 0;;) {
      const auto beside = [&](unsigned stride) { return stable << stride | stable >> stride; };
      const Squares wider = enemy & (row | beside(1)) & (file | beside(8)) & (falling | beside(9)) &
                            (rising | beside(7));
      if (wider == stable) return stable;
      stable = wider;
    }
  }
};

}  // namespace jeux::othello
