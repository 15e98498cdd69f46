#pragma once

#include <array>
#include <ctime>

#include "src/server/tables/accounts.hpp"
#include "src/server/tables/person.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::server::tables {

/// Who may come, and who has.
struct AccessPolicy {
  Person opener;
  /// Accounts and groups, besides the table's own account.
  Words allowed;
  /// Whether every account may come.
  bool open = false;
  /// If not empty, newcomers must give it.
  std::string invitation;
  /// Whether the opener chose the seed, and so may know the dice.
  bool seeded = false;
  bool from_lobby = false;
  /// Whether it was opened as rated, and so refuses all help.
  bool rated = false;
  /// The name of whoever was challenged to it.
  std::string challenged;
  std::array<Person, max_seats> holders;

  bool admits(const Account& account) const;
  bool one_account() const { return !open && allowed.empty(); }
  /// At a table for one account, a second terminal with no name is taken for a second person.
  bool may_be_anyone(const Person& person) const { return one_account() && !person.has_key(); }
  controller::Seats seats_of(const Person& person) const;
  controller::Seats held_seats() const { return ~seats_of({}); }
  bool knows(const Person& person) const {
    return person.id == opener.id || seats_of(person).any();
  }
};

/// What a table notes of the game under way, besides its moves.
struct Conduct {
  /// The seats that have had a hint, an undo, the study board or the computer's moves.
  controller::Seats helped;
  /// Those that the others have given to the computer, for their player's absence.
  controller::Seats replaced;
  /// Those that offer a draw.
  controller::Seats draw;
  /// The time of the last action, or of the end.
  std::time_t since = std::time(nullptr);
};

struct TableState {
  storage::SavedGame saved;
  AccessPolicy policy;
  Conduct conduct;
  /// Of each seat's holder, in this game, such as "1612?".
  std::array<std::string, max_seats> ratings;

  controller::Seats free_seats() const;
  /// The seats that people have taken, and play themselves.
  controller::Seats players() const { return saved.people & policy.held_seats(); }
  /// Whether every seat has acted.
  bool begun() const;
  /// Whether the club is to keep the game: two people or more have played it.
  bool between_people() const;
  /// The seats that have had help and have not lost, which keeps a result from being rated.
  controller::Seats aided() const;
};

}  // namespace jeux::server::tables
