#pragma once

#include <stdexcept>

namespace jeux {

/// Something that the user can put right. The message names the cause, in their language.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An Error in what was asked for, such as an unknown game, and not in carrying it out.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace jeux
