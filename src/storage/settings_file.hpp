#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace jeux::storage {

using SettingReader = std::function<void(const std::string& key, const std::string& value)>;

/// Hands over each `key = value`, if the file exists. An Error from the file or from `take` becomes
/// a UsageError that names the file and the line.
void read_settings_file(const std::filesystem::path& file, const SettingReader& take);

}  // namespace jeux::storage
