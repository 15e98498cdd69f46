#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>

namespace jeux::ai {

/// A large array of zero bytes that takes neither time nor memory until it is written to.
template <class T>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size) : size_(size) {
    const std::size_t bytes = size * sizeof(T);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    items_ = {static_cast<T*>(memory), Unmap{bytes}};
  }

  std::size_t size() const { return size_; }
  T& operator[](std::size_t index) const { return items_.get()[index]; }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(T* items) const { munmap(items, bytes); }
  };

  std::unique_ptr<T, Unmap> items_;
  std::size_t size_ = 0;
};

}  // namespace jeux::ai
