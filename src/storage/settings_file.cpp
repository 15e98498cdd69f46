// The one file that includes toml++.

#include "src/storage/settings_file.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "src/storage/loose_settings.hpp"

namespace jeux::storage {
namespace {

/// By the index of their line.
using Settings = std::map<std::size_t, Setting>;

std::optional<std::string> text_of(const toml::node& value) {
  if (const auto* number = value.as_integer()) return std::to_string(number->get());
  return value.value_exact<std::string>();
}

/// Nothing if the lines are not TOML.
std::optional<Settings> parse_toml(const Words& lines) {
  toml::table table;
  try {
    table = toml::parse(join(lines, "\n"));
  } catch (const toml::parse_error&) {
    return std::nullopt;
  }
  Settings settings;
  for (const auto& [key, value] : table) {
    const std::size_t line = key.source().begin.line - 1;
    // No setting is a table, and the heading is best refused as it stands.
    if (value.is_table() || value.is_array_of_tables()) return std::nullopt;
    const std::string loose = read_loosely(lines.at(line)).value;
    settings[line] = {std::string(key.str()), text_of(value).value_or(loose), loose};
  }
  return settings;
}

std::optional<Setting> setting_on(const std::string& line) {
  const std::optional<Settings> strict = parse_toml({line});
  if (strict && !strict->empty()) return strict->begin()->second;
  if (is_remark(line)) return std::nullopt;
  return read_loosely(line);
}

}  // namespace

void read_settings_file(const std::filesystem::path& file, const SettingReader& take) {
  const std::string path = file.string();
  if (std::error_code failure; !std::filesystem::exists(path, failure)) return;
  const std::unique_ptr<std::istream> stream = open_input(path);
  LineInput input(*stream);
  std::optional<std::size_t> number;
  try {
    Words lines;
    for (std::string line; input.read(line);) lines.push_back(line);
    const std::optional<Settings> whole = parse_toml(lines);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      number = index + 1;
      if (whole && !whole->contains(index)) continue;
      std::optional<Setting> setting = whole ? whole->at(index) : setting_on(lines[index]);
      if (!setting) continue;
      std::ranges::replace(setting->key, '_', '-');
      take(*setting);
    }
  } catch (const Error& error) {
    throw UsageError(
        tr("{}, line {}: {}", printable(path, 200), number.value_or(input.number()), error.what()));
  }
}

}  // namespace jeux::storage
