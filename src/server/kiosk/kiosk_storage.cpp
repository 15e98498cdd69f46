#include "src/server/kiosk/kiosk_storage.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>

#include "base/files.hpp"

namespace jeux::server::kiosk {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t block = 4096;
/// A visitor's folder, the three in it, and their results.
constexpr std::uintmax_t home_bytes = 5 * block;

std::uintmax_t in_blocks(std::uintmax_t bytes) {
  return (bytes + block - 1) / block * block;
}

/// Nothing for a file that is not there. Other visitors are always making and deleting some.
std::uintmax_t space_of_file(const fs::path& file) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(file, failure);
  return failure ? 0 : in_blocks(size);
}

std::uintmax_t space_under(const fs::path& path, bool through_links) {
  std::error_code failure;
  if (!through_links && fs::is_symlink(path, failure)) return 0;
  if (!fs::is_directory(path, failure)) return space_of_file(path);
  std::uintmax_t space = block;
  for (const fs::path& inner : paths_in(path)) space += space_under(inner, through_links);
  return space;
}

/// The earliest time there is, if the path does not exist.
fs::file_time_type time_of(const fs::path& path) {
  std::error_code failure;
  return fs::last_write_time(path, failure);
}

bool is_older(const fs::path& path, std::chrono::seconds age) {
  return time_of(path) < fs::file_time_type::clock::now() - age;
}

[[noreturn]] void refuse_space() {
  throw std::system_error(EDQUOT, std::generic_category());
}

}  // namespace

KioskStorage::KioskStorage(const fs::path& root, Caps caps)
    : root_(fs::absolute(root)), caps_(std::move(caps)) {
  fs::create_directories(root_);
  fs::permissions(root_, fs::perms::owner_all);
}

fs::path KioskStorage::home_of(std::string_view key) const {
  const std::string name = fs::path(key.substr(key.find(':') + 1)).filename();
  return key.starts_with("user:") ? user_home(name) : guest_home(name);
}

void KioskStorage::move_in(const fs::path& home) const {
  if (!fs::exists(home)) {
    charge(home_bytes);
    fs::create_directories(home);
  }
  fs::last_write_time(home, fs::file_time_type::clock::now());
}

bool KioskStorage::has_expired(const fs::path& home) const {
  const auto old = [&](const fs::path& path) {
    return is_older(path, std::chrono::days(caps_.guest_days));
  };
  // Each save renews the time of its folder.
  return old(home) && std::ranges::all_of(paths_in(home), old);
}

void KioskStorage::sweep() const {
  if (!is_due("swept", std::chrono::hours(1))) return;
  std::error_code ignored;
  for (const char* folder : {"guests", "tables"}) {
    for (const fs::path& path : paths_in(root_ / folder)) {
      if (has_expired(path)) fs::remove_all(path, ignored);
    }
  }
}

void KioskStorage::make_room(const fs::path& home, const fs::path& file, std::size_t bytes) const {
  const std::uintmax_t held = space_of_file(file);
  if (in_blocks(bytes) <= held) return;
  const std::uintmax_t growth = in_blocks(bytes) - held;
  const std::uintmax_t cap = std::uintmax_t{1024} * caps_.disk_kilobytes;
  move_in(home);
  std::vector<fs::path> finished = paths_in(home / "finished");
  std::ranges::move(paths_in(home / "studies"), std::back_inserter(finished));
  std::erase(finished, file);
  std::ranges::sort(finished, std::greater(), time_of);
  for (; space_under(home, true) + growth > cap; finished.pop_back()) {
    if (finished.empty()) refuse_space();
    fs::remove(finished.back());
  }
  charge(growth);
}

storage::Storage KioskStorage::storage(const fs::path& home, std::string user) const {
  return storage::Storage::confined(home, std::move(user),
                                    [self = *this, home](const fs::path& file, std::size_t bytes) {
                                      self.make_room(home, file, bytes);
                                    });
}

tables::TableDirectory KioskStorage::directory(const fs::path& home) const {
  const auto make_table_room = [self = *this, home](const fs::path& file, std::size_t bytes) {
    if (fs::exists(file)) {
      // It is played on for the others' sake, whatever else its opener keeps.
      if (bytes > std::uintmax_t{1024} * self.caps_.disk_kilobytes) refuse_space();
      return self.charge(std::max(in_blocks(bytes), space_of_file(file)) - space_of_file(file));
    }
    self.make_room(home, file, bytes);
    fs::create_directories(home / "tables");
    for (const fs::path& link : paths_in(home / "tables")) {
      if (!fs::exists(link)) fs::remove(link);
    }
    fs::create_symlink(file, home / "tables" / file.filename());
  };
  const auto storage_of =
      [self = *this](const tables::Person& person) -> std::optional<storage::Storage> {
    const fs::path theirs = self.home_of(person.member_key());
    // A copy must not bring an expired code back to life.
    return fs::exists(theirs) ? std::optional(self.storage(theirs, "")) : std::nullopt;
  };
  return {
      .sockets = root_ / "tables",
      .files = root_ / "tables",
      .kiosk = true,
      .make_room = make_table_room,
      .storage_of = storage_of,
      .archive = archive(),
      .limits = {std::chrono::seconds(caps_.absence_seconds), std::chrono::days(caps_.absence_days),
                 // Challenges keep to a rate even where there is no chat.
                 caps_.lines_a_minute > 0 ? caps_.lines_a_minute : Caps().lines_a_minute,
                 caps_.seeks}};
}

/// The ledger only grows, which costs no walk through every folder. When it says that the disk is
/// full, the files are counted afresh, though not for every visitor who then asks.
void KioskStorage::charge(std::uintmax_t bytes) const {
  if (bytes == 0) return;
  const std::uintmax_t cap = (std::uintmax_t{1} << 20U) * caps_.total_disk_megabytes;
  const Descriptor ledger = open_shared_file(root_ / "ledger");
  flock(ledger.get(), LOCK_EX);
  std::string digits(20, '\0');
  const bool whole = pread(ledger.get(), digits.data(), digits.size(), 0) == std::ssize(digits);
  std::optional<std::uintmax_t> used = whole ? parse_decimal(digits) : std::nullopt;
  if (!used || (*used + bytes > cap && is_due("counted", std::chrono::seconds(10)))) {
    used = 0;
    for (const char* folder : {"guests", "users", "tables"})
      *used += space_under(root_ / folder, false);
  }
  const bool fits = *used + bytes <= cap;
  digits = fmt::format("{:020}", *used + (fits ? bytes : 0));
  if (pwrite(ledger.get(), digits.data(), digits.size(), 0) < 0) throw_errno();
  if (!fits) refuse_space();
}

/// True once in each period, by the time of a file.
bool KioskStorage::is_due(const char* stamp, std::chrono::seconds period) const {
  if (!is_older(root_ / stamp, period)) return false;
  open_shared_file(root_ / stamp);
  fs::last_write_time(root_ / stamp, fs::file_time_type::clock::now());
  return true;
}

}  // namespace jeux::server::kiosk
