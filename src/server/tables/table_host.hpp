#pragma once

#include <functional>

#include "base/wakeup_pipe.hpp"
#include "src/server/tables/table_file.hpp"
#include "src/session/commands.hpp"
#include "src/session/opponent.hpp"

namespace jeux::server::tables {

/// Someone who has been let in.
struct Member {
  Person person;
  /// `no_seat` for a watcher.
  Seat seat = no_seat;
};

/// What a request has done.
struct Effect {
  Translated note;
  /// Whether the game has done anything but go on.
  bool changed = false;
  /// Whether each person has moved on one seat.
  bool rotated = false;
  /// Whether it only concerns whoever asked.
  bool aside = false;
};

/// The game at a table and the rules among its people, with no sockets. Whatever throws an Error
/// has changed nothing.
class TableHost {
 public:
  TableHost(TableState state, TableFile file, storage::PlayOptions limits, std::string name);

  /// `present` are the seats that have a terminal. If the one given is among them, the newcomer
  /// takes it over.
  Member admit(const Person& person, const Greeting& greeting, controller::Seats present);
  void play(const Member& member, std::size_t after, const Words& tokens);
  Effect execute(Member& member, const session::Command& command);

  /// Throws the dice, and plays what the computer has chosen. False if nothing was due.
  bool advance();
  /// Readable when `advance` is worth calling.
  int descriptor() const { return wakeup_.descriptor(); }
  /// Stops the computer until the next `advance`.
  void rest() { opponent_.cancel(); }

  /// With the whole history, less what this member may not know.
  View view(const Member& member, controller::Seats present, Language reader) const;
  const TableState& state() const { return state_; }
  /// Puts a finished game away, which frees the table's name.
  void close();

 private:
  /// An order that needs everyone's consent, which they give by the same order.
  struct Proposal {
    session::Verb verb;
    Seat author;
    controller::Seats agreed;
    /// For an undo, the length of the history to go back to.
    std::size_t point = 0;
  };

  const Position& position() const { return state_.saved.position(); }
  const Game& game() const { return position().game(); }
  bool over() const { return state_.saved.controller.over(); }
  Translated seat_name(Seat seat) const {
    return controller::seat_list(game(), controller::only(seat));
  }
  const Person& holder(Seat seat) const { return state_.policy.holders[seat]; }
  /// The seats whose consent is needed.
  controller::Seats voters() const { return state_.saved.people & ~state_.free_seats(); }
  void keep();

  Seat seat_for(const Person& person, const Greeting& greeting, controller::Seats present) const;
  void require_free(Seat seat) const;
  Translated player_name(Seat seat, controller::Seats present) const;
  Translated notice(const Member& member) const;
  Translated way_in(const Member& member) const;

  Effect carry_out(Member& member, const session::Command& command);
  Effect propose(Seat seat, session::Verb verb);
  Effect start_again(bool rotate);
  Effect tell_of_hint(Seat seat);
  Effect resign(Seat seat);
  Effect set_level(const Member& member, std::string_view text);
  Effect seat_computer(const Member& member, std::string_view text);
  Effect sit_down(Member& member, std::string_view text);
  Translated describe_proposal(Seat reader) const;

  TableState state_;
  TableFile file_;
  storage::PlayOptions limits_;
  std::string name_;
  std::optional<Proposal> proposal_;
  std::optional<std::size_t> hinted_after_;
  std::error_code failure_to_keep_;
  WakeupPipe wakeup_;
  session::Opponent opponent_{wakeup_};
};

/// "2 seats free", "your seat" and the like, for a list of tables.
Translated summary_for(const TableState& state, const Person& person);

}  // namespace jeux::server::tables
