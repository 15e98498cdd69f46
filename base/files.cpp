#include "base/files.hpp"

#include <fcntl.h>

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

}  // namespace jeux
