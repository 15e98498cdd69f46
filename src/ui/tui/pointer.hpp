#pragma once

#include "src/ui/tui/picker.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// The cursor, as the arrows and the mouse move it, and what it has picked so far.
struct Pointer {
  /// Gives the spot that the key or the click chooses, if it chooses one.
  std::optional<Spot> press(const Key& key, const SpotMap& spots);
  /// Whether the cursor is on the board, and something there can be picked.
  bool is_of_use() const;
  /// Goes to the nearest thing that can be picked.
  void aim(const SpotMap& spots);
  /// Puts back what is picked, and shows a move in its place.
  void suggest(const Position& position, Action action);
  /// Puts back what is picked, and marks these points.
  void point_out(const std::vector<Point>& points);
  /// Adds what is picked, a hint, the buttons and, if asked, what may be picked.
  void mark(ScreenModel& model, bool legal_moves) const;
  /// What the picks so far leave to be done.
  std::string prompt(bool only_move) const;

  Picker picker;
  Spot cursor;
  /// The spots and the way of a hint; no spot if there is none.
  std::vector<Spot> hinted;
  Way hinted_way;
  /// Where a drag began.
  std::optional<Spot> pressed;
};

}  // namespace jeux::ui::tui
