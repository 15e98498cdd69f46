#include "games/families/hunts/rules.hpp"

#include <algorithm>

namespace jeux::hunts {
namespace {

State start_of(const Board& board, const Settings& settings) {
  State start{.chiefs = set_of<Bits64>(board.points(settings.chiefs)),
              .men = set_of<Bits64>(board.points(settings.men)),
              .in_hand = static_cast<std::uint8_t>(settings.in_hand)};
  std::fill_n(start.buried.begin(), board.points(settings.piles).size(), pile_height - 1);
  return start;
}

}  // namespace

Rules::Rules(const Board& board, const Settings& settings)
    : settings_(settings),
      terrain_(board, settings),
      start_(start_of(board, settings)),
      evaluation_(terrain_, settings, start_) {
  // The evaluation is that of the full army, so that weights learned with it see the same values.
  start_.men &= ~set_of<Bits64>(board.points(settings.handicap));
}

}  // namespace jeux::hunts
