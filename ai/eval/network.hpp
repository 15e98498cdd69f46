#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "games/api/concepts.hpp"

namespace jeux::ai::eval {

/// The learned part of an evaluation: a game's sparse inputs, one small layer of clipped
/// rectifiers, and an output for each actor and seat. It is all in whole numbers, so that every
/// machine gets the same value.
struct Network {
  static constexpr int width = 32;
  /// The seats, and chance.
  static constexpr int actors = max_seats + 1;
  static constexpr int head_count = actors * max_seats;
  /// What 1.0 is in a row, in a head and in `hand_weight`.
  static constexpr int row_unit = 256;
  static constexpr int head_unit = 16;
  static constexpr int hand_unit = 256;
  static constexpr std::int16_t ceiling = 4 * row_unit - 1;

  struct alignas(64) Row {
    std::array<std::int16_t, width> cells{};
  };

  static constexpr int head_of(Seat actor, Seat seat) { return actor * max_seats + seat; }

  /// One for each actor, then one for each input.
  std::vector<Row> rows;
  std::array<Row, head_count> heads{};
  std::array<std::int16_t, head_count> offsets{};
  /// How much the hand-written evaluation counts.
  std::int16_t hand_weight = hand_unit;

  /// `list` calls back with each input that is on. Adding up their rows afresh costs less, for a
  /// layer this small, than keeping the sum up to date.
  template <class List>
  [[gnu::flatten]] Row activate(Seat actor, List list) const {
    Sum sum;
    sum.add(rows[actor]);
    list([&sum, inputs = rows.data() + actors](int input) { sum.add(inputs[input]); });
    Row layer;
    std::memcpy(layer.cells.data(), &sum.low, sizeof sum.low);
    std::memcpy(layer.cells.data() + width / 2, &sum.high, sizeof sum.high);
    for (std::int16_t& cell : layer.cells) cell = std::clamp<std::int16_t>(cell, 0, ceiling);
    return layer;
  }

  Value output(const Row& layer, int head, Value by_hand) const {
    std::int32_t total = 0;
    for (int cell = 0; cell < width; ++cell) total += layer.cells[cell] * heads[head].cells[cell];
    return total / (row_unit * head_unit) + offsets[head] + by_hand * hand_weight / hand_unit;
  }

 private:
  /// In the compiler's own vector type, which stays in registers on any processor.
  struct Sum {
    using Half [[gnu::vector_size(width), gnu::may_alias]] = std::uint16_t;

    void add(const Row& row) {
      const auto* halves = reinterpret_cast<const Half*>(row.cells.data());
      low += halves[0];
      high += halves[1];
    }

    Half low{};
    Half high{};
  };
};

}  // namespace jeux::ai::eval
