#pragma once

// Shared tables, as the rest of the program sees them.

#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/session/lobby.hpp"
#include "src/table/messages.hpp"
#include "src/table/venue.hpp"

namespace jeux::table {

std::vector<Option> table_option_list();
/// Throws a UsageError for an option that needs `--table`, or that cannot go with it.
void check_table_options(const Arguments& arguments);

/// The tables of a venue, for one person.
class Tables final : public Lobby {
 public:
  /// Only the key and the name of `identity` count. Without it, they follow the storage's user.
  explicit Tables(Venue venue, std::optional<Greeting> identity = {})
      : venue_(std::move(venue)), identity_(std::move(identity)) {}

  std::vector<OpenTable> list(const Storage& storage) const override;
  Opening join(std::string_view name, const PlayOptions& options, const Storage& storage) override;
  /// Joins the table of `--table`, or opens it with the game that the options name.
  Opening enter(const Arguments& arguments, const PlayOptions& options, const Storage& storage);

  /// Whether this person has been at a table, and so may have a seat to come back to.
  bool joined_any() const { return joined_any_; }

 private:
  Greeting greeting_of(const Storage& storage) const;

  Venue venue_;
  std::optional<Greeting> identity_;
  bool joined_any_ = false;
};

}  // namespace jeux::table
