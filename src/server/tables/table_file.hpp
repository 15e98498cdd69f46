#pragma once

// A table's file is a save, with tags for who may join and who holds each seat.

#include <array>

#include "base/held_file.hpp"
#include "src/server/tables/accounts.hpp"
#include "src/server/tables/messages.hpp"
#include "src/server/tables/table_directory.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::server::tables {

struct Person {
  /// "1000/zoé": an account's number, and a key. Empty for nobody.
  std::string id;
  /// As the others see it.
  std::string name;

  bool has_key() const { return !id.ends_with('/'); }
};

/// The name of someone on another account than the table's begins with that account's.
Person person_of(uid_t user, const Greeting& greeting);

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
  std::array<Person, max_seats> holders;

  bool admits(const Account& account) const;
  bool one_account() const { return !open && allowed.empty(); }
  controller::Seats seats_of(const Person& person) const;
  bool knows(const Person& person) const {
    return person.id == opener.id || seats_of(person).any();
  }
};

struct TableState {
  storage::SavedGame saved;
  AccessPolicy policy;

  controller::Seats free_seats() const;
};

/// Throws an Error that names the fault.
TableState read_table(const TableDirectory& directory, std::string_view name);

class TableFile {
 public:
  /// Throws an Error if another process has it.
  TableFile(const TableDirectory& directory, std::string_view name);

  /// Throws a system_error.
  void write(const TableState& state);
  /// Leaves a copy among the finished games, if the directory keeps them. False if it cannot.
  bool shelve(const TableState& state) const;
  void remove() const;

 private:
  const TableDirectory* directory_;
  HeldFile file_;
};

}  // namespace jeux::server::tables
