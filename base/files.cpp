#include "base/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {
namespace {

constexpr std::string_view draft_prefix = ".jeux-";

}  // namespace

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

Descriptor replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path draft =
      path.parent_path() / fmt::format("{}{:x}", draft_prefix, fresh_seed());
  Descriptor written(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!written) throw_errno();
  flock(written.get(), LOCK_EX);
  if (struct stat old{}; stat(path.c_str(), &old) == 0) fchmod(written.get(), old.st_mode);
  if (!write_all(written, bytes) || rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    throw std::system_error(cause, std::generic_category());
  }
  return written;
}

void save_file(const std::filesystem::path& path, std::string_view bytes) {
  try {
    replace_file(path, bytes);
  } catch (const std::system_error& error) {
    throw Error(tr("cannot write {}: {}", printable(path.string(), 200), error.code().message()));
  }
}

void sweep_drafts(const std::filesystem::path& folder) {
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    if (!entry.path().filename().string().starts_with(draft_prefix)) continue;
    // A writer locks its draft before the first byte, so an empty one may be about to be locked.
    const bool old = entry.last_write_time(failure) <
                     std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1);
    const bool begun = entry.file_size(failure) > 0;
    const Descriptor draft(open(entry.path().c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if ((old || begun) && flock(draft.get(), LOCK_EX | LOCK_NB) == 0) unlink(entry.path().c_str());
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
