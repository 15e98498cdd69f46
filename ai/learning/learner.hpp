#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/expectation.hpp"
#include "ai/family.hpp"
#include "ai/sealed_file.hpp"

namespace jeux::ai {

/// A position, with what each seat should expect of it.
struct Lesson {
  Features features;
  Expectations targets{};
};

/// A Network in floating point, which learns by gradient descent on the cross-entropy.
class Learner {
 public:
  /// It starts out as the hand-written evaluation, give or take a little.
  Learner(int input_count, int seats, std::uint64_t seed);

  Expectations predict(const Features& features) const;
  /// One step of descent. Gives the squared error before it.
  float learn(const Lesson& lesson, float rate);
  Network quantised() const;

  void write(SealedWriter& writer) const;
  void read(SealedReader& reader);

 private:
  using Row = std::array<float, Network::width>;

  template <class Stream, class Self>
  static void pass_numbers(Stream& stream, Self& self);
  /// With two seats, the first one's output serves both.
  int outputs() const { return seats_ == 2 ? 1 : seats_; }
  Row activate(const Features& features) const;
  float expectation(const Features& features, const Row& layer, Seat seat) const;

  int seats_;
  std::vector<Row> rows_;
  /// The running mean of each row's squared gradients, which sizes its steps as in RMSProp.
  std::vector<float> unrest_;
  std::array<Row, Network::head_count> heads_{};
  std::array<float, Network::head_count> offsets_{};
  float hand_weight_ = 1;
};

}  // namespace jeux::ai
