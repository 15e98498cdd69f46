#pragma once

// What becomes of a game that has ended at a table, or was given up for a new one.

#include "src/server/tables/table_directory.hpp"
#include "src/server/tables/table_state.hpp"

namespace jeux::server::tables {

/// A game on its way to its players, and to the club if it was finished. It owes nothing to its
/// table, where another game may have begun.
class Filing {
 public:
  explicit Filing(const TableState& state);

  const std::string& id() const { return id_; }
  /// Doing it again, after a failure or a crash, counts nothing twice. Throws a system_error.
  void carry_out(const TableDirectory& directory);
  /// Once the club has been given the game.
  const std::optional<club::Receipt>& receipt() const { return receipt_; }

 private:
  void write_copy(const std::filesystem::path& folder) const;

  std::string id_;
  std::array<Person, max_seats> holders_;
  std::optional<club::FinishedGame> for_club_;
  std::optional<club::Receipt> receipt_;
  std::string copy_name_;
  std::string copy_;
};

}  // namespace jeux::server::tables
