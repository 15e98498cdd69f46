#include "base/wakeup_pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace jeux {

WakeupPipe::WakeupPipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0) throw_errno();
  heard_ = Descriptor(ends[0]);
  rung_ = Descriptor(ends[1]);
}

void WakeupPipe::wake() const {
  // A full pipe is ringing already.
  [[maybe_unused]] const ssize_t written = write(rung_.get(), "!", 1);
}

void WakeupPipe::drain() const {
  std::array<char, 64> rings{};
  while (read(heard_.get(), rings.data(), rings.size()) > 0) {
  }
}

}  // namespace jeux
