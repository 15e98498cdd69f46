#include "games/families/linotte/dice.hpp"

#include <algorithm>
#include <numeric>

namespace jeux::linotte {
namespace {

Labels labels_of(const std::vector<int>& pips) {
  Labels labels = 0;
  const auto suit = [&](int label, bool holds) { labels |= holds ? 1U << label : 0; };
  // In five sorted dice, any three alike include the middle one.
  const auto alike = std::ranges::count(pips, pips[2]);
  const bool distinct = std::ranges::adjacent_find(pips) == pips.end();
  suit(Ones + pips[2] - 1, alike >= 3);
  suit(Full, pips[0] == pips[1] && pips[3] == pips[4] && alike >= 3);
  suit(Quinte, distinct && pips[4] - pips[0] == 4);
  suit(Carre, alike >= 4);
  suit(Small, std::accumulate(pips.begin(), pips.end(), 0) <= 8);
  suit(Yam, alike == dice_count);
  return labels;
}

Handful with_die(Handful handful, int pips) {
  handful.pips.push_back(pips);
  const auto size = static_cast<int>(handful.pips.size());
  const auto alike = static_cast<int>(std::ranges::count(handful.pips, pips));
  handful.weight = handful.weight * size / alike;
  handful.four_alike = size == 4 && alike == 4;
  if (size == dice_count) handful.labels = labels_of(handful.pips);
  return handful;
}

}  // namespace

const DiceTable& DiceTable::instance() {
  static const DiceTable table;
  return table;
}

DiceTable::DiceTable() : handfuls_(1) {
  for (Dice dice = 0; dice < first_of_size[dice_count]; ++dice) {
    for (int pips = dice == 0 ? 1 : handfuls_[dice].pips.back(); pips <= 6; ++pips) {
      handfuls_.push_back(with_die(handfuls_[dice], pips));
    }
  }
  for (Dice kept = 0; kept < first_of_size[dice_count]; ++kept) link(kept);
}

void DiceTable::link(Dice kept) {
  const int missing = dice_count - size(kept);
  for (Dice rolled = first_of_size[missing]; rolled < first_of_size[missing + 1]; ++rolled) {
    std::vector<int> pips = handfuls_[kept].pips;
    pips.insert(pips.end(), handfuls_[rolled].pips.begin(), handfuls_[rolled].pips.end());
    const Dice five = *find(pips);
    handfuls_[kept].completions.push_back(five);
    handfuls_[five].keeps.push_back(kept);
  }
}

std::optional<Dice> DiceTable::find(std::vector<int> pips) const {
  if (pips.size() > dice_count) return std::nullopt;
  std::ranges::sort(pips);
  const auto last = handfuls_.begin() + first_of_size[pips.size() + 1];
  const auto found = std::ranges::lower_bound(handfuls_.begin() + first_of_size[pips.size()], last,
                                              pips, {}, &Handful::pips);
  if (found == last || found->pips != pips) return std::nullopt;
  return static_cast<Dice>(found - handfuls_.begin());
}

}  // namespace jeux::linotte
