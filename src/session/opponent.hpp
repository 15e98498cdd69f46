#pragma once

#include "base/translation.hpp"
#include "src/session/search_thread.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::session {

/// Does what no person is to do in a game: it throws the dice, and plays the computer's seats.
class Opponent : private SearchThread {
 public:
  using SearchThread::cancel;
  using SearchThread::configure;
  using SearchThread::SearchThread;

  /// Plays one action, if one is ready. If the computer must think, the pipe wakes once it has.
  bool play(storage::SavedGame& saved) {
    controller::Controller& controller = saved.controller;
    if (controller.throw_dice()) return true;
    if (controller.actor() >= max_seats || saved.people[controller.actor()]) return false;
    if (!busy()) {
      start(controller.position(), controller.dice().seed);
      return false;
    }
    const std::optional<ai::Choice> choice = take();
    if (choice) controller.play(choice->action);
    return choice.has_value();
  }
};

/// "The computer plays at level 4 (medium)."
inline Translated level_sentence(int level) {
  return tr_all("The computer plays at level {} ({}).", level, storage::level_name(level));
}

}  // namespace jeux::session
