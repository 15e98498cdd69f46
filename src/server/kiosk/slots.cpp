#include "src/server/kiosk/slots.hpp"
#include "base/files.hpp"

#include <fcntl.h>

#include <thread>

namespace jeux::server::kiosk {
namespace {

/// Held by the first in line, so that one who has just given a place back cannot push in again.
constexpr int turnstile = 0;

bool lock_byte(const Descriptor& file, int byte, short type = F_WRLCK) {
  const struct flock lock {
    .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1
  };
  return fcntl(file.get(), F_OFD_SETLK, &lock) == 0;
}

}  // namespace

Descriptor Slots::take() const {
  Descriptor file = open_shared_file(file_);
  return lock_any(file) ? std::move(file) : Descriptor();
}

Descriptor Slots::wait(const std::stop_token& stop) const {
  using namespace std::chrono_literals;
  Descriptor file = open_shared_file(file_);
  // A blocking lock could not be stopped.
  while (!stop.stop_requested()) {
    const bool first = lock_byte(file, turnstile);
    if (first && lock_any(file)) {
      lock_byte(file, turnstile, F_UNLCK);
      return file;
    }
    std::this_thread::sleep_for(first ? 2ms : 10ms);
  }
  return Descriptor();
}

bool Slots::lock_any(const Descriptor& file) const {
  for (int slot = 1; slot <= count_; ++slot) {
    if (lock_byte(file, slot)) return true;
  }
  return false;
}

}  // namespace jeux::server::kiosk
