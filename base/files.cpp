#include "base/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include "base/draft.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {

std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure);
       entry != std::filesystem::directory_iterator(); entry.increment(failure)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
  return paths;
}

Descriptor open_shared_file(const std::filesystem::path& path, int flags) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | flags, 0600));
  if (!file) throw_errno();
  return file;
}

std::string read_binary_file(const std::string& path, std::size_t most_bytes) {
  const auto fail = [&](const std::string& cause) {
    return Error(tr("cannot read {}: {}", printable(path, 200), cause));
  };
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(path, fault);
  if (fault) throw fail(fault.message());
  if (size > most_bytes) throw fail(tr("it is larger than {} bytes", most_bytes));
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary)
           .read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw fail(std::generic_category().message(errno));
  }
  return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  sweep_drafts(path.parent_path());
  Draft draft(path, bytes);
  draft.sync();
  draft.commit();
}

void save_file(const std::filesystem::path& path, std::string_view bytes) {
  try {
    replace_file(path, bytes);
  } catch (const std::system_error& error) {
    throw Error(tr("cannot write {}: {}", printable(path.string(), 200), error.code().message()));
  }
}

std::filesystem::path xdg_folder(XdgFolder kind) {
  constexpr std::array<std::pair<const char*, const char*>, 3> places{
      {{"XDG_CACHE_HOME", ".cache"},
       {"XDG_CONFIG_HOME", ".config"},
       {"XDG_STATE_HOME", ".local/state"}}};
  const auto [variable, under_home] = places[static_cast<std::size_t>(kind)];
  const std::filesystem::path given = environment_variable(variable);
  if (given.is_absolute()) return given / "jeux";
  std::filesystem::path home = environment_variable("HOME");
  if (home.empty()) {
    const passwd* account = getpwuid(getuid());
    home = account != nullptr ? account->pw_dir : "/";
  }
  return home / under_home / "jeux";
}

}  // namespace jeux
