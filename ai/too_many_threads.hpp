#pragma once

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::ai {

/// The system lacks the memory for so many threads, or does not allow them.
class TooManyThreads : public Error {
 public:
  explicit TooManyThreads(int threads)
      : Error(tr("{} threads are too many for the memory and the processes allowed", threads)) {}
};

}  // namespace jeux::ai
