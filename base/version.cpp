#include "base/version.hpp"

namespace jeux {

std::string_view version() {
  return JEUX_VERSION;
}

}  // namespace jeux
