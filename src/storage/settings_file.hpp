#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace jeux::storage {

struct Setting {
  /// With '-' for any '_'.
  std::string key;
  /// As it would be typed after an option.
  std::string value;
  /// What release 1.0.0, which did not quite read TOML, made of the same line.
  std::string loose_value;
};

using SettingReader = std::function<void(const Setting&)>;

/// Hands over each setting of a TOML file, if it exists. A `key = value` that is not TOML is read
/// loosely. An Error from the file or from `take` becomes a UsageError that names the file and
/// line.
void read_settings_file(const std::filesystem::path& file, const SettingReader& take);

}  // namespace jeux::storage
