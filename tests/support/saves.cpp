#include "tests/support/saves.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <thread>

#include "base/descriptor.hpp"

namespace jeux::testing {

void await_saves(const std::filesystem::path& folder) {
  const auto in_use = [](const std::filesystem::directory_entry& entry) {
    if (!entry.path().filename().string().starts_with(".jeux-")) return false;
    const Descriptor draft(open(entry.path().c_str(), O_RDONLY | O_CLOEXEC));
    return draft && flock(draft.get(), LOCK_SH | LOCK_NB) != 0;
  };
  std::error_code missing;
  while (std::ranges::any_of(std::filesystem::directory_iterator(folder, missing), in_use)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace jeux::testing
