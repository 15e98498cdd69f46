#pragma once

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
