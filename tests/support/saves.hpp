#pragma once

#include <filesystem>

namespace jeux::testing {

/// Waits until the saves that running games have begun in a folder are in place.
void await_saves(const std::filesystem::path& folder);

}  // namespace jeux::testing
