#pragma once

#include <deque>
#include <mutex>

#include "base/wakeup_pipe.hpp"
#include "src/session/adviser.hpp"
#include "src/session/game_client.hpp"
#include "src/session/opponent.hpp"
#include "src/session/wait_set.hpp"
#include "src/storage/autosaver.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::session {

/// A game played in this process: a Controller, with the computer's seats, hints and saves.
class Session final : public GameClient {
 public:
  Session(storage::SavedGame saved, storage::PlayOptions options, storage::Autosaver autosaver);

  const Position& position() const override { return saved_.position(); }
  GameStatus status() const override;
  void submit(std::string_view move) override;
  void note_help() override;
  void execute(const Command& command) override;
  std::optional<Event> next() override;
  int descriptor() const override { return waits_.descriptor(); }
  void pause() override;
  void settle() override { autosaver_.settle(); }

  const storage::SavedGame& saved() const { return saved_; }
  storage::Autosaver& autosaver() { return autosaver_; }
  /// Queues an event. Any thread may call it.
  void tell(Event event);

 private:
  const Game& game() const { return saved_.game(); }
  bool is_person(Seat seat) const { return seat < max_seats && saved_.people[seat]; }
  bool awaited() const;
  void require_turn() const;
  Seat viewer() const;

  std::optional<Event> take_event();
  bool check_flag();
  bool play_next();
  bool play_computer();
  void configure_searches();
  void changed(std::string text);

  void undo();
  void resign();
  void offer_draw();
  void set_level(std::string_view text);
  void set_names(std::string_view text);
  void seat_people(controller::Seats people);
  void start_again(controller::Seats people, bool swapped);

  storage::SavedGame saved_;
  storage::PlayOptions options_;
  storage::Autosaver autosaver_;
  /// Submitted, and not yet played.
  std::deque<Action> submitted_;

  WakeupPipe wakeup_;
  /// The pipe, and an alarm for the flag.
  WaitSet waits_;
  std::mutex events_mutex_;
  std::deque<Event> events_;
  Opponent opponent_{wakeup_};
  Adviser adviser_{wakeup_};
};

}  // namespace jeux::session
