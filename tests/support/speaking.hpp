#pragma once

#include "base/language.hpp"

namespace jeux::testing {

/// Sets the language for as long as it lives.
class Speaking {
 public:
  explicit Speaking(Language wanted) { set_language(wanted); }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { set_language(before_); }

 private:
  Language before_ = language();
};

}  // namespace jeux::testing
