#include "src/storage/settings_file.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "src/cli/parser/parser.hpp"

namespace jeux::storage {
namespace {

/// Text copied from a page may hold spaces that do not break.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string character = to_utf8(next_character(text));
    plain += to_ascii(character) == " " ? " " : character;
  }
  return plain;
}

void read_setting_line(std::string_view line, const SettingReader& take) {
  // The parser would skip a short line, and take a heading to apply to that line alone.
  const bool remark = line.empty() || line.starts_with('#') || line.starts_with(';');
  if (remark) return;
  if (line.find('=') == std::string_view::npos) {
    throw UsageError(tr("'{}' is not of the form 'key = value'", printable(line)));
  }
  for (const cli::parser::Setting& setting : cli::parser::parse_settings(std::string(line))) {
    std::string key = setting.key;
    std::ranges::replace(key, '_', '-');
    take(key, join(setting.values, " "));
  }
}

}  // namespace

void read_settings_file(const std::filesystem::path& file, const SettingReader& take) {
  const std::string path = file.string();
  if (std::error_code failure; !std::filesystem::exists(path, failure)) return;
  const std::unique_ptr<std::istream> stream = open_input(path);
  LineInput lines(*stream);
  try {
    for (std::string line; lines.read(line);) {
      read_setting_line(trimmed(with_plain_spaces(line)), take);
    }
  } catch (const Error& error) {
    throw UsageError(tr("{}, line {}: {}", printable(path, 200), lines.number(), error.what()));
  }
}

}  // namespace jeux::storage
