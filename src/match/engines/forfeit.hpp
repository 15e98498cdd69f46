#pragma once

#include <stdexcept>
#include <string>

namespace jeux::match::engines {

/// What an engine did that loses it the game. The message gives the particulars, in English.
class Forfeit : public std::runtime_error {
 public:
  Forfeit(const char* reason, const std::string& fault) : runtime_error(fault), reason_(reason) {}

  /// A few words marked with `msgid`, as in an Outcome.
  const char* reason() const { return reason_; }

 private:
  const char* reason_;
};

}  // namespace jeux::match::engines
