#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/families/othello/patterns.hpp"
#include "games/families/othello/squares.hpp"

namespace jeux::othello {

/// Shapes of up to nine squares, in every place that the board's symmetries give them. A filling
/// has the same number wherever it stands.
class LargePatterns {
 public:
  /// Made at its first use, which a game against a low level never comes to.
  static const LargePatterns& shared() {
    static const LargePatterns patterns;
    return patterns;
  }

  int size() const { return size_; }

  /// Calls back with a number below `size` for each place.
  template <class Add>
  void list(Squares own, Squares enemy, Add add) const {
    // All the fillings are read at once, in base three, four squares of the board at a time.
    Fillings fillings{};
#pragma GCC unroll 16
    for (int four = 0; four < square_count / 4; ++four) {
      const Fillings& digits =
          digits_[four][ternary[own >> 4 * four & 15U] + 2 * ternary[enemy >> 4 * four & 15U]];
#pragma GCC unroll 2
      for (int lane = 0; lane < 2 * most_places; ++lane) fillings.each[lane] += digits.each[lane];
    }
    std::array<std::uint32_t, most_places> numbers;
    for (int place = 0; place < most_places; ++place)
      numbers[place] =
          firsts_[place] + std::min(fillings.each[place], fillings.each[most_places + place]);
    for (int place = 0; place < place_count; ++place) add(numbers[place]);
  }

 private:
  static constexpr int place_count = 30;
  /// As many as a vector holds.
  static constexpr int most_places = 32;
  static constexpr auto& ternary = Shapes::ternary;

  /// Of each place, and then of each in a mirror.
  struct alignas(64) Fillings {
    std::array<std::uint16_t, 2 * most_places> each;
  };

  LargePatterns();
  void add_shape(const std::vector<int>& squares);
  void read_into(int lane, const std::vector<int>& squares);

  /// What each filling of four squares adds to those of the places.
  std::array<std::array<Fillings, 81>, square_count / 4> digits_{};
  /// Where the numbers of each place's shape begin.
  std::array<std::uint32_t, most_places> firsts_{};
  int places_ = 0;
  int size_ = 0;
};

}  // namespace jeux::othello
