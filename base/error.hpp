#pragma once

#include <memory>
#include <stdexcept>

#include "base/language.hpp"

namespace jeux {

/// Something that the user can put right. The message names the cause, in their language.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  /// For an error that a server may pass on to a client.
  explicit Error(const Translated& text)
      : runtime_error(text.in()), text_(std::make_shared<Translated>(text)) {}

  std::string in(Language wanted) const { return text_ ? text_->in(wanted) : what(); }

 private:
  std::shared_ptr<const Translated> text_;
};

/// An Error in what was asked for, such as an unknown game, and not in carrying it out.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace jeux
