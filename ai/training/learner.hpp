#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/eval/expectation.hpp"
#include "ai/factory/family.hpp"
#include "base/sealed_file.hpp"

namespace jeux::ai::training {

/// A position, with what each seat should expect of it.
struct Lesson {
  factory::Features features;
  eval::Expectations targets{};
};

/// A Network in floating point, which learns by gradient descent on the cross-entropy.
class Learner {
 public:
  /// It starts out as the hand-written evaluation, give or take a little.
  Learner(int input_count, int seats, std::uint64_t seed);

  eval::Expectations predict(const factory::Features& features) const;
  /// One step of descent. Gives the squared error before it.
  float learn(const Lesson& lesson, float rate);
  eval::Network quantised() const;

  void write(SealedWriter& writer) const;
  void read(SealedReader& reader);

 private:
  using Row = std::array<float, eval::Network::width>;

  template <class Stream, class Self>
  static void pass_numbers(Stream& stream, Self& self);
  /// With two seats, the first one's output serves both.
  int outputs() const { return seats_ == 2 ? 1 : seats_; }
  Row activate(const factory::Features& features) const;
  float expectation(const factory::Features& features, const Row& layer, Seat seat) const;

  int seats_;
  std::vector<Row> rows_;
  /// The running mean of each row's squared gradients, which sizes its steps as in RMSProp.
  std::vector<float> unrest_;
  std::array<Row, eval::Network::head_count> heads_{};
  std::array<float, eval::Network::head_count> offsets_{};
  float hand_weight_ = 1;
};

}  // namespace jeux::ai::training
