#pragma once

#include "base/error.hpp"
#include "src/server/kiosk/kiosk_storage.hpp"
#include "src/server/kiosk/visit_log.hpp"
#include "src/server/tables/tables.hpp"
#include "src/storage/options.hpp"

namespace jeux::server::kiosk {

/// Someone who has come by SSH, from the door to their leaving.
class Visitor {
 public:
  /// `host` is the host's own command line. Throws an Error if the kiosk is badly set up.
  explicit Visitor(const cli::parser::Arguments& host);
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  /// Deletes the folder of a guest who has nothing to come back to.
  ~Visitor();

  /// Reads their command, finds them a place and a folder, and confines the process. Throws a
  /// UsageError for a command that is not allowed, and an Error if the kiosk is full.
  void admit(const cli::parser::Subcommand& command);
  /// The visit's one line, once it is known whether it goes on.
  void log(std::string verdict);

  // Once they are admitted.
  const cli::parser::Arguments& arguments() const { return arguments_; }
  /// The caps, which the arguments are within.
  storage::PlayOptions options() const;
  storage::Storage storage() const;
  tables::Tables& tables() { return *tables_; }
  /// Whether a guest's code is of any use to them.
  bool has_reason_to_return() const;

 private:
  void identify();

  Caps caps_;
  KioskStorage files_;
  Arrival arrival_;
  cli::parser::Arguments arguments_;
  /// One of these is empty.
  std::string user_;
  std::string code_;
  std::filesystem::path home_;
  std::optional<tables::Tables> tables_;
  Descriptor place_;
};

/// Thrown when there are too many visitors.
class Full : public Error {
 public:
  using Error::Error;
};

}  // namespace jeux::server::kiosk
