#pragma once

#include <deque>

#include "base/wakeup_pipe.hpp"
#include "src/server/tables/attendance.hpp"
#include "src/server/tables/filing.hpp"
#include "src/server/tables/table_file.hpp"
#include "src/server/tables/talk.hpp"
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
  std::vector<Saying> talk = {};
};

/// The game at a table and the rules among its people, with no sockets. Whatever throws an Error
/// has changed nothing.
class TableHost {
 public:
  TableHost(TableState state, TableFile file, storage::PlayOptions limits, std::string name,
            const controller::TimeSource& time = controller::steady_time);

  /// If the seat given already has a terminal, the newcomer takes it over.
  Member admit(const Person& person, const Greeting& greeting);
  /// The seats that have a terminal.
  void set_present(controller::Seats present);
  /// Frees a person's seats in a game that has not begun. Nothing if that has closed the table.
  std::optional<Effect> withdraw(const Person& person);
  void play(const Member& member, std::size_t after, const Words& tokens);
  Effect execute(Member& member, const session::Command& command);

  /// Throws the dice, and plays what the computer has chosen. False if nothing was due.
  bool advance();
  /// Readable when `advance` is worth calling.
  int descriptor() const { return wakeup_.descriptor(); }
  /// Stops the computer until the next `advance`.
  void rest() { opponent_.cancel(); }
  /// What the time has brought: a flag, clocks that start or stop, or an absence that is too long.
  std::optional<Effect> keep_time();
  /// Until that, or `file_games`, is worth calling.
  std::optional<controller::Duration> time_to_wait() const;
  /// Gives finished games to the club and to their players. True if there is news of them.
  bool file_games();
  /// Tells the lobby, if a list would now show the table otherwise.
  void update_listing();

  /// With the whole history, less what this member may not know.
  View view(const Member& member, Language reader) const;
  std::vector<Saying> recent_talk() const { return talk_.recent(); }
  const TableState& state() const { return state_; }
  const std::string& name() const { return name_; }
  /// Whether the process must stay with nobody there: for a clock, or for a game that only it
  /// holds.
  bool is_busy() const;
  /// Whether a player of another account, who writes their own copy, has yet to see the end.
  bool owes_result() const { return owed_.any(); }
  /// Puts a finished game away, which frees the table's name.
  void close();

 private:
  /// A command that needs everyone's consent, which they give by the same command.
  struct Proposal {
    session::Verb verb;
    Seat author;
    controller::Seats agreed;
    /// For an undo, the length of the history to go back to.
    std::size_t point = 0;
  };

  const Position& position() const { return state_.saved.position(); }
  const Game& game() const { return position().game(); }
  const TableDirectory& directory() const { return file_.directory(); }
  bool over() const { return state_.saved.controller.over(); }
  Translated seat_name(Seat seat) const {
    return controller::seat_list(game(), controller::only(seat));
  }
  const Person& holder(Seat seat) const { return state_.policy.holders[seat]; }
  void keep();
  void settle();
  /// After an action or an end.
  void moved_on();
  void queue_if_ended();

  // table_host_seats.cpp
  Seat seat_for(const Person& person, const Greeting& greeting) const;
  void require_free(Seat seat) const;
  void take_seat(Seat seat, const Person& person);
  Effect seat_computer(const Member& member, std::string_view text);
  Effect sit_down(Member& member, std::string_view text);
  Effect claim(Seat seat);

  // table_host_commands.cpp
  static Seat seat_of_player(const Member& member);
  Effect carry_out(Member& member, const session::Command& command);
  void require_unrated() const;
  Effect propose(Seat seat, session::Verb verb);
  Effect take_back();
  Effect offer_draw(Seat seat);
  Effect start_again(bool rotate);
  Effect tell_of_hint(Seat seat);
  Effect tell_of_study(const Member& member);
  Effect resign(Seat seat);
  Effect set_level(const Member& member, std::string_view text);
  Effect say(const Member& member, const std::string& text);

  // table_host_view.cpp
  Translated player_name(Seat seat) const;
  Translated notice(const Member& member) const;
  Translated describe_proposal(Seat reader) const;
  Translated describe_absence(Seat reader) const;
  Translated describe_free_seats(const Member& member) const;
  Translated describe_result() const;
  Translated way_in(const Member& member) const;

  TableState state_;
  TableFile file_;
  storage::PlayOptions limits_;
  std::string name_;
  const controller::TimeSource* time_;
  Attendance attendance_;
  Talk talk_;
  std::optional<Proposal> proposal_;
  std::optional<std::size_t> hinted_after_;
  /// As the members were last told.
  controller::Seats overdue_;
  std::string listed_;
  std::error_code failure_to_keep_;

  /// The Id of the last game that has ended, and what the club has made of it.
  std::string ended_id_;
  std::optional<club::Receipt> receipt_;
  std::deque<Filing> unfiled_;
  std::error_code failure_to_file_;
  controller::Duration next_filing_{};
  controller::Seats owed_;

  WakeupPipe wakeup_;
  session::Opponent opponent_{wakeup_};
};

}  // namespace jeux::server::tables
