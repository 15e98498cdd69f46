#pragma once

#include <memory>

#include "games/api/position.hpp"
#include "src/server/tables/messages.hpp"

namespace jeux::server::tables {

/// A terminal's copy of the game, built from the views that it is sent. A view that the rules do
/// not bear out throws an Error.
class Mirror {
 public:
  explicit Mirror(View first);

  const Position& position() const { return *position_; }
  /// The last one taken, without its actions.
  const View& view() const { return view_; }

  /// After a change the position is at the end of the view's history. Otherwise it stays as long as
  /// it was, with any cards that have since been shown, and `step` plays the rest.
  void take(View view);
  bool behind() const { return position_->history().size() < history_.size(); }
  void step();

 private:
  View view_;
  Words history_;
  std::unique_ptr<Position> position_;
};

}  // namespace jeux::server::tables
