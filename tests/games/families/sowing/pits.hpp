#pragma once

#include <string>

#include "base/spelling.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {

/// South's pits and North's, as the position's text has them.
inline std::string rows_of(const Trial& trial) {
  const Words fields = split(trial.position().text());
  return fields[0] + " " + fields[1];
}

}  // namespace jeux::testing
