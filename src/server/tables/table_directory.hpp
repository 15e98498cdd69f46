#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "src/storage/storage.hpp"

namespace jeux::server::tables {

/// Where tables are found and kept: those of a host's accounts, or those of a kiosk.
struct TableDirectory {
  /// Sockets in $JEUX_TABLES or /tmp, where every account looks; files in the account's own folder.
  static TableDirectory of_account(const storage::Storage& storage);

  std::filesystem::path sockets;
  std::filesystem::path files;
  /// Where finished games go; nowhere, if empty.
  std::filesystem::path finished;
  /// Whether the people here are strangers on one account, who need a code unless a table is open.
  bool kiosk = false;
  /// How long a table's process waits with nobody there. Its account can reopen it afterwards.
  std::chrono::seconds patience{0};
  /// Called before a table's file is written. It may refuse by throwing a system_error.
  storage::Storage::RoomCheck make_room;

  std::filesystem::path socket_of(std::string_view name) const;
  std::filesystem::path file_of(std::string_view name) const;
  /// Of the tables that have a socket or a file, the latest first.
  Words table_names() const;
};

/// In lower case and without accents. Throws a UsageError.
std::string read_table_name(std::string_view typed);

}  // namespace jeux::server::tables
