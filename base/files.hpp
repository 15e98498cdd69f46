#pragma once

#include <filesystem>
#include <vector>
#include "base/descriptor.hpp"

namespace jeux {

/// Less the hidden ones. Nothing if the folder cannot be read.
std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder);

/// For reading and writing, made if need be. Throws a system_error.
Descriptor open_shared_file(const std::filesystem::path& path, int flags = 0);

}  // namespace jeux
