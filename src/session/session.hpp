#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "src/posix/bell.hpp"
#include "src/session/keeper.hpp"
#include "src/session/sitting.hpp"
#include "src/session/table.hpp"
#include "src/session/thinker.hpp"

namespace jeux {

/// A game played in this process: its history, undo and redo, the dice, the computer's seats, and
/// its saves.
class Session final : public Table {
 public:
  Session(Sitting sitting, PlayOptions options, Keeper keeper);

  const Position& position() const override { return *sitting_.position; }
  TableStatus status() const override;
  void submit(std::string_view move) override;
  void obey(const Order& order) override;
  std::optional<Event> next() override;
  int descriptor() const override { return bell_.descriptor(); }

  const Sitting& sitting() const { return sitting_; }
  Keeper& keeper() { return keeper_; }
  /// Queues an event. Any thread may call it.
  void tell(Event event);

 private:
  const Game& game() const { return sitting_.game(); }
  bool is_person(Seat seat) const { return seat < max_seats && sitting_.people[seat]; }
  bool awaited() const;
  void require_turn() const;
  Seat viewer() const;

  std::optional<Event> take_event();
  std::optional<Action> due_action();
  void configure_thinkers();
  void changed(std::string text);

  std::optional<std::size_t> undo_point() const;
  void undo();
  void redo();
  void resign();
  void set_level(std::string_view text);
  void seat_people(Seats people);
  void start_again(Seats people);

  Sitting sitting_;
  PlayOptions options_;
  Keeper keeper_;
  /// Submitted, and not yet played.
  std::deque<Action> submitted_;
  /// The actions that each undo took back.
  std::vector<std::vector<Action>> undone_;
  Bell bell_;
  std::mutex events_mutex_;
  std::deque<Event> events_;
  Thinker opponent_{bell_};
  /// Apart from the opponent, whose play a hint must not change.
  Thinker adviser_{bell_};
};

}  // namespace jeux
