#pragma once

#include <filesystem>
#include <stop_token>

#include "base/descriptor.hpp"

namespace jeux::server::kiosk {

/// So many places, shared between processes. Each is a lock on a byte of one file, so it is given
/// back when its descriptor closes, however its holder ends.
class Slots {
 public:
  Slots(std::filesystem::path file, int count) : file_(std::move(file)), count_(count) {}

  /// No descriptor if all are taken. Throws a system_error.
  Descriptor take() const;
  /// No descriptor if it is stopped first.
  Descriptor wait(const std::stop_token& stop) const;

 private:
  bool lock_any(const Descriptor& file) const;

  std::filesystem::path file_;
  int count_;
};

}  // namespace jeux::server::kiosk
