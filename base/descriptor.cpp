#include "base/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace jeux {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool write_all(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file.get(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void throw_errno() {
  throw std::system_error(errno, std::generic_category());
}

}  // namespace jeux
