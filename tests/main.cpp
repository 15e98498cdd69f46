#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include "tests/support/paths.hpp"

namespace jeux::testing {

const char* program_path() {
  return JEUX_PROGRAM;
}
const char* source_path() {
  return JEUX_SOURCE_DIR;
}

}  // namespace jeux::testing
