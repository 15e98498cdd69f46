#pragma once

#include <string>
#include <vector>

#include "src/session/opening.hpp"

namespace jeux {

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
  virtual std::vector<OpenTable> list(const Storage& storage) const = 0;
  /// Throws an Error.
  virtual Opening join(std::string_view name, const PlayOptions& options,
                       const Storage& storage) = 0;
};

}  // namespace jeux
