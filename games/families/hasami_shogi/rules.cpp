#include "games/families/hasami_shogi/rules.hpp"

namespace jeux::hasami_shogi {

Rules::Rules(const Board& /*board*/, const Settings& settings) : settings_(settings) {
  for (const Seat seat : {0, 1}) {
    const Bits128 barred = settings.middle_rows ? homes[0] | homes[1] : homes[seat];
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      const auto [columns, rows] = axes[axis];
      const bool wins =
          rows == 0 ? settings.horizontal_fives : columns == 0 || settings.diagonal_fives;
      if (wins) windows_[seat].allow(axis, Squares::all ^ barred);
    }
  }
}

}  // namespace jeux::hasami_shogi
