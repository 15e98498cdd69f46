#pragma once

#include "src/posix/descriptor.hpp"

namespace jeux {

/// Wakes a thread that waits in `poll`. Other threads and signal handlers may ring it.
class Bell {
 public:
  Bell();

  int descriptor() const { return heard_.get(); }
  void ring() const;
  void silence() const;

 private:
  Descriptor heard_;
  Descriptor rung_;
};

}  // namespace jeux
