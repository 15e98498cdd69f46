#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/board/bits.hpp"

namespace jeux::toc {

enum Rank : std::uint8_t {
  Ace,
  Two,
  Three,
  Four,
  Five,
  Six,
  Seven,
  Eight,
  Nine,
  Ten,
  Jack,
  Queen,
  King,
  Joker,
  /// A card whose face has not been seen.
  Hidden,
  NoCard
};
inline constexpr int rank_count = Joker + 1;
inline constexpr std::array<std::string_view, NoCard + 1> rank_names{
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "JK", "?", "-"};

/// A bit for each rank.
using Ranks = std::uint16_t;
inline constexpr Ranks every_rank = (1U << rank_count) - 1;

/// How far a card moves a piece.
constexpr int steps_of(Rank rank) {
  return rank == Joker ? 18 : rank + 1;
}

constexpr bool can_enter(Rank rank) {
  return rank == Ace || rank == King || rank == Joker;
}

/// Cards in no order: four bits count each rank.
class Cards {
 public:
  static constexpr Cards pack() {
    Cards cards;
    cards.counts_ = 0x24'4444'4444'4444;
    return cards;
  }

  constexpr int operator[](unsigned rank) const {
    return static_cast<int>(counts_ >> 4 * rank & 15U);
  }
  constexpr void add(unsigned rank) { counts_ += Bits64{1} << 4 * rank; }
  constexpr void add(Cards cards) { counts_ += cards.counts_; }
  constexpr void remove(unsigned rank) { counts_ -= Bits64{1} << 4 * rank; }

  constexpr int size() const {
    constexpr Bits64 ones = 0x0101'0101'0101'0101;
    return static_cast<int>(((counts_ + (counts_ >> 4U)) & 15 * ones) * ones >> 56U);
  }

  constexpr Ranks ranks() const {
    Bits64 held = (counts_ | counts_ >> 1U | counts_ >> 2U) & 0x1111'1111'1111'1111;
    held = (held | held >> 3U) & 0x0303'0303'0303'0303;
    held = (held | held >> 6U) & 0x000f'000f'000f'000f;
    held = (held | held >> 12U) & 0x0000'00ff'0000'00ff;
    return static_cast<Ranks>(held | held >> 24U);
  }

 private:
  Bits64 counts_ = 0;
};

}  // namespace jeux::toc
