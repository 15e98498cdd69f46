#pragma once

#include <string_view>

namespace jeux {

/// The release, such as "1.0.0".
std::string_view version();

}  // namespace jeux
