#pragma once

#include <array>
#include <cstdint>

#include "games/families/toc/cards.hpp"
#include "games/families/toc/pieces.hpp"

namespace jeux::toc {

inline constexpr int hand_size = 4;
inline constexpr int deals_by_a_dealer = 3;

/// What is due. The first three are for chance.
enum class Phase : std::uint8_t { Deal, Draw, JokerDraw, Gift, Card, Use, Extra };

/// A table, in which some cards may be hidden. What one seat knows is then a state too, and a
/// hidden card takes its rank when it is shown.
struct State {
  Pieces pieces;
  /// Where the parts of a 7 have ended so far.
  Squares moved = 0;
  /// The cards of each hand whose ranks are known.
  std::array<Cards, seat_count> hands{};
  /// The stock, together with every hidden card.
  Cards unseen = Cards::pack();
  /// How many more cards each hand holds.
  std::array<std::uint8_t, seat_count> hidden{};
  /// Chosen, and not yet handed over.
  std::array<Rank, seat_count> gifts{NoCard, NoCard, NoCard, NoCard};
  std::array<std::uint8_t, seat_count> extra_plays{};
  /// Counted from 0 until each seat has dealt three times.
  std::uint8_t deal = 0;
  Phase phase = Phase::Deal;
  /// The seat that acts, or that chance gives a card to.
  Seat seat = 1;
  /// The card being used, and what is left of it if it is a 7.
  Rank card = NoCard;
  std::uint8_t steps_left = 0;
  std::array<std::uint8_t, 7> padding{};

  Seat dealer() const { return deal / deals_by_a_dealer; }
  int held(Seat holder) const { return hands[holder].size() + hidden[holder]; }

  int stock_size() const {
    int size = unseen.size();
    for (Seat each = 0; each < seat_count; ++each) {
      size -= hidden[each] + (gifts[each] == Hidden ? 1 : 0);
    }
    return size;
  }

  void receive(Seat holder, Rank rank) {
    if (rank == Hidden) {
      ++hidden[holder];
    } else {
      hands[holder].add(rank);
    }
  }

  /// Takes a card out of the hand of the seat to act.
  void part_with(Rank rank) {
    if (rank == Hidden) {
      // Any of its cards may be the one that went.
      hide_hand(seat);
    } else if (hands[seat][rank] > 0) {
      return hands[seat].remove(rank);
    } else {
      unseen.remove(rank);
    }
    --hidden[seat];
  }

  void hide_hand(Seat holder) {
    hidden[holder] = static_cast<std::uint8_t>(held(holder));
    unseen.add(hands[holder]);
    hands[holder] = {};
  }
};

}  // namespace jeux::toc
