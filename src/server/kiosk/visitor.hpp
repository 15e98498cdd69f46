#pragma once

#include "base/error.hpp"
#include "src/server/kiosk/kiosk_storage.hpp"
#include "src/server/kiosk/visit_log.hpp"
#include "src/server/tables/tables.hpp"
#include "src/storage/options.hpp"

namespace jeux::server::kiosk {

/// What a visitor says of who they are.
struct Introduction {
  std::optional<std::string> code;
  std::optional<std::string> name;
  bool resumes = false;
};

/// Someone who has come by SSH, from the door to their leaving.
class Visitor {
 public:
  /// `user` is their name, if the host vouches for one. Throws an Error if the kiosk is badly set
  /// up.
  Visitor(Caps caps, const std::optional<std::string>& user);
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  /// Deletes the folder of a guest who has nothing to come back to.
  ~Visitor();

  const Caps& caps() const { return caps_; }
  /// Finds them a place and a folder, and confines the process. Throws a UsageError for a wrong
  /// introduction, and an Error if the kiosk is full.
  void admit(const Introduction& introduction);
  /// The visit's one line, once it is known whether it goes on.
  void log(std::string verdict, std::string understood);

  // Once they are admitted.

  /// The caps, as options of play.
  storage::PlayOptions options() const;
  storage::Storage storage() const;
  tables::Tables& tables() { return *tables_; }
  /// Whether a guest's code is of any use to them.
  bool has_reason_to_return() const;

 private:
  void identify(const Introduction& introduction);

  Caps caps_;
  KioskStorage files_;
  Arrival arrival_;
  bool gave_code_ = false;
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
