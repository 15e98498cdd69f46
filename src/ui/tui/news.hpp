#pragma once

#include <vector>

#include "src/session/narration.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

/// What has happened since the person last played.
class News {
 public:
  void clear() { runs_.clear(); }
  /// The last action.
  void add(const Position& position, Seat viewer);
  /// The oldest first. All but the last turn and the latest notices are minor.
  std::vector<Remark> remarks(const Game& game) const;

 private:
  /// The actions of one seat's turn each.
  std::vector<std::vector<session::Telling>> runs_;
};

}  // namespace jeux::ui::tui
