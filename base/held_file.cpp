#include "base/held_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace jeux {

std::optional<HeldFile> HeldFile::hold(std::filesystem::path path) {
  HeldFile file;
  file.path_ = std::move(path);
  file.lock_ = Descriptor(open(file.path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file.lock_) return file;
  if (flock(file.lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  // The lock was free if its holder had just put a new file in the place of this one.
  struct stat opened {};
  if (fstat(file.lock_.get(), &opened) == 0 && opened.st_nlink == 0) return std::nullopt;
  return file;
}

void HeldFile::move_to(const std::filesystem::path& folder) {
  // A save shows every hand and the dice to come, so other accounts are kept out.
  if (std::filesystem::create_directories(folder)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  }
  const std::filesystem::path moved = folder / path_.filename();
  if (moved != path_ && std::filesystem::exists(path_)) std::filesystem::rename(path_, moved);
  path_ = moved;
}

}  // namespace jeux
