#include "src/storage/storage.hpp"

#include <algorithm>
#include <fstream>

#include "base/dates.hpp"
#include "base/draft.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/letters.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"

namespace jeux::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".pgn";

}  // namespace

Storage Storage::confined(fs::path folder, std::string user, RoomCheck check) {
  Storage storage;
  storage.room_check_ = std::move(check);
  storage.state_ = std::move(folder);
  storage.user_ = std::move(user);
  storage.confined_ = true;
  return storage;
}

Storage Storage::of_account() {
  Storage storage;
  storage.state_ = xdg_folder(XdgFolder::State);
  storage.settings_ = xdg_folder(XdgFolder::Config) / "config.toml";
  return storage;
}

Storage Storage::as_user(std::string_view name) const {
  constexpr std::size_t longest = 32;
  if (confined_) throw UsageError(tr("the name cannot be changed here"));
  name = trimmed(name);
  if (printable(name, longest) != name || name.starts_with('.') ||
      name.find('/') != std::string_view::npos) {
    throw UsageError(
        tr("'{}' cannot be a name: it takes up to {} characters, with no '/' and no "
           "'.' at its start",
           printable(name), longest));
  }
  Storage storage = *this;
  storage.user_ = name;
  for (const std::string& known : users()) {
    if (name_key(known) == name_key(name)) storage.user_ = known;
  }
  return storage;
}

Words Storage::users() const {
  Words names;
  for (const fs::path& path : paths_in(state_ / "users")) {
    names.push_back(printable(path.filename().string()));
  }
  std::ranges::sort(names, {}, [](const std::string& name) { return fold(name); });
  return names;
}

fs::path Storage::named_file(std::string_view name) const {
  if (confined_) throw Error(tr("no file can be named here"));
  const std::string home = environment_variable("HOME");
  return name.starts_with("~/") && !home.empty() ? fs::path(home) / name.substr(2) : name;
}

std::vector<SaveFile> Storage::unfinished_games() const {
  sweep_drafts(unfinished_folder());
  std::vector<SaveFile> games;
  std::error_code failure;
  for (const fs::path& path : paths_in(unfinished_folder())) {
    if (path.extension() != save_extension ||
        fs::exists(unfinished_folder() / rescue_name(path), failure) ||
        fs::exists(finished_folder() / rescue_name(path), failure)) {
      continue;
    }
    const std::string name = path.filename();
    games.push_back({path, name.substr(0, name.find('.')), fs::last_write_time(path, failure)});
  }
  std::ranges::sort(games, std::greater(), &SaveFile::time);
  return games;
}

std::string Storage::save_name(std::string_view game) {
  return fmt::format("{}.{}-{:08x}{}", game, format_time("%Y%m%d-%H%M%S", std::time(nullptr)),
                     static_cast<std::uint32_t>(fresh_seed()), save_extension);
}

std::string Storage::rescue_name(const fs::path& damaged) {
  return fmt::format("{}-rescued{}", damaged.stem().string(), save_extension);
}

std::optional<fs::path> Storage::set_aside_if_wiped(const fs::path& save) {
  std::ifstream file(save, std::ios::binary);
  char first = '\0';
  file >> first;
  if (!file.is_open() || file.bad() || first != '\0') return std::nullopt;
  const fs::path aside = save.string() + ".damaged";
  std::error_code failure;
  fs::rename(save, aside, failure);
  return failure ? save : aside;
}

void Storage::shelve(const fs::path& save) const {
  std::error_code failure;
  fs::create_directories(finished_folder(), failure);
  fs::rename(save, finished_folder() / save.filename(), failure);
  if (failure)
    throw Error(tr("cannot write {}: {}", printable(save.string(), 200), failure.message()));
}

fs::path Storage::home() const {
  return confined_ || user_.empty() ? state_ : state_ / "users" / user_;
}

}  // namespace jeux::storage
