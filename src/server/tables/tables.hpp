#pragma once

// Shared tables, as the rest of the program sees them.

#include "src/server/tables/messages.hpp"
#include "src/server/tables/table_directory.hpp"
#include "src/session/lobby.hpp"

namespace jeux::server::tables {

struct TableRequest {
  std::string name;
  bool watch = false;
  /// The code of a table that needs one.
  std::optional<std::string> invitation = {};
  /// For a table that is opened: the accounts and groups that may join, or else whether all may.
  Words allowed = {};
  bool open = false;
};

/// The tables of a directory, for one person.
class Tables final : public session::Lobby {
 public:
  /// Only the key and the name of `identity` count. Without it, they follow the storage's user.
  explicit Tables(TableDirectory directory, std::optional<Greeting> identity = {})
      : directory_(std::move(directory)), identity_(std::move(identity)) {}

  std::vector<session::OpenTable> list(const storage::Storage& storage) const override;
  session::GameStart join(std::string_view name, const storage::PlayOptions& options,
                          const storage::Storage& storage) override;
  /// Joins the table, or opens it with the game that the options name.
  session::GameStart enter(const TableRequest& request, const storage::PlayOptions& options,
                           const storage::Storage& storage);

  /// Whether this person has been at a table, and so may have a seat to come back to.
  bool joined_any() const { return joined_any_; }

 private:
  Greeting greeting_of(const storage::Storage& storage) const;

  TableDirectory directory_;
  std::optional<Greeting> identity_;
  bool joined_any_ = false;
};

}  // namespace jeux::server::tables
