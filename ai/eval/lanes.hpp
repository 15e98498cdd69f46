#pragma once

#include <array>
#include <cstddef>
#include <cstring>

namespace jeux::ai::eval {

/// A row of numbers in the compiler's own vector types, which stay in registers on any processor.
/// Each lane is worked out alone, so the results do not depend on the width of the vectors.
template <class T, int Count>
class Lanes {
 public:
  Lanes() = default;
  explicit Lanes(const T* numbers) { add(numbers); }

  void add(const T* numbers) {
    each([&](Vector& part, int first) { part += at(numbers + first); });
  }
  void add(const T* numbers, T factor) {
    each([&](Vector& part, int first) { part += at(numbers + first) * factor; });
  }
  void add_products(const T* left, const T* right) {
    each([&](Vector& part, int first) { part += at(left + first) * at(right + first); });
  }
  void clamp(T least, T most) {
    each([&](Vector& part, int /*first*/) {
      part = part < least ? least : part;
      part = part > most ? most : part;
    });
  }
  /// Zeroes the lanes in which `numbers` is not strictly between the two.
  void keep_within(const T* numbers, T least, T most) {
    each([&](Vector& part, int first) {
      part = at(numbers + first) > least ? part : 0;
      part = at(numbers + first) < most ? part : 0;
    });
  }
  void store(T* numbers) {
    each([&](Vector& part, int first) { std::memcpy(numbers + first, &part, sizeof part); });
  }

 private:
#if defined(__AVX512BW__)
  static constexpr int vector_bytes = 64;
#else
  static constexpr int vector_bytes = 32;
#endif
  static constexpr int per_vector = vector_bytes / sizeof(T);
  static_assert(Count % per_vector == 0);
  using Vector [[gnu::vector_size(vector_bytes), gnu::may_alias, gnu::aligned(sizeof(T))]] = T;
  struct Part {
    Vector vector{};
  };

  static const Vector& at(const T* numbers) { return *reinterpret_cast<const Vector*>(numbers); }

  template <class Work>
  [[gnu::always_inline]] void each(Work work) {
#pragma GCC unroll 16
    for (int part = 0; part < Count / per_vector; ++part)
      work(parts_[part].vector, part * per_vector);
  }

  std::array<Part, Count / per_vector> parts_;
};

/// In sixteen lanes, and then in one fixed order.
template <int Count>
float dot(const float* left, const float* right) {
  Lanes<float, 16> lanes;
#pragma GCC unroll 8
  for (int first = 0; first < Count; first += 16) lanes.add_products(left + first, right + first);
  using Quad [[gnu::vector_size(16)]] = float;
  struct {
    Quad a, b, c, d;
  } quads;
  lanes.store(reinterpret_cast<float*>(&quads));
  const Quad sum = (quads.a + quads.c) + (quads.b + quads.d);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

}  // namespace jeux::ai::eval
