#pragma once

// Every set of up to five dice, numbered once, so that a roll or a keep is a look-up.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace jeux::linotte {

inline constexpr int dice_count = 5;

/// What a square asks for. The first six are three dice of that number.
enum Label : std::uint8_t {
  Ones,
  Twos,
  Threes,
  Fours,
  Fives,
  Sixes,
  Full,
  Quinte,
  Carre,
  Small,
  Yam,
  Sec,
  Appel
};
inline constexpr int label_count = Appel + 1;
/// A bit for each label.
using Labels = std::uint16_t;
inline constexpr Labels major_labels = (1U << Sec) - (1U << Full);

/// The number of a handful. They are ordered by size, and 0 is no dice at all.
using Dice = std::uint16_t;

struct Handful {
  /// In rising order.
  std::vector<int> pips;
  /// The number of orders in which these dice can fall.
  int weight = 1;
  bool four_alike = false;
  /// For five dice: the labels that they suit, Sec and Appel aside, and what can be kept of them.
  Labels labels = 0;
  std::vector<Dice> keeps;
  /// For fewer: the five dice that each roll of the others makes with them.
  std::vector<Dice> completions;
};

class DiceTable {
 public:
  /// Where the handfuls of each size begin.
  static constexpr std::array<Dice, dice_count + 2> first_of_size{0, 1, 7, 28, 84, 210, 462};

  static const DiceTable& instance();

  const Handful& operator[](Dice dice) const { return handfuls_[dice]; }
  int size(Dice dice) const { return static_cast<int>(handfuls_[dice].pips.size()); }
  Dice joined(Dice kept, Dice rolled) const {
    return handfuls_[kept].completions[rolled - first_of_size[dice_count - size(kept)]];
  }
  /// From pips in any order.
  std::optional<Dice> find(std::vector<int> pips) const;

 private:
  DiceTable();
  void link(Dice kept);

  std::vector<Handful> handfuls_;
};

}  // namespace jeux::linotte
