#pragma once

#include <string>
#include <vector>

#include "src/session/game_start.hpp"

namespace jeux::session {

struct OpenTable {
  std::string name;
  Selection game;
  /// Such as "2 seats free".
  std::string summary;
};

/// The shared tables, as a menu sees them.
class Lobby {
 public:
  virtual ~Lobby() = default;

  /// Those that this person may join, the latest first.
  virtual std::vector<OpenTable> list(const storage::Storage& storage) const = 0;
  /// Throws an Error.
  virtual GameStart join(std::string_view name, const storage::PlayOptions& options,
                         const storage::Storage& storage) = 0;
};

}  // namespace jeux::session
