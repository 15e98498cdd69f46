#include "base/console.hpp"

#include <cstdio>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/spelling.hpp"

namespace jeux {
namespace {

std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (std::string value = environment_variable(name); !value.empty()) return value;
  }
  return {};
}

bool& ascii_flag() {
  static bool ascii =
      fold(first_variable({"LC_ALL", "LC_CTYPE", "LANG"})).find("utf8") == std::string::npos;
  return ascii;
}

void write_line(std::FILE* stream, std::string_view text) {
  const std::string line = displayable(text) + "\n";
  // A failure stays on the stream, where `dispatch` finds it.
  static_cast<void>(std::fwrite(line.data(), 1, line.size(), stream));
}

}  // namespace

Language locale_language() {
  const std::string locale = first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
  const bool plain = locale == "C" || locale == "POSIX";
  for (const std::string& wish :
       split((plain ? "" : first_variable({"LANGUAGE"})) + ":" + locale, ":")) {
    if (wish.starts_with("fr")) return Language::French;
    if (wish.starts_with("en")) break;
  }
  return Language::English;
}

Language read_language(std::string_view name) {
  if (fold(name) == "en") return Language::English;
  if (fold(name) == "fr") return Language::French;
  throw UsageError(tr("no language '{}'; there are 'en' and 'fr'", printable(name)));
}

bool ascii_only() {
  return ascii_flag();
}
void set_ascii_only(bool ascii) {
  ascii_flag() = ascii;
}

std::string displayable(std::string_view text) {
  return ascii_only() ? to_ascii(text) : std::string(text);
}

void print_line(std::string_view text) {
  write_line(stdout, text);
}

void print_error(std::string_view text) {
  static_cast<void>(std::fflush(stdout));
  write_line(stderr, "jeux: " + std::string(text));
}

}  // namespace jeux
