#pragma once

#include "games/core/error.hpp"
#include "src/kiosk/premises.hpp"
#include "src/kiosk/visit_log.hpp"
#include "src/session/options.hpp"
#include "src/table/tables.hpp"

namespace jeux::kiosk {

/// Someone who has come by SSH, from the door to their leaving.
class Visitor {
 public:
  /// `host` is the host's own command line. Throws an Error if the kiosk is badly set up.
  explicit Visitor(const Arguments& host);
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  /// Deletes the folder of a guest who has nothing to come back to.
  ~Visitor();

  /// Reads their command, finds them a place and a folder, and confines the process. Throws a
  /// UsageError for a command that is not allowed, and an Error if the kiosk is full.
  void admit(const Command& command);
  /// The visit's one line, once it is known whether it goes on.
  void log(std::string verdict);

  // Once they are admitted.
  const Arguments& arguments() const { return arguments_; }
  /// The caps, which the arguments are within.
  PlayOptions options() const;
  Storage storage() const;
  table::Tables& tables() { return *tables_; }
  /// Whether a guest's code is of any use to them.
  bool has_reason_to_return() const;

 private:
  void identify();

  Caps caps_;
  Premises premises_;
  Arrival arrival_;
  Arguments arguments_;
  /// One of these is empty.
  std::string user_;
  std::string code_;
  std::filesystem::path home_;
  std::optional<table::Tables> tables_;
  Descriptor place_;
};

/// Thrown when there are too many visitors.
class Full : public Error {
 public:
  using Error::Error;
};

}  // namespace jeux::kiosk
