#pragma once

#include "base/descriptor.hpp"

namespace jeux {

/// Wakes a thread that waits in `poll`. Other threads and signal handlers may ring it.
class WakeupPipe {
 public:
  WakeupPipe();

  int descriptor() const { return heard_.get(); }
  void wake() const;
  void drain() const;

 private:
  Descriptor heard_;
  Descriptor rung_;
};

}  // namespace jeux
