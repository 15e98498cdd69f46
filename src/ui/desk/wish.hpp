#pragma once

#include <optional>

#include "src/study/study.hpp"

namespace jeux::ui::desk {

/// How the board is come to.
struct Entrance {
  bool turned = false;
  /// Whether there is a screen behind it, which Escape goes back to.
  bool nested = false;
};

/// Where a person goes from the study board, or from the list of their games.
struct Departure {
  /// `Menu` stands for wherever they came from.
  session::Parting parting = session::Parting::Menu;
  /// A game to play at once.
  std::optional<session::GameStart> game = {};
  /// What should stay on the terminal.
  Words last_words = {};
};

/// Why the board has been left: for good, or to try the mistakes of some seats again.
struct Wish {
  Departure departure = {};
  controller::Seats retried = {};
};

/// What a command asks for that takes the person away from the board, if it does. Throws an Error.
std::optional<Wish> wish_of(study::Study& study, const study::Command& command);

}  // namespace jeux::ui::desk
