#include "src/storage/loose_settings.hpp"

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"

namespace jeux::storage {
namespace {

/// Text copied from a page may hold spaces that do not break.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = next_character(text);
    plain += character == U'\u00a0' || character == U'\u202f' ? " " : to_utf8(character);
  }
  return std::string(trimmed(plain));
}

std::string unquoted(std::string_view text) {
  const bool quoted =
      text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

/// Moves past the item and the one character after it.
std::string take_item(std::string_view& text, std::string_view separators) {
  const char quote = text.front();
  std::string item;
  std::size_t end = 1;
  if (quote == '"' || quote == '\'' || quote == '`') {
    for (; end < text.size() && text[end] != quote; ++end) {
      if (text.substr(end).starts_with(std::string{'\\', quote})) ++end;
      item += text[end];
    }
    ++end;
  } else {
    end = std::min(text.find_first_of(separators), text.size());
    item = text.substr(0, end);
  }
  text = trimmed(text.substr(std::min(end + 1, text.size())));
  return unquoted(item);
}

std::string read_loose_value(std::string_view text) {
  text = trimmed(text.substr(0, text.find('#')));
  const bool array = text.size() > 1 && text.starts_with('[');
  if (!array && text.find_first_of(", ") == std::string_view::npos) return unquoted(text);
  const bool commas = array || text.find(',') != std::string_view::npos;
  if (array) text = trimmed(text.substr(1, text.size() - 2));
  Words items;
  while (!text.empty()) items.push_back(take_item(text, commas ? "," : " \t"));
  return join(items, " ");
}

/// Each keeps its time, which orders the list of saved games.
void copy_saves(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::filesystem::create_directories(to);
  for (const std::filesystem::path& save : paths_in(from)) {
    const std::filesystem::path copy = to / save.filename();
    if (!is_regular_file(save) || exists(copy)) continue;
    copy_file(save, copy);
    last_write_time(copy, last_write_time(save));
  }
}

}  // namespace

bool is_remark(std::string_view line) {
  const std::string text = with_plain_spaces(line);
  return text.empty() || text.starts_with('#') || text.starts_with(';');
}

Setting read_loosely(std::string_view line) {
  const std::string text = with_plain_spaces(line);
  const std::size_t sign = text.find('=');
  if (sign == std::string::npos) {
    throw UsageError(tr("'{}' is not of the form 'key = value'", printable(text)));
  }
  const std::string value = read_loose_value(text.substr(sign + 1));
  return {unquoted(trimmed(text.substr(0, sign))), value, value};
}

Storage user_of_setting(const Storage& account, const Setting& user) {
  if (user.value == user.loose_value) return account.as_user(user.value);
  const std::string misread = name_key(trimmed(user.loose_value));
  const Words names = account.users();
  if (std::ranges::find(names, misread, name_key) == names.end())
    return account.as_user(user.value);

  Storage former = account.as_user(user.loose_value);
  try {
    Storage person = account.as_user(user.value);
    const std::filesystem::path note = person.results_file().replace_filename("former-name.txt");
    if (person.user() == former.user() || exists(note)) return person;
    copy_saves(former.unfinished_folder(), person.unfinished_folder());
    copy_saves(former.finished_folder(), person.finished_folder());
    if (std::ifstream results(former.results_file()); results.peek() != EOF) {
      std::ofstream file(person.results_file(), std::ios::app);
      if (!(file << results.rdbuf() << std::flush)) return former;
    }
    std::ofstream(note) << former.user() << '\n';
    return person;
  } catch (const std::runtime_error&) {
    // The name as TOML reads it cannot be a folder's, or the disk refuses: all stays as it was.
    return former;
  }
}

}  // namespace jeux::storage
