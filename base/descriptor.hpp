#pragma once

#include <string_view>
#include <utility>

namespace jeux {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// False on a failure, whose cause is then in `errno`.
bool write_all(const Descriptor& file, std::string_view text);

/// Throws the system_error of the call that has just failed.
[[noreturn]] void throw_errno();

}  // namespace jeux
