#pragma once

#include <functional>

#include "src/posix/bell.hpp"
#include "src/session/orders.hpp"
#include "src/session/thinker.hpp"
#include "src/table/table_file.hpp"

namespace jeux::table {

/// Someone who has been let in.
struct Member {
  Person person;
  /// `no_seat` for a watcher.
  Seat seat = no_seat;
};

/// What a request has done.
struct Effect {
  /// Called for each terminal, with its language set.
  std::function<std::string()> note;
  /// Whether the game has done anything but go on.
  bool changed = false;
  /// Whether each person has moved on one seat.
  bool rotated = false;
  /// Whether it only concerns whoever asked.
  bool aside = false;
};

/// The game at a table and the rules among its people, with no sockets. Whatever throws an Error
/// has changed nothing.
class Party {
 public:
  Party(TableState state, TableFile file, PlayOptions limits, std::string name);

  /// `present` are the seats that have a terminal. If the one given is among them, the newcomer
  /// takes it over.
  Member admit(const Person& person, const Greeting& greeting, Seats present);
  void play(const Member& member, std::size_t after, const Words& tokens);
  Effect obey(Member& member, const Order& order);

  /// Throws the dice, and plays what the computer has chosen. False if nothing was due.
  bool advance();
  /// Readable when `advance` is worth calling.
  int descriptor() const { return bell_.descriptor(); }
  /// Stops the computer until the next `advance`.
  void rest() { opponent_.cancel(); }

  /// With the whole history, less what this member may not know.
  View view(const Member& member, Seats present) const;
  const TableState& state() const { return state_; }
  /// Puts a finished game away, which frees the table's name.
  void close();

 private:
  /// An order that needs everyone's consent, which they give by the same order.
  struct Proposal {
    Verb verb;
    Seat author;
    Seats agreed;
    /// For an undo, the length of the history to go back to.
    std::size_t point = 0;
  };

  const Position& position() const { return *state_.sitting.position; }
  const Game& game() const { return position().game(); }
  bool over() const { return state_.sitting.outcome().over(); }
  const Person& holder(Seat seat) const { return state_.charter.holders[seat]; }
  /// The seats whose consent is needed.
  Seats voters() const { return state_.sitting.people & ~state_.free_seats(); }
  void keep();

  // party.cpp
  Seat seat_for(const Person& person, const Greeting& greeting, Seats present) const;
  void require_free(Seat seat) const;
  std::string player_name(Seat seat, Seats present) const;
  std::string notice(const Member& member) const;
  std::string way_in(const Member& member) const;

  // party_orders.cpp
  Effect carry_out(Member& member, const Order& order);
  Effect propose(Seat seat, Verb verb);
  Effect start_again(bool rotate);
  Effect tell_of_hint(Seat seat);
  Effect resign(Seat seat);
  Effect set_level(const Member& member, std::string_view text);
  Effect seat_computer(const Member& member, std::string_view text);
  Effect sit_down(Member& member, std::string_view text);
  std::string describe_proposal(Seat reader) const;

  TableState state_;
  TableFile file_;
  PlayOptions limits_;
  std::string name_;
  std::optional<Proposal> proposal_;
  std::optional<std::size_t> hinted_after_;
  std::error_code failure_to_keep_;
  Bell bell_;
  Thinker opponent_{bell_};
};

/// "2 seats free", "your seat" and the like, for a list of tables.
std::string summary_for(const TableState& state, const Person& person);

}  // namespace jeux::table
