#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>

#include "games/api/scene.hpp"

namespace jeux::ui::render {

/// The face of a playing card. No rule asks for suits, so they are chosen here.
struct Card {
  enum Suit : std::uint8_t { Spades, Hearts, Clubs, Diamonds };

  /// Each of a rank has another suit.
  static Card in_hand(std::span<const std::string> ranks, std::size_t index) {
    const std::string& rank = ranks[index];
    const auto earlier = std::ranges::count(ranks.first(index), rank);
    const int code = std::accumulate(rank.begin(), rank.end(), 0);
    return {rank, static_cast<Suit>((code + code / 4 + code / 16 + earlier) % 4)};
  }

  bool face_down() const { return rank == "?"; }
  bool joker() const { return rank == "JK"; }
  Colour colour() const { return suit == Hearts || suit == Diamonds ? Colour::Red : Colour::Black; }
  /// What stands under its rank.
  char32_t sign() const { return face_down() ? U'?' : joker() ? U'*' : U"♠♥♣♦"[suit]; }

  std::string rank;
  Suit suit = Spades;
};

}  // namespace jeux::ui::render
